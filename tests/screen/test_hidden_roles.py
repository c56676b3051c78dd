"""The hidden-role game that `pack new` writes, on five phones in Chromium."""

import re

from playwright.sync_api import expect

from companion.packs.template import write_example
from companion.screen import seat_view
from tests.screen.phones import Inspector, button, sit, step, tap
from tests.waiting import until

NAMES = ("Ann", "Ben", "Cara", "Dev", "Eve")
LOOK = "Something for you alone: look"


def test_each_of_five_phones_is_sent_its_own_role_and_no_other(serve, phone, gm_phone, watch, tmp_path):
    write_example(folder := tmp_path / "lighthouse", "hidden-role")
    served, axe = serve(folder), Inspector()
    gm, table = gm_phone(served), watch(served)
    for asked, names in (("Give 4 to 12 names", NAMES[:2]), ("and has 2", NAMES[2:])):
        form = gm.get_by_role("form", name=asked)
        form.get_by_role("textbox").fill(", ".join(names))
        button(form, "Save").click()
    sent = {name: [] for name in NAMES}
    phones = {name: phone(served.url, served.token(), frames=sent[name]) for name in NAMES}
    for name, page in phones.items():
        sit(page, name)
        expect(page.locator("#seat h2")).to_have_text(name)

    tap(gm, re.compile("The deal"))
    until(lambda: served.game.play.state.roles)
    state = served.game.play.state
    roles = {name: state.roles[key] for key, name in state.players.items()}
    assert sorted(roles.values()) == ["keeper", "keeper", "keeper", "lookout", "wrecker"]
    for name, page in phones.items():
        expect(button(page, LOOK)).to_be_visible()
        assert "Your role" not in page.content()
        tap(page, LOOK)
        expect(page.locator("#seat .panel h2")).to_have_text(f"Your role: {roles[name]}")
    axe.look(phones["Ann"], "a role")
    who_is_who = gm.get_by_role("region", name="Play").locator(".rows")
    expect(who_is_who).to_contain_text("".join(name + role for name, role in roles.items()))

    served.say("undo")
    expect(phones["Ben"].locator("#seat .panel")).to_have_count(0)
    served.say("redo", "rename Ben to Benedict", "next step")
    expect(step(phones["Ben"])).to_have_text("Day")
    port = served.address.port
    served.close()
    served = serve(folder, port=port)
    served.say("next step", "yes")
    for name, page in phones.items():
        expect(step(page)).to_have_text("The vote")
        assert set(re.findall(r"Your role: (\w+)", "".join(sent[name]))) == {roles[name]}
        assert "Who is who" not in "".join(sent[name])
    tap(phones["Ben"], LOOK)
    expect(phones["Ben"].locator("#seat h2")).to_have_text(["Benedict", f"Your role: {roles['Ben']}"])
    assert not re.search("Your role|Who is who|put out the light", "".join(table.received))

    gm.get_by_text("Players and seats").click()
    tap(gm, "Seat of Eve")
    tap(gm, "Show Eve their seat on this phone")
    expect(gm.get_by_role("dialog")).to_contain_text(f"Your role: {roles['Eve']}")
    expect(gm.get_by_text("Who is who")).to_be_hidden()
    axe.look(gm, "a seat, lent")
    tap(gm, "I have read it")
    expect(gm.get_by_role("dialog")).to_contain_text("hand this back")
    assert axe.found == []

    for name, page in phones.items():
        if name != "Ben":
            tap(page, re.compile("Look at|: look"))
    served.say("we play another round")
    dealt = served.game.play.state
    kept = [name for key, name in state.players.items() if dealt.roles[key] == roles[name]]
    assert 0 < len(kept) < len(NAMES)
    for page in phones.values():
        expect(button(page, LOOK)).to_be_visible()
        assert "Your role" not in page.content()


def test_a_new_name_lights_no_seat_though_it_changes_what_the_allies_are_shown(serve, tmp_path):
    write_example(folder := tmp_path / "lighthouse", "hidden-role")
    served = serve(folder)
    served.say(f"the players are {' and '.join(NAMES)} and Flo", "next step")
    state = served.game.play.state

    def shown():
        return [seat_view.secrets(served.snapshot, seat)[0] for seat in served.snapshot.private.seats]

    until(lambda: served.snapshot.private.seats[0].panels)
    before = shown()
    served.say(
        f"rename {next(state.players[key] for key in state.roles if state.roles[key] == 'wrecker')} to Zed"
    )
    until(lambda: "Zed" in str(shown()))
    assert len({each["edition"] for each in (*before, *shown())}) == 1
