import dataclasses
import random
import re

import pytest

from companion.engine.command import Command
from companion.engine.lines import Line
from companion.engine.questions import Asking, Refusal
from companion.engine.response import Read, Say
from companion.engine.view import Audience, Form, Note
from companion.games.dulce import cards, interludes
from tests.dulce.evening import Evening, wander

NEVER = r"curveball|latrine|\bwatch\b|in the wire|jones|vaughn|whitford|somme|handout|missing man|min behind"
BEFORE_THE_RULES_CHANGE = r"last set|together|primaries (draw|are)|rules change"
SPECIALS = {
    2: "sex|chemical",
    3: r"\blove\b|reckless|idol",
    4: r"\bhate\b|inhumanity",
    5: r"\banger\b|crown",
}
FACTS = {2: "patrols|flares|shell shock", 3: "food|hygiene|chlorine", 4: "undermining|phosgene|bully"}


def forbidden(state):
    reached = max(state.sets, default=0)
    later = [words for table in (SPECIALS, FACTS) for number, words in table.items() if number > reached]
    return re.compile(
        "|".join([NEVER, *later, *([] if state.rules_changed else [BEFORE_THE_RULES_CHANGE])]), re.I
    )


def texts(evening, value):
    """Every word that a view holds."""
    if isinstance(value, Line):
        assert "secret" not in value.key
        yield evening.words(value)
    elif isinstance(value, str):
        yield value
    elif dataclasses.is_dataclass(value):
        assert not isinstance(value, Form | Note)
        for field in dataclasses.fields(value):
            yield from texts(evening, getattr(value, field.name))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts(evening, each)


def probes(evening, chance):
    """The answer to every question, and to every public move tried with random slots."""
    state, game = evening.state, evening.game
    slots = {
        "character": chance.choice(list(state.sheets)),
        "partner": chance.choice(list(state.sheets)),
        "person": chance.choice(list(state.people)),
        "special": chance.choice(["gallows-humour", "sex", "love", "hate", "anger", "crown"]),
        "topic": chance.choice(["sex", "love", "hate", "anger", "crown", "together", "last-set"]),
    }
    for intent in (*game.queries, *(intent for intent, move in game.moves.items() if not move.secret)):
        try:
            if intent in game.queries:
                yield from (evening.words(said.line) for said in evening.play.answer(Command(intent, slots)))
            else:
                game.moves[intent].check(state, Command(intent, slots))
        except Refusal as refusal:
            yield evening.words(refusal.line)
        except Asking as asking:
            yield evening.words(asking.question.line)


def explanations(evening):
    topics = {value["out"] for value in evening.phrases.document["lists"]["topic"]["values"]}
    topics |= {value["out"] for value in evening.phrases.document["lists"]["special"]["values"]}
    for topic in topics:
        try:
            told = evening.play.answer(Command("explain", {"topic": topic}))
            yield from (evening.words(said.line) for said in told)
        except Refusal as refusal:
            yield evening.words(refusal.line)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_said_shown_listed_refused_or_undone_gives_a_secret_away(seed):
    evening, chance, explained = Evening(seed=seed, friends=False), random.Random(seed), None
    for _, said in wander(evening, seed, skipping=0.05):
        state, status = evening.state, evening.play.status
        public = [
            said,
            evening.journal.last().label,
            status.phase,
            *evening.legal(),
            *probes(evening, chance),
        ]
        public += texts(evening, evening.game.view(state, Audience.TABLE))
        public += [
            evening.pack.replies.render(e.line, "teaching") for e in evening.effects if hasattr(e, "line")
        ]
        if explained != (state.set, state.rules_changed):
            explained = (state.set, state.rules_changed)
            public += explanations(evening)
        leak = forbidden(state).search("\n".join(public))
        assert not leak, f"at {state.step}: {leak.string[max(leak.start() - 60, 0) : leak.end() + 20]}"
        readable = {*status.readings, *(each.reading for each in evening.effects if isinstance(each, Read))}
        assert not readable & {"in-the-wire", "not-all-bad"}
        assert all(int(each[-2]) <= state.set for each in readable if re.fullmatch(r"fact-\d.", each))
    assert not re.search(NEVER, evening.chronicle(), re.I)


def test_the_secrets_looked_for_are_really_in_the_game_masters_notes():
    notes = Evening().notes(whole_evening=True).lower()
    assert all(word in notes for word in ("curveball", "latrine", "in the wire", "jones", "vaughn", "somme"))


def test_aloud_a_curveball_is_only_an_interlude_with_the_same_moves_whoever_it_is_for():
    for number in (1, 2, 3):
        evening = Evening(f"interlude-{number}")
        assert evening.said == evening.say("where are we") == "An interlude."
        assert evening.legal() == ["cut the scene", "next step", "next set"]
        assert evening.play.undo().label == "the move to an interlude"


