import pytest

from companion.session.inputs import Origin, Pressed
from tests.seated import Seated


@pytest.fixture
def table():
    return Seated("cold-soldier")


def test_not_understood_and_not_legal_have_their_own_reasons_and_change_nothing(table):
    before = table.type("draw")[-1]
    reasons = set()
    for words in ("make me a sandwich", "resist", "yes", "wait for it", "redo"):
        events = table.type(words)
        assert not events.of("heard")
        assert events[-1] == before
        reasons.add(events.refused)
    assert len(reasons) == 5


def test_undo_and_redo_name_the_move_to_any_depth(table):
    states = [table.type(words)[-1] for words in ("draw", "draw", "end the turn", "draw")]
    undone = [table.type("undo").said for _ in states]
    assert table.type("undo").refused == "There is nothing to undo."
    redone = []
    for state in states:
        redone.append(table.type("redo").said)
        assert table.events[-1] == state
    assert len(set(undone)) > 2
    assert [text.replace("Redone", "Undone") for text in reversed(redone)] == undone


def test_say_that_again_repeats_the_last_reply_and_keeps_its_question_open(table):
    assert table.type("say that again").said == table.opening.said
    assert table.state["legal"] == ["yes", "no"]
    reply = table.type("draw").said
    assert table.type("say that again", "say that again").said == reply


def test_help_names_what_is_legal(table):
    table.type("draw", "draw")
    said = table.type("what can I say").said
    assert all(phrase in said for phrase in ("remember", "use the weapon", "end the turn"))


def test_a_yes_or_no_question_lapses_after_fifteen_seconds(table):
    assert table.wait(14)[-1]["legal"] == ["yes", "no"]
    assert "draw" in table.wait(2)[-1]["legal"]
    assert table.type("yes").refused


def test_another_command_cancels_the_question_and_a_refused_one_does_not(table):
    table.type("resist")
    assert table.state["legal"] == ["yes", "no"]
    table.type("where are we")
    assert table.type("yes").refused


def test_teaching_is_offered_until_it_is_answered_and_each_lesson_comes_once(table):
    assert "explain the rules" in table.type("no").said
    table.type("yes")
    first = table.type("draw").said
    table.type("undo")
    assert len(table.type("draw").said) < len(first)
    assert "explain the rules" not in Seated("cold-soldier", new=True).type("no").said


def test_be_brief_shortens_replies_and_is_remembered(table):
    full = table.type("draw").said
    table.type("undo", "be brief")
    assert len(Seated("cold-soldier").type("draw").said) < len(full)


def test_a_setting_changed_by_voice_yields_to_a_later_edit_of_the_file(table, data_dir):
    table.type("louder", "louder")
    assert Seated().snapshot.settings.speaking.volume == 9
    (data_dir / "settings.yaml").write_text("speaking:\n  volume: 3\n")
    assert Seated().snapshot.settings.speaking.volume == 3


def test_volume_stops_at_its_limit(table):
    assert table.type(*["louder"] * 4).refused == "That is my loudest."


def test_a_secret_move_is_not_heard_said_or_named(table):
    events = table.type("agenda: to drown the valley")
    assert [event["event"] for event in events] == ["state"]
    assert events[-1]["moves"] == 1
    assert table.type("undo").said == "Undone: a private note."
    assert "drown" not in str(table.events) + str(table.snapshot.private.ignored)


@pytest.mark.parametrize("game", ["cold-soldier", "dulce", "night-ferry"])
def test_the_next_button_alone_plays_a_game_to_its_end(game):
    table = Seated(game)
    for _ in range(1000):
        if table.state["phase"] == "over":
            break
        assert table.table.give(Pressed("next", origin=Origin.BUTTON)).accepted, table.events[-3:]
    assert table.state["phase"] == "over"


def test_the_next_button_alone_starts_a_game():
    table = Seated()
    table.table.give(Pressed("next", origin=Origin.BUTTON))
    table.table.give(Pressed("next", origin=Origin.BUTTON))
    assert table.state["game"] == "cold-soldier"
