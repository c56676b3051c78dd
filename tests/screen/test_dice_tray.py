from playwright.sync_api import expect

from tests.screen.phones import tap


def test_the_tray_takes_words_and_has_a_coin_and_a_pick_that_can_be_secret(serve, gm_phone):
    served = serve(None)
    served.say("start a session", "the players are Ann and Bob")
    gm = gm_phone(served)
    tray = gm.get_by_role("group", name="Dice")
    gm.get_by_label("Other dice").fill("d twenty plus five twice")
    tap(gm, "Roll")
    expect(tray).to_contain_text("1d20+5")
    tap(gm, "In secret")
    tap(gm, "Flip a coin")
    expect(tray).to_contain_text("a coin, in secret")
    tap(gm, "Pick a player")
    expect(tray).to_contain_text("picked at random, in secret")
    assert [each["notation"] for each in served.events.of("rolled")] == ["1d20+5", "1d20+5"]
