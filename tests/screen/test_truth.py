"""What the page shows and says is what has happened, and no more than its audience should see."""

import json
import random
import re
from itertools import product

import pytest

from companion.engine.command import Command
from companion.screen.panels import with_capitals
from companion.session.inputs import Given, Origin
from tests.screen.phones import soldier, war_scene
from tests.seated import Seated
from tests.waiting import until

MEMORY = "her red coat, brought back by the blood on the snow"


def remembering(serve):
    served = soldier(serve)
    served.say("draw", f"remember: {MEMORY}", "note that the mill is burning", "roll a d6")
    return served


@pytest.mark.parametrize(("way_on", "back"), [("resume the game", True), ("end the evening", False)])
def test_a_stop_takes_the_story_off_every_screen(serve, watch, way_on, back):
    served = remembering(serve)
    pages = watch(served), watch(served, gm=True)
    served.say("what do I remember")
    until(lambda: all(MEMORY in json.dumps(page.parts) for page in pages))
    served.say("stop the game", "where are we")
    for page in pages:
        until(lambda page=page: page.parts["table"]["alerts"])
        assert not re.search("red coat|mill", json.dumps(page.parts)) and not page.parts["table"]["panels"]
    served.say(way_on)
    for page in pages:
        until(lambda page=page: not page.parts["table"]["alerts"])
        assert (MEMORY in json.dumps(page.parts)) == back


def test_a_harm_tapped_just_after_a_heroic_effort_counts_and_one_only_named_says_that_it_does_not(
    serve, watch
):
    served = war_scene(serve)
    gm = watch(served, gm=True)
    served.say("heroic effort for Camilla")
    gm.catch_up()
    (people,) = (each["characters"] for each in gm.parts["tab Play"] if each["kind"] == "characters")
    harm = people[1]["buttons"][0]
    assert harm["note"] == "Drops to broken"
    told = gm.send({"tap": "1", "offer": harm["offer"], "seen": gm.parts["seen"]})["told"]
    assert told == "Done: the harm that left Camilla's lust for life broken."
    assert "had just taken, which counts once" in gm.tap("Type a command", words="Camilla takes harm")["told"]
    assert served.game.play.state.sheets["camilla"].level("lust for life") == "broken"


def test_a_move_that_changes_nothing_is_not_called_done(serve, watch):
    gm = watch(war_scene(serve), gm=True)
    assert gm.tap("Change a colour", character="tom", colour="blue")["told"].startswith("Nothing has changed")
    assert gm.tap("Change a colour", character="tom", colour="red")["told"].startswith("Done")


def test_undo_from_the_history_names_what_was_written_since(serve, watch):
    served = remembering(serve)
    served.say("start a four part clock called dawn")
    served.loop.ask(Given(Command("edit_note", {"private": 1}))).result()
    gm = watch(served, gm=True)
    assert gm.tap("Undo from a move", to=1)["confirm"].partition("? ")[2] == (
        f"That takes back the note “the mill is burning”; “{MEMORY}” (Memory 1); the clock “dawn”."
    )
    assert gm.tap("Undo from a move", to=6)["confirm"].endswith(
        "the hiding of the note “the mill is burning”."
    )
    assert served.state["moves"] == 7
    served.say("the players are Ann and Bob")
    served.loop.ask(Given(Command("remind", {"owner": "Ann", "text": "roll to wake"}))).result()
    assert gm.tap("Undo from a move", to=7)["confirm"].endswith("takes back the reminder “roll to wake”.")


def forms_in(blocks):
    for block in blocks:
        yield from [block] if block["kind"] == "form" else forms_in(block.get("blocks", ()))


@pytest.mark.parametrize("step", ["set-2-war", "over"])
def test_amend_offers_only_what_it_will_accept(serve, watch, step):
    served, chance = serve("dulce"), random.Random(1)
    served.say("give Tom the friend Oliver", "take Isaac out of play", "set belief for Rupert to destroyed")
    served.loop.ask(Given(Command("go_to", {"step": step}, confirmed=True))).result()
    gm = watch(served, gm=True)
    gm.catch_up()
    forms = [
        each for each in forms_in(gm.parts["tab Amend"]) if all(blank["choices"] for blank in each["blanks"])
    ]
    assert len(forms) == 1 if step == "over" else len(forms) > 8
    for form in forms:
        everything = product(*([value for value, _ in blank["choices"]] for blank in form["blanks"]))
        chosen = chance.choice(form.get("accepted") or list(everything))
        answer = gm.tap(
            form["label"], **{blank["name"]: each for blank, each in zip(form["blanks"], chosen, strict=True)}
        )
        assert "refused" not in answer, (form["label"], chosen)
        served.say("no" if answer.get("asked") and "no" in served.state["legal"] else "where are we")
        if served.state["moves"] > 4:
            served.say("undo")


@pytest.mark.parametrize(
    ("game", "before", "command", "caption"),
    [
        ("dulce", (), Command("go_to", {"step": "set-1-silence"}, confirmed=True), ""),
        (
            "dulce",
            ("take Isaac out of play",),
            Command("set_fate", {"person": "tom-2", "fate": "killed", "allowed": 1}),
            "isaac is killed",
        ),
        ("dulce", ("set a timer for 5 minutes",), Command("add_time", {"id": 1, "minutes": 1}), ""),
        ("dulce", (), Command("start_timer", {"minutes": 1}), "set a timer for 1 minute"),
        ("cold-soldier", ("draw", "draw"), Command("remember", {"text": MEMORY}), "remember …"),
    ],
)
def test_a_caption_holds_neither_inner_words_nor_the_users_text(game, before, command, caption):
    table = Seated(game)
    table.type("where are we", *before)
    assert not table.give(Given(command, origin=Origin.GM_PAGE)).refused
    assert table.snapshot.caption_phrase == caption
    table.close()


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("how many coins has the party got", "how many coins does the party have"),
        ("how many hit points has Ann got", "how many hit points does Ann have"),
        ("how much gold has the party got", "how much gold does the party have"),
        ("all the monsters take 2 damage", "each monster loses 2 hit points"),
        ("Ann takes 2 damage and all the monsters take 3 damage", "each monster loses 3 hit points"),
        ("Ann takes 2 damage and all the monsters are prone", "each monster"),
        ("Ann gains one hit point", "Ann gains 1 hit point"),
    ],
)
def test_a_group_is_shown_and_spoken_in_words(sentence, shown):
    table = Seated("any-game")
    table.type("the players are Ann and Bob", "Ann has 9 hit points", "the party has 3 coins")
    table.type("the party has 5 gold")
    events, snapshot = table.type(sentence), table.snapshot
    told = [
        events.said,
        events.refused,
        snapshot.caption_phrase,
        *(each.get("phrase", "") for each in events),
    ]
    assert any(re.search(rf"{shown}\b", each) for each in told) and "@" not in "".join(told)
    table.close()


def test_names_and_cards_have_their_capitals_and_no_heading_ends_in_an_article(serve, watch):
    served = serve("cold-soldier")
    gm = watch(served, gm=True)
    assert "A vengeful god" in gm.offers() and not re.search(r"(?i)\b(an?|the)…", "".join(gm.received))
    served.say("the players are Ann and McKay", "play dulce", "yes", "go to set one", "yes")
    until(lambda: "Set 1" in gm.parts["table"]["step"])
    phrase = "mckay says i saw tom play gallows humour for england"
    assert with_capitals(phrase, served.snapshot) == "McKay says I saw Tom play Gallows Humour for England"
