"""The game master's buttons, against the real table."""

import json
import logging
import random
import time

import pytest

from companion.engine.command import Command
from companion.readings.library import own_folder
from companion.screen.offers import STALE
from companion.session.inputs import FaultReport, Given
from tests.waiting import until

DRAW = "Draw the Soldier's card"


@pytest.fixture
def soldier(serve):
    served = serve("cold-soldier")
    served.say("draw")
    return served


def test_a_tap_that_is_sent_again_is_carried_out_once(soldier, watch):
    gm = watch(soldier, gm=True)
    request = gm.request_for(DRAW)
    assert [gm.send(request), gm.send(request)] == [{"asked": False}] * 2
    assert soldier.state["moves"] == 2


def test_a_stale_button_is_refused_though_its_move_is_legal_again(soldier, watch):
    gm = watch(soldier, gm=True)
    request = gm.request_for(DRAW)
    soldier.say("draw", "end the turn", "deal the obstacle")
    gm.catch_up()
    assert gm.offers()[DRAW]["offer"] == request["offer"]
    assert gm.send(request) == {"refused": STALE}
    assert soldier.state["moves"] == 4


def test_a_stale_yes_does_not_answer_another_question(soldier, watch):
    gm = watch(soldier, gm=True)
    soldier.say("end the evening")
    request = gm.request_for("Yes")
    soldier.say("no", "start a new game")
    assert gm.send(request) == {"refused": STALE}


def test_a_stale_resume_does_not_end_a_later_stop(soldier, watch):
    gm = watch(soldier, gm=True)
    soldier.say("stop the game")
    request = gm.request_for("Resume the game")
    soldier.say("stop the game")
    assert gm.send(request) == {"refused": STALE}
    assert soldier.state["stopped"]


def test_a_setting_holds_however_the_game_has_moved_on(soldier, watch):
    gm = watch(soldier, gm=True)
    request = gm.request_for("Listens", value="button")
    soldier.say("draw")
    assert gm.send(request) == {}
    assert soldier.snapshot.settings.listening.mode == "button"


def test_only_what_was_offered_can_be_asked_for(soldier, watch):
    gm = watch(soldier, gm=True)
    assert "refused" in gm.tap("Volume", value=11)
    assert "refused" in gm.send({**gm.request_for(DRAW), "offer": "shut_down"})
    assert "limit of 10,000" in gm.tap("Type a command", words="x" * 10_001)["refused"]
    assert (soldier.snapshot.settings.speaking.volume, soldier.state["moves"]) == (7, 1)


def test_a_refusal_is_shown_to_the_gm_and_not_spoken(soldier, watch):
    gm, said = watch(soldier, gm=True), soldier.said
    reason = gm.tap("Type a command", words="redo")["refused"]
    until(lambda: f"“redo”: {reason}" in json.dumps(gm.parts["tab Play"], ensure_ascii=False))
    assert soldier.said == said


def test_the_history_follows_undo_and_a_different_move(soldier, watch):
    gm = watch(soldier, gm=True)
    for phrase in ("draw", "remember", "undo", "end the turn", "undo", "undo", "redo"):
        soldier.say(phrase)
        gm.catch_up()
        shown = [move.lower() for move in reversed(gm.parts["tab Amend"][-1]["blocks"][0]["moves"])]
        saved = [move.label.lower() for move in soldier.game.play.history()]
        assert shown == saved


def test_the_gms_hold_and_agenda_are_not_sent_to_the_table(soldier, watch):
    gm, player, chance = watch(soldier, gm=True), watch(soldier), random.Random(1)
    while not soldier.game.play.state.piles.master_hold:
        soldier.say(chance.choice([each for each in soldier.state["legal"] if "endgame" not in each]))
    gm.catch_up()
    agenda = next(label for label in gm.offers("Amend") if "agenda" in label.lower())
    assert gm.tap(agenda, text="Take the lighthouse") == {
        "told": "Done: the words for the agenda. The table is not told."
    }
    soldier.say("set a timer for 5 minutes")
    until(lambda: player.parts["timers"] and "lighthouse" in json.dumps(gm.parts["tab Notes"]))

    def hold(page):
        panel = next(
            each for each in page.parts["table"]["panels"] if "master's hold" in each["title"].lower()
        )
        return {card["face"] for card in panel["cards"]}

    assert hold(player) == {"back"}
    assert "back" not in hold(gm)
    assert "lighthouse" not in "".join(player.received)