def test_a_skipped_interlude_passes_in_silence_and_next_set_asks_just_the_same():
    kept, skipped = Evening("set-1-poem"), Evening("set-1-poem")
    assert skipped.say("skip the next interlude") == ""
    assert "passed over in silence" in skipped.notes()
    assert (kept.legal(), kept.say("next set")) == (skipped.legal(), skipped.say("next set"))
    assert skipped.say("next step").startswith("Set 2.")
    assert skipped.say("go to set two", "go back a step", "go back a step", "go back a step").startswith(
        "[poem-1]"
    )


def test_a_later_special_is_neither_explained_nor_allowed():
    evening = Evening("set-1-coping")
    assert evening.refusal("explain hate") == evening.refusal("explain set five")
    assert "dreadful joke" in Evening().say("explain gallows humour")
    assert not evening.play.allows(
        Command("play_special", {"character": "charles", "special": "hate", "allowed": 1})
    )
    evening.go("set-4-layout")
    assert "wiped out" in evening.say("explain hate")
    assert "hate" in cards.on_table(evening.state)


def fallen_in_set_three(*names):
    evening = Evening("set-3-casualties")
    evening.say(*(f"red card for {name}" for name in names))
    return evening


def scenes(evening):
    said = []
    while evening.state.kind != "coping":
        evening.do(Command("next_step", confirmed=True))
        keys = (effect.line.key for effect in evening.effects if isinstance(effect, Say))
        said += [key for key in keys if key.startswith("scenes.")]
    return said


@pytest.mark.parametrize(
    ("fallen", "missing", "player"),
    [
        (("Isaac", "Oliver", "Douglas"), "Oliver", "Rupert"),
        (("Douglas", "Florence", "Isaac"), "Isaac", "Tom"),
        (("Harriet", "Douglas", "Florence"), "Douglas", "Tom"),
    ],
)
def test_the_missing_man_is_a_soldier_best_charless_friend_and_never_handed_to_charless_player(
    fallen, missing, player
):
    evening = fallen_in_set_three(*fallen)
    assert scenes(evening)[2:] == ["scenes.missing"]
    assert evening.person(missing).fate == "missing"
    evening.go("interlude-3")
    assert f"For {player}'s player alone, who plays {missing}." in evening.notes()
    assert "in-the-wire" in [note.private_text for note in evening.game.notes(evening.state, False, 0)]


@pytest.mark.parametrize("chosen", [(), ("the missing man is Isaac",)])
def test_the_handout_keeps_the_missing_mans_name_whatever_fate_he_is_given_afterwards(chosen):
    evening, man = fallen_in_set_three("Isaac", "Oliver", "Harriet"), "Isaac" if chosen else "Oliver"
    for phrase in chosen:
        evening.say(phrase)
    scenes(evening)
    evening.go("interlude-3")
    for fate in ("killed", "wounded"):
        evening.allow(f"{man} was {fate}")
        assert f"who plays {man}." in evening.notes()
    evening.say(f"put {man} back in play")
    assert "an unnamed soldier" in evening.notes()


def test_with_no_fallen_soldier_the_man_on_the_wire_has_no_name():
    evening = fallen_in_set_three("Harriet", "Josephine", "Florence")
    assert "scenes.missing" not in scenes(evening)
    evening.go("interlude-3")
    assert "an unnamed soldier" in evening.notes()


def test_the_game_master_can_change_the_missing_man_and_the_table_sees_no_difference():
    evening = fallen_in_set_three("Isaac", "Oliver", "Harriet")
    before = (
        evening.game.view(evening.state, Audience.TABLE),
        evening.legal(),
        evening.play.events(Audience.TABLE),
    )
    assert "Oliver and Isaac" in evening.refusal("the missing man is Harriet")
    assert evening.say("the missing man is Isaac") == ""
    after = (
        evening.game.view(evening.state, Audience.TABLE),
        evening.legal(),
        evening.play.events(Audience.TABLE),
    )
    assert before == after
    scenes(evening)
    assert (evening.person("Isaac").fate, evening.person("Oliver").fate) == ("missing", "")


def test_the_game_master_can_have_nobody_go_missing():
    evening = fallen_in_set_three("Isaac", "Oliver", "Harriet")
    evening.say("nobody goes missing")
    assert "scenes.missing" not in scenes(evening)
    assert interludes.missing_man(evening.state) == ""


def test_only_the_game_masters_chronicle_has_the_curveballs_and_neither_has_a_dropped_scene():
    played, dropped = Evening("interlude-1"), Evening("interlude-1")
    played.say("skip this step")
    dropped.say("drop this scene")
    assert "Curveball for Tom" in played.chronicle(Audience.GM)
    assert "Curveball" not in played.chronicle()
    assert played.chronicle(Audience.GM) == dropped.chronicle(Audience.GM)
