"""Loose words through the real session and the real sentence model."""

import subprocess
import sys
import threading

import pytest
import yaml

from companion.features.text.jobs import Interpret
from companion.paths import shipped
from companion.session.inputs import Heard, Origin, Typed
from companion.tools.tool import uses
from companion.understanding import encoder, interpreter, tagger
from companion.understanding.actions import actions, taught_intents
from companion.understanding.candidates import Interpretation
from companion.understanding.examples import read_examples
from companion.understanding.forms import forms_of
from companion.understanding.sentence import MOODS
from tests.rig import load_pack

WAR = ("no", "next set", "yes", "start the scene")


def heard(events):
    return [(each["intent"], each["slots"]) for each in events.of("heard")]


def test_a_sure_move_is_made_and_named(seat):
    events = seat("cold-soldier", "no", "draw", "draw").type("Companion, I'll use my weapon.")
    assert heard(events) == [("use_weapon", {})]
    assert events.said.startswith("Use the weapon.")


def test_denials_stories_and_questions_move_nothing(seat):
    table = seat("cold-soldier", "no", "draw", "draw")
    rule = table.type("explain resisting").said
    assert table.type("what happens if I resist").said == rule
    assert "say: use the weapon" in table.type("I am not going to use the weapon").said
    for text in ("should I end the turn here?", "I used my weapon last week", "use the weapon? no, not yet"):
        table.type(text)
        assert table.state["moves"] == 2, text


def test_a_card_that_is_in_doubt_is_asked_about(seat):
    table = seat("cold-soldier", "no", "draw", "draw")
    said = table.type("I've only got a queen so I'll use the weapon on the king").said
    assert said == "Did you mean: use the weapon on the king?"
    assert table.type("no", "use the weapon on the lowest one").said == "Did you mean: use the weapon?"


def test_a_card_that_is_to_be_kept_is_not_discarded(seat):
    table = seat("cold-soldier", "no", "draw", "draw", "remember", "draw")
    moves = table.state["moves"]
    for text in ("I'll keep the king", "I want to hold on to the queen", "not the king"):
        table.type(text)
        assert table.state["moves"] == moves, text


def test_a_sitting_keeps_its_wish_about_bells(seat):
    events = seat("any-game").type("let's sit for ten minutes without any bells", "wait 11m")
    assert not events.cues
    assert heard(seat("any-game").type("I'd like to sit for ten minutes, just a bell at the end")) == [
        ("meditate", {"minutes": 10, "only_at_the_end": "1"})
    ]


def test_a_question_about_the_rules_is_looked_up_and_a_statement_never_is(seat):
    table = seat("any-game")
    for text in (
        "how long can a diver hold her breath",
        "what does a flask hold?",
        "can I fight with two swords",
    ):
        assert "no rulebook" in table.type(text).refused, text
    assert "no rulebook" not in table.type("a diver can hold her breath").refused
    assert table.type("would anyone mind if we stopped here?")[-1]["stopped"]


def test_a_break_is_a_timer(seat):
    table = seat("cold-soldier", "no")
    assert heard(table.type("let's take a ten minute break")) == [
        ("start_timer", {"timer": "break", "minutes": 10})
    ]
    assert seat("any-game").type("can we take a break").said == "For how long?"
    assert not table.state["stopped"]


def test_what_cannot_be_done_gets_its_reason(seat):
    table = seat("cold-soldier", "no", "draw", "draw", "use the weapon")
    assert table.type("I'll use my weapon").refused == table.type("use the weapon").refused != ""


def test_nonsense_gets_something_to_say(seat):
    table = seat("cold-soldier", "no", "draw")
    assert "no rulebook" in table.type("what's the weather like in Lisbon").refused
    for text in ("the weather in Lisbon is lovely", "zxqv", "draw " * 500):
        assert "You can say: draw" in table.type(text).refused


def test_a_guess_leaves_the_open_question_open(seat):
    table = seat("cold-soldier", "no", "create the soldier")
    answers = table.state["legal"]
    assert table.type("stop listening to us").said == "Did you mean: mute the microphone?"
    table.type("no")
    assert table.state["legal"] == answers
    table.type("stop listening to us")
    assert heard(table.type("murder")) == [("choose_death", {"death": "murder"})]