def test_games_are_started_and_resumed(serve, watch):
    served = serve(None)
    gm = watch(served, gm=True)
    gm.tap("Play Cold Soldier")
    gm.tap("Deal the obstacle")
    assert gm.tap("Start a new game", game="night-ferry") == {"asked": True}
    gm.tap("Yes")
    assert served.state["game"] == "night-ferry"
    row = f"{time.strftime('%-d %b %Y')} · Turn 1: the obstacle"
    until(lambda: row in json.dumps(gm.parts["tab Set up"], ensure_ascii=False))
    gm.tap("Open saved game 1")
    assert (served.state["game"], served.state["moves"]) == ("cold-soldier", 1)


def test_muting_is_shown_to_the_whole_table(soldier, watch):
    gm, player = watch(soldier, gm=True), watch(soldier)
    gm.tap("Mute the microphone")
    until(lambda: [alert["kind"] for alert in player.parts["table"]["alerts"]] == ["muted"])
    gm.tap("Unmute the microphone")
    until(lambda: not player.parts["table"]["alerts"])


def test_a_lost_microphone_is_shown_to_the_table_and_its_cause_to_the_gm(soldier, watch):
    gm, player = watch(soldier, gm=True), watch(soldier)
    soldier.loop.post(FaultReport("microphone", "It is unplugged."))
    until(lambda: [alert["kind"] for alert in player.parts["table"]["alerts"]] == ["deaf"])
    until(lambda: gm.parts["tab Set up"][0].get("text") == "It is unplugged.")


def test_the_players_get_a_prompter_for_every_text_handed_to_them(serve, watch):
    served = serve("dulce")
    gm, player = watch(served, gm=True), watch(served)
    gm.tap("Facts", value="players")
    served.say("next set", "yes")
    until(lambda: len(player.parts["texts"]) >= 3)
    assert all(text["by_players"] and text["passages"] for text in player.parts["texts"])


def keep(gm, preview):
    return json.loads(
        gm.served.request("/script", {"wanted": "keep", "draft": preview["script"]}, gm.token)[1]
    )


def test_a_pasted_poem_takes_a_missing_poems_place(serve, watch):
    served = serve("dulce")
    gm = watch(served, gm=True)
    reply = keep(gm, gm.tap("Paste in a poem", slot="poem-2", text="The guns began.\nWe lay still."))
    assert reply["told"] == "“Bombardment” is saved."
    served.loop.ask(Given(Command("reload_texts"))).result(60)
    until(lambda: not served.game.texts.reading("poem-2").missing)
    assert served.game.texts.reading("poem-2").passages[0].lines == (
        "The guns began.",
        "We lay still.",
    )


@pytest.mark.parametrize("game", ["cold-soldier", "night-ferry"])
def test_a_whole_game_can_be_tapped_through(serve, watch, game):
    served, chance = serve(game), random.Random(2)
    gm = watch(served, gm=True)
    while served.state["phase"] != "over":
        gm.catch_up()
        assert "refused" not in gm.tap(chance.choice(gm.wanted_now()))


def test_a_view_that_fails_leaves_the_game_running_and_no_secret_in_the_log(
    soldier, watch, caplog, monkeypatch
):
    def broken(*_):
        raise KeyError("the secret")

    monkeypatch.setattr(soldier.game.pack.game, "notes", broken)
    with caplog.at_level(logging.ERROR):
        gm, player = watch(soldier, gm=True), watch(soldier)
    assert gm.parts["table"]["step"] == "This step cannot be shown"
    assert "Turn 1" in player.parts["table"]["step"]
    assert "KeyError" in caplog.text
    assert "secret" not in caplog.text.replace(__file__, "")
    assert soldier.request("/stop", token=gm.token)[0] == 200
    assert soldier.state["stopped"]


def test_the_limits_on_typed_and_pasted_text_hold_to_the_letter(soldier, watch):
    gm, poem = watch(soldier, gm=True), ("A line of verse.\n" * 2000)[:29_999] + "."
    assert keep(gm, gm.tap("Paste in a poem", title="Long", text=poem))["told"] == "“Long” is saved."
    assert "limit of 30,000" in gm.tap("Paste in a poem", title="Longer", text=poem + ".")["refused"]
    assert "refused" not in gm.tap("Type a command", words="draw".ljust(10_000))


def test_a_paste_with_a_shipped_texts_title_asks_first(serve, watch):
    gm = watch(serve("dulce"), gm=True)
    for title, asked in (("In the Wire", "It stays private"), ("Trenches", "already a text called")):
        assert asked in keep(gm, gm.tap("Paste in a poem", title=title, text="Other words."))["confirm"]
    assert not own_folder().exists()


def test_a_name_of_two_words_keeps_its_capitals_on_every_button(serve, watch):
    served = serve("dulce")
    served.say("rename Tom to Alfie McKay", "go to set one", "yes", "go to the casualties", "yes")
    gm = watch(served, gm=True)
    assert "Turn the column for Alfie McKay" in gm.offers()
