"""What the table makes of the listener's results. The listener itself is tested in tests/listen."""

import pytest

from companion.engine.command import Command
from companion.session.effects import Expected
from companion.session.inputs import Adjust, Dictated, Equipment, Heard, Origin, TalkButton
from tests.seated import Effects, Seated

PUZZLING = Heard(None, origin=Origin.ADDRESSED)


class Listening(Seated):
    def __init__(self, game, *lines):
        super().__init__(game)
        self._expected = Effects(self, Expected)
        self.give(Equipment(listener=True))
        self.type("where are we", *lines)

    @property
    def expected(self):
        return self._expected[-1]

    def hear(self, intent, addressed=False, serial=None, rivals=(), **slots):
        serial = self.expected.serial if serial is None else serial
        origin = Origin.ADDRESSED if addressed else Origin.BARE
        return self.give(Heard(Command(intent, slots), serial=serial, rivals=rivals, origin=origin))


@pytest.fixture
def soldier():
    return Listening("cold-soldier")


def test_a_bare_command_that_is_not_legal_is_ignored_and_an_addressed_one_is_refused_aloud(soldier):
    assert soldier.hear("resist") == []
    assert soldier.snapshot.private.ignored[0] == "resist"
    refused = soldier.hear("resist", addressed=True)
    assert refused.said == refused.refused != ""


def test_a_bare_draw_repeated_within_a_few_seconds_counts_once(soldier):
    soldier.hear("draw")
    soldier.wait(2)
    assert soldier.hear("draw") == []
    soldier.wait(2)
    assert soldier.hear("draw")[-1]["moves"] == 2


def test_an_addressed_draw_always_counts(soldier):
    soldier.hear("draw")
    assert soldier.hear("draw", addressed=True)[-1]["moves"] == 2


def test_what_was_said_before_an_undo_is_dropped_except_the_safety_phrase(soldier):
    soldier.hear("draw")
    before = soldier.expected.serial
    soldier.type("wait 10s", "undo")
    assert soldier.hear("draw", addressed=True, serial=before) == []
    assert soldier.hear("stop_the_game", serial=before)[-1]["stopped"]


def test_an_answer_to_an_earlier_question_does_not_answer_the_next():
    table = Listening("dulce", "next set")
    before = table.expected.serial
    table.type("end the evening")
    assert table.hear("yes", serial=before) == []


def test_while_stopped_only_addressed_commands_count(soldier):
    soldier.hear("stop_the_game")
    assert soldier.expected.bare == frozenset()
    assert soldier.hear("resume") == []
    assert not soldier.hear("resume", addressed=True)[-1]["stopped"]


def test_answers_are_listened_for_only_while_they_are_awaited():
    table = Listening("dulce")
    assert "yes" not in table.expected.answers
    table.hear("next_set")
    assert {"yes", "no"} <= table.expected.answers


def test_everyday_phrases_count_bare_for_ten_seconds_after_a_meditation(soldier):
    soldier.type("meditate for 1 minute")
    assert soldier.expected.dialogue
    soldier.wait(59)
    assert "pause" in soldier.expected.answers
    soldier.wait(9)
    assert soldier.expected.dialogue
    soldier.wait(2)
    assert not soldier.expected.dialogue
    assert "pause" not in soldier.expected.answers


def test_single_commands_or_all_can_be_made_to_need_the_wake_word(soldier):
    soldier.give(Adjust({"listening.never_bare": ["draw"]}))
    assert "draw" in soldier.expected.addressed - soldier.expected.bare
    assert "resist" in soldier.expected.bare
    soldier.give(Adjust({"listening.mode": "wake"}))
    assert soldier.expected.bare == frozenset()


def test_in_button_mode_only_the_safety_phrase_counts_without_the_button(soldier):
    soldier.give(Adjust({"listening.mode": "button"}))
    assert soldier.hear("draw", addressed=True) == []
    soldier.give(TalkButton(held=True))
    soldier.give(TalkButton(held=False))
    assert soldier.hear("draw", addressed=True).of("heard")
    soldier.wait(10)
    assert soldier.hear("stop_the_game")[-1]["stopped"]


def test_asleep_it_hears_only_wake_up_and_the_safety_phrase(soldier):
    soldier.type("go to sleep")
    assert soldier.hear("draw", addressed=True) == soldier.give(PUZZLING) == []
    assert soldier.hear("wake", addressed=True).said == "I am listening."
    soldier.type("go to sleep")
    assert soldier.hear("stop_the_game")[-1]["stopped"]


def test_addressed_and_not_understood_gets_a_short_reply(soldier):
    assert soldier.give(PUZZLING).said.startswith("I am not sure what you mean. You can say: draw")


def test_between_two_close_names_it_asks_and_takes_the_name_as_the_answer():
    table = Listening("dulce", "next set", "yes", "start the scene")
    moves = table.state["moves"]
    asked = table.hear(
        "fact_played", rivals=(Command("fact_played", {"character": "rupert"}),), character="tom"
    )
    assert (asked.said, asked[-1]["moves"]) == ("Tom or Rupert?", moves)
    assert table.expected.phrases.match("rupert")
    table.type("Rupert")
    assert "Rupert" in table.type("undo").said


def test_a_rival_that_is_not_legal_raises_no_question(soldier):
    assert soldier.hear("draw", rivals=(Command("resist"),))[-1]["moves"] == 1


def test_a_memory_is_written_down_until_the_next_draw_and_survives_undoing_it():
    table = Listening("cold-soldier", "write memories down", "draw", "draw")
    table.give(Dictated("This is only talk."))
    table.type("remember")
    assert table.expected.dictating
    table.give(Dictated("A red door."))
    table.wait(600)
    table.give(Dictated("My mother behind it."))
    said = table.type("draw", "undo", "draw", "what do I remember").said
    assert "A red door. My mother behind it." in said
    assert "talk" not in said