def test_unaddressed_words_count_only_as_a_sure_answer(seat):
    table = seat("cold-soldier")
    for text in ("pass me the crisps", "give me a card", "draw", "can we stop for a second"):
        assert table.give(Heard(None, text, origin=Origin.BARE)) == []
    assert heard(table.give(Heard(None, "Yeah, sure.", origin=Origin.BARE))) == [("yes", {})]


@pytest.mark.parametrize(
    "text", ["can we stop for a second", "X card", "I'm really not comfortable with this"]
)
def test_a_request_to_stop_is_the_safety_stop(seat, text):
    table = seat("cold-soldier", "no")
    table.give(Heard(None, text, origin=Origin.ADDRESSED))
    assert table.state["stopped"]
    table.type("everyone is fine, let's carry on")
    assert not table.state["stopped"]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("set a timer for .5 hours", "Timer set: 30 minutes."),
        ("companion .5 hour timer", "Timer set: 30 minutes."),
        ("set a timer for 1,500 seconds", "Timer set: 25 minutes."),
        ("start a 10-minute timer", "Timer set: 10 minutes."),
        ("set a timer for 1/2 hour", "Timer set: 30 minutes."),
        ("set a timer for two hours and a half", "Timer set: 2 hours and 30 minutes."),
        ("set a noodle timer for ten minutes", "noodle timer set: 10 minutes."),
        ("set the volume to five", "Volume 5."),
        ("turn the volume up to 15", "The volume goes from 1 to 10."),
    ],
)
def test_timers_and_volume_as_people_say_them(seat, text, reply):
    table = seat("cold-soldier", "no")
    assert table.type(text).said.lower() == reply.lower()
    table.type("cancel all timers")
    assert table.give(Heard(None, text, origin=Origin.ADDRESSED)).said.lower() == reply.lower()


@pytest.mark.parametrize("length", ["five", "a few minutes", "1.500 seconds", "-5 minutes", "5-10 minutes"])
def test_an_uncertain_length_is_asked_about(seat, length):
    table = seat("cold-soldier", "no")
    events = table.type(f"set a timer for {length}")
    assert events.said == "For how long?"
    assert not (events.refused or table.snapshot.timers)
    assert heard(table.type("five minutes")) == [("start_timer", {"minutes": 5})]


def test_a_missing_length_is_asked_for(seat):
    table = seat("cold-soldier", "no")
    assert table.type("set a noodle timer").said == "For how long?"
    assert heard(table.type("about 3 minutes")) == [("start_timer", {"timer": "noodle", "minutes": 3})]


def test_timers_are_named_by_length_shortened_and_all_cancelled(seat):
    table = seat("cold-soldier", "no", *(f"set a timer for {n} minutes" for n in (10, 5, 3)))
    table.type("knock two minutes off the ten minute timer", "take one minute off")
    assert [timer.seconds for timer in table.snapshot.timers] == [480, 300, 120]
    assert "more than remains" in table.type("take 2 minutes off").refused
    table.type("cancel the ten minute timer")
    assert [timer.seconds for timer in table.snapshot.timers] == [300, 120]
    assert table.type("cancel all timers").said == "2 timers cancelled."


def test_a_move_in_a_hushed_scene_is_still_named_and_a_misheard_name_is_found(seat):
    events = seat("dulce", *WAR).give(Heard(None, "Camila got her fact in.", origin=Origin.ADDRESSED))
    assert heard(events) == [("fact_played", {"character": "camilla"})]
    assert events.said.lower() == "fact played by camilla."


def test_a_grave_move_is_asked_about_and_yes_makes_it(seat):
    table = seat("dulce", *WAR)
    moves, events = table.state["moves"], table.type("remove Isaac from the game")
    assert events.said.lower() == "did you mean: take isaac out of play?"
    assert not (events.refused or heard(events)) and table.state["moves"] == moves
    assert heard(table.type("yeah, go ahead")) == [("take_out", {"person": "tom-2"})]


def test_a_scene_is_dropped_unasked_only_after_a_stop(seat):
    table = seat("dulce", *WAR)
    assert table.type("let's scrap this scene").said == "Did you mean: drop this scene?"
    assert heard(table.type("x card", "let's scrap this scene")) == [("drop_scene", {})]


def test_a_missing_name_is_asked_for(seat):
    table = seat("dulce", *WAR)
    assert table.type("I make a heroic effort").said == "Who?"
    assert heard(table.type("Rupert")) == [("heroic_effort", {"character": "rupert"})]


