import json
import logging
import socket
from contextlib import ExitStack

import pytest

from companion.screen import connections, hub
from companion.screen.address import Address
from companion.screen.routes import LARGEST_REQUEST
from companion.screen.screen import Screen
from companion.settings import Page
from tests.waiting import until

POSTS = ("/stop", "/tap", "/knock", "/leave", "/sign-out-others")


@pytest.fixture
def served(serve):
    return serve(None)


def connect(served):
    return socket.create_connection(("127.0.0.1", served.screen.address.port), timeout=30)


def is_cut(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


def test_it_listens_on_loopback_unless_told_otherwise(served, monkeypatch):
    assert served.screen.address.host == "127.0.0.1"
    assert not served.screen.reachable
    monkeypatch.setenv("COMPANION_PAGE_HOST", "0.0.0.0")
    assert Address.chosen(Page()) == Address("0.0.0.0", 8750)


def test_the_address_is_spoken_digit_by_digit():
    assert Address("10.42.0.1", 8750).spoken == "1 0, dot, 4 2, dot, 0, dot, 1, colon, 8 7 5 0"


def test_a_phone_that_has_not_joined_gets_nothing(served, watch):
    assert [served.request(path, token="made-up")[0] for path in POSTS] == [401] * len(POSTS)
    assert [json.loads(each) for each in watch(served, token="").received] == [{"audience": None}]


def test_the_table_view_can_only_stop(served, watch):
    player, request = served.token(), watch(served, gm=True).request_for("Mute the microphone")
    assert served.request("/tap", request, player)[0] == 403
    assert served.request("/sign-out-others", token=player)[0] == 403
    assert not served.snapshot.muted
    assert served.request("/stop", token=player)[0] == 200
    assert served.state["stopped"]


def test_a_stop_is_the_same_whoever_pressed_it_and_is_not_logged(serve, caplog, data_dir):
    caplog.set_level(logging.INFO)
    served, traces = serve("cold-soldier"), []
    for token in (served.token(), served.token(gm=True)):
        keys, before = (data_dir / "page" / "access.json").read_bytes(), len(served.events)
        served.request("/stop", token=token)
        traces.append([{**event, "at": 0} for event in served.events[before:] if event["event"] != "state"])
        assert (data_dir / "page" / "access.json").read_bytes() == keys
        served.say("resume the game")
    assert traces == [[{"at": 0, "event": "heard", "intent": "stop_the_game", "slots": {}}]] * 2
    assert not caplog.records


@pytest.mark.parametrize("origin", ["", "null", "http://elsewhere.example", "http://127.0.0.1:1"])
def test_another_site_can_neither_act_nor_watch(served, origin):
    token = served.token(gm=True)
    assert served.request("/stop", token=token, Origin=origin)[0] == 403
    assert served.request("/updates", b"", token, "GET", Origin=origin)[0] == 403
    assert not served.state["stopped"]


def test_it_answers_only_to_its_own_names(served):
    machine = socket.gethostname().partition(".")[0]
    for name in ("localhost:8750", f"{machine}.local", "192.168.1.20:8750", "[::1]:8750"):
        assert served.request("/", b"", method="GET", Host=name)[0] == 200
    for name in ("rebound.example", f"{machine}.rebound.example", "127.0.0.1.rebound.example"):
        assert served.request("/", b"", method="GET", Host=name)[0] == 421


def test_only_the_pages_own_files_are_served(served):
    paths = ("/static/page.js", "/static/../access.py", "/static/..%2Faccess.py", "/access.json")
    assert [served.request(path, b"", method="GET")[0] for path in paths] == [200, 404, 404, 404]


def test_bad_requests_are_refused_with_a_reason(served):
    token = served.token(gm=True)
    bodies = (b"", b"{", b"[]", b'{"code": 5}', b'{"code": "\xff"}', b'{"x":' + b"[" * 50_000)
    for path in ("/join", "/tap"):
        for body in bodies:
            status, text = served.request(path, body, token)
            assert (status, json.loads(text)) == (
                400,
                {"refused": "The companion could not read that request."},
            )
        status, text = served.request(path, b" " * (LARGEST_REQUEST + 1), token)
        assert status == 413
        assert "128 kB" in text


def test_guessing_is_cut_short(served):
    assert [served.request("/join", {"code": "1"})[0] for _ in range(6)] == [403] * 5 + [429]


def test_with_every_connection_taken_a_stop_gets_in_and_an_open_page_is_not_disturbed(served, watch):
    page = watch(served)
    with ExitStack() as stack:
        for _ in range(connections.MOST_PAGES_FROM_ONE_PEER + 3):
            stack.enter_context(served.stalled_page())
        until(lambda: len(served.screen._server.hub.watching) == connections.MOST_PAGES_FROM_ONE_PEER)
        idle = [stack.enter_context(connect(served)) for _ in range(connections.MOST_REQUESTS + 1)]
        assert is_cut(idle[0])
        assert served.request("/stop", token=page.token)[0] == 200
        until(lambda: [alert["kind"] for alert in page.parts["table"]["alerts"]] == ["stopped"])
        idle[-1].sendall(f"GET / HTTP/1.1\r\nHost: {served.address.short}\r\n\r\n".encode())
        assert idle[-1].recv(12) == b"HTTP/1.1 200"


def test_a_request_that_never_ends_is_cut_and_an_open_page_is_not(served, watch, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 2)
    page = watch(served)
    with connect(served) as dawdler:
        dawdler.sendall(b"GET / HTTP/1.1\r\n")
        assert is_cut(dawdler)
    served.say("set a timer for 5 minutes")
    until(lambda: page.parts["timers"])


def test_a_page_that_stops_reading_holds_no_one_up_and_is_dropped(served, watch, monkeypatch):
    gm = watch(served, gm=True)
    monkeypatch.setattr(hub, "STALL_SECONDS", 6)
    with served.stalled_page():
        until(lambda: "1 with the table view" in json.dumps(gm.parts["tab Set up"]))
        # Far more than the socket's buffers hold.
        for letter in "abcdefghijklmnop":
            served.show_caption(letter * 500_000)
            until(lambda letter=letter: gm.parts["caption"]["said"][0] == letter)
        until(lambda: "0 with the table view" in json.dumps(gm.parts["tab Set up"]))


def test_a_page_with_no_socket_polls_for_what_has_changed_and_is_forgotten_when_it_stops(served, monkeypatch):
    def poll(token, **more):
        return json.loads(served.request("/updates", {"page": "one", **more}, token)[1])

    token = served.token()
    assert poll("made-up") == {"audience": None}
    assert "table" in (poll(token)["parts"] or poll(token)["parts"])  # the first may come before the drawing
    served.say("set a timer for 5 minutes")
    assert "table" not in poll(token)["parts"]
    monkeypatch.setattr(hub, "STALL_SECONDS", 0.2)
    assert "table" in poll(token, afresh=True)["parts"]
    until(lambda: not served.screen._server.hub.watching)


def test_signing_the_others_out_ends_their_updates(served, watch):
    gm, player = watch(served, gm=True), watch(served)
    old_link = served.link
    assert served.request("/sign-out-others", token=gm.token)[0] == 200
    until(lambda: player.audience is None)
    until(lambda: served.link in json.dumps(gm.parts["tab Set up"]))
    assert served.link != old_link


def test_a_busy_port_is_a_fault_and_not_a_crash(served):
    second = Screen(Page(port=served.screen.address.port), served.loop.ask, float, list)
    assert "address already in use" in second.fault
    assert second.terminal_text() == second.fault
    assert not (second.serving or second.reachable or second.button_pressed())
    second.show(served.snapshot, 0)
    second.close()


def test_companion_phone_shows_where_the_running_page_is(served, companion):
    run = companion("phone")
    assert served.link in run.out
    assert served.screen.access.gm_code in run.out
    served.close()
    later = companion("phone").out
    assert "http://127.0.0.1:8750/#" in later
    assert served.screen.access.gm_code in later


def test_companion_phone_reset_signs_out_the_running_pages(served, watch, companion):
    gm, old_code = watch(served, gm=True), served.screen.access.gm_code
    run = companion("phone", "--reset")
    until(lambda: gm.audience is None)
    assert old_code != served.screen.access.gm_code
    assert served.screen.access.gm_code in run.out


def test_companion_phone_draws_a_qr_code_for_an_address_that_phones_can_reach(companion, monkeypatch):
    monkeypatch.setenv("COMPANION_PAGE_HOST", "192.0.2.7")
    run = companion("phone")
    assert "http://192.0.2.7:8750/#" in run.out
    assert run.out.count("█") > 100
