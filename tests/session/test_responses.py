"""Speech that takes time: what is dropped, what waits, and what the screens show meanwhile."""

import pytest

from companion.engine.view import Cards
from companion.session.inputs import Typed
from tests.seated import Seated
from tests.texts import add_text


class Paced:
    """A table whose narrator gets through one reply or sentence at a time, and only when told to."""

    def __init__(self, monkeypatch, game, *lines):
        self.table = Seated(game, seed=1, paced=True)
        self.table.type(*lines)
        self._playlist = self.table.table.narrator._playlist
        monkeypatch.setattr(self._playlist, "run_through", lambda: None)
        self.table.events.clear()

    def give(self, *lines):
        for text in lines:
            assert not self.table.give(Typed(text)).refused

    def speak(self, count=1000):
        playlist, loop = self._playlist, self.table.loop
        while count and (entry := playlist.front()):
            count -= bool(getattr(entry.step, "opens", ""))
            playlist.announce(entry)
            entry.go_to(entry.index + 1)
        loop.step(loop.now)
        return self.table.events.said


def test_a_later_move_drops_stale_prompts_but_never_a_card(monkeypatch):
    paced = Paced(monkeypatch, "cold-soldier", "no")
    paced.give("draw", "draw")
    said = paced.speak()
    assert "the queen of clubs" in said and "The six of spades" in said
    assert "act, then draw" not in said and "Game master, tell" in said


def test_only_the_step_that_the_table_stands_at_is_announced_and_a_correction_drops_nothing(monkeypatch):
    paced = Paced(monkeypatch, "dulce", "no")
    paced.give("next step", "next step", "mark Tom in red")
    said = paced.speak()
    assert said.startswith("Warm-up two.") and said.endswith("Tom is marked in red.")


def test_cards_and_captions_come_as_they_are_spoken_each_with_its_command(monkeypatch):
    paced = Paced(monkeypatch, "cold-soldier", "no")
    paced.give("deal the obstacle", "draw")
    seen = []
    for _ in range(2):
        paced.speak(1)
        now = paced.table.snapshot
        seen.append(
            (now.caption_phrase, [each.cards for each in now.view.panels if isinstance(each, Cards)][:2])
        )
    obstacle = ["QC", "JC", "3C"]
    assert seen == [("deal the obstacle", [obstacle, ["back"]]), ("draw", [obstacle, ["6S"]])]


def test_a_stop_leaves_no_card_hidden(monkeypatch):
    paced = Paced(monkeypatch, "cold-soldier", "no")
    paced.give("draw", "draw")
    assert paced.table.snapshot.untold
    paced.give("stop the game")
    assert not paced.table.snapshot.untold


def test_the_question_waits_for_a_poem_that_was_asked_for_early(monkeypatch):
    add_text("", "The guns began.\nWe lay still.", "poem-2")
    paced = Paced(monkeypatch, "dulce", "go to set two", "yes", "go to the poem", "yes")
    paced.give("read the poem", "next step")
    assert paced.speak().endswith("We lay still. Could Charles or Rupert have written this?")


def test_the_poem_is_named_first_and_the_question_waits_for_the_players():
    add_text("", "The guns began.", "poem-2")
    table = Seated("dulce")
    table.type("we read the facts and poems", "go to set two", "yes")
    assert table.snapshot.settings.readers.facts == "players"
    assert table.type("go to the poem", "yes").said.startswith(
        "Bombardment, by Richard Aldington. A silence."
    )
    assert table.type("next step").said == "Yours to read. Afterwards, say: we have read it."
    assert table.type("we have read it").said == "Could Charles or Rupert have written this?"


def test_help_at_the_end_offers_the_sequel():
    table = Seated("cold-soldier")
    table.type("draw", "draw", "end the turn", "call the endgame", "agreed", "a regret", "draw")
    assert "start a sequel" in table.type("help").said


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (("Companion", "Kompanyon", "Private Companion"), "sounds like my wake word"),
        (("Undo", "Next Stepp", "Belief"), "sounds like the command"),
        (("Alfie Higgins", "Paul", "Jess", "Isaac Newton", "Noah"), ""),
    ],
)
def test_a_name_that_would_be_misheard_is_refused_with_the_reason(names, reason):
    table = Seated("dulce")
    for name in names:
        events = table.type(f"rename Tom to {name}")
        assert reason in events.refused and bool(events.refused) == bool(reason), name
        table.type("undo")