def test_a_secret_move_is_never_guessed_or_named(seat):
    table = seat("dulce", *WAR)
    revision = table.game.play.revision
    for text in (
        "I think the missing man is Isaac",
        "the missing man is Isaac",
        "let's keep the next interlude",
    ):
        said = table.give(Heard(None, text, origin=Origin.ADDRESSED)).said
        assert "missing" not in said and "interlude" not in said
    assert table.game.play.revision == revision


def test_a_users_pack_is_understood_from_its_phrases_and_its_own_phrase_wins(seat, data_dir):
    folder = data_dir / "packs" / "lighthouse"
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text(
        "format: 1\ntitle: Lighthouse\nsteps: [{title: Dusk}, {title: Dawn}]\ncounters: {dread: {}}\n"
        "phrases:\n  we ring the bell: {say: It tolls.}\n  x card: {say: You draw the X.}\n"
    )
    table = seat("lighthouse", "let's get started")
    assert table.type("I'm going to ring that bell").said == "We ring the bell. It tolls."
    assert heard(table.type("dread goes up by two")) == [("raise_counter", {"counter": "dread", "amount": 2})]
    assert table.type("x card").said == "You draw the X."


def test_a_stop_does_not_wait_for_the_model(seat):
    table, release = seat("cold-soldier", "no"), threading.Event()
    table.table.jobs._post = table.loop.post
    table.table.jobs.performers[Interpret] = lambda job: release.wait() and Interpretation()
    table.give(Typed("give me a card"))
    table.give(Typed("can we stop for a second"))
    assert table.state["stopped"]
    release.set()


def test_without_the_model_exact_phrases_work_and_the_cause_is_named(seat, monkeypatch, tmp_path):
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setattr(interpreter, "shared_encoder", interpreter.Encoder)
    for loaded in (interpreter.interpreter_for, tagger.tagger, encoder.tokenizer):
        loaded.cache_clear()
    table = seat("cold-soldier", "no")
    assert "only the exact phrases" in table.type("give me a card").refused
    assert "companion setup minilm" in table.notices[-1]
    assert heard(table.type("draw")) == [("draw", {})]
    assert table.type("note that the miller is a werewolf, but keep it dark").said == ""
    assert "werewolf" not in table.type("read the notes").said
    for words in ("remind me in ten minutes about the trap but keep it dark", "Ann is poisoned on the quiet"):
        assert "only the exact phrases" in table.type(words).refused
    assert heard(table.type("roll 2d6")) == [("roll_dice", {"dice": "2d6"})]


def test_a_script_of_exact_phrases_loads_no_model():
    command = [sys.executable, "-X", "importtime", "-m", "companion", "play", "cold-soldier", "--script", "-"]
    run = subprocess.run(command, input="draw\nset a timer for 90s\nx card\n", capture_output=True, text=True)
    assert run.returncode == 0
    assert "tokenizers" not in run.stderr and "understanding.encoder" not in run.stderr


@pytest.mark.parametrize("game", ["cold-soldier", "dulce", "night-ferry"])
def test_examples_name_only_intents_that_exist(game):
    pack = load_pack(game)
    parts = yaml.safe_load(shipped("content", "plain", "phrases.yaml").read_text())["intents"]
    examples, known = (
        read_examples(pack.example_files),
        {form.intent for form in forms_of(pack.phrases.intents)},
    )
    named = {meaning.intent for meaning, _ in examples.sentences()} | {*examples.grave, *examples.rare}
    assert named - known - set(parts) == {"talk", "tools"}


def test_patterns_name_only_intents_that_exist_and_the_tagger_knows_them_all():
    assert taught_intents() <= set(load_pack("any-game").phrases.intents.intents) | set(uses())
    assert tagger.tagger().actions == [*MOODS, *actions()]


@pytest.mark.parametrize("work", ["models.vector(text)", "models.logit(text, text)"])
def test_python_exits_cleanly_while_a_model_is_at_work_on_a_thread(work):
    program = (
        "import threading; from companion.books.ranking import Models; models = Models()\n"
        "texts = (f'{number} ' * 100 for number in range(10_000))\n"
        f"threading.Thread(target=lambda: [{work} for text in texts], daemon=True).start()"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_phrase_that_is_spoken_back_has_its_capitals(seat):
    table = seat("dulce", *WAR)
    assert "fact played by Charles, heroic effort for Charles" in table.type("what can I say").said
    assert "Fact played by Charles." in table.type("charles is the one who just got the fact in").said
