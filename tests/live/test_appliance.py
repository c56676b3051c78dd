"""The service on simulated pins, with a real notify socket."""

import socket
import threading
import time
from contextlib import suppress

import numpy as np
import psutil
import pytest

from companion import control
from tests.live.rig import AMBER, BUZZER, GREEN, NEXT, RED, STOP
from tests.waiting import until

WATCHDOG_SECONDS = 1


@pytest.fixture
def systemd(tmp_path_factory):
    """The environment that a unit is given, and the messages that have come back."""
    address, messages = str(tmp_path_factory.mktemp("unit") / "notify"), []
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address)

        def receive():
            while message := listener.recv(4096):
                messages.append(message.decode())

        thread = threading.Thread(target=receive, daemon=True)
        thread.start()
        yield {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": f"{WATCHDOG_SECONDS}000000"}, messages
        listener.shutdown(socket.SHUT_RD)
        thread.join()


def test_a_hung_recogniser_starves_the_watchdog_until_it_is_replaced_and_stop_still_acts(start, systemd):
    environment, messages = systemd
    play = start("cold-soldier", "--new", wired=True, **environment)
    play.until(lambda: play.hearing and "WATCHDOG=1" in messages and play.pin(GREEN))
    assert messages.index("READY=1") < messages.index("WATCHDOG=1")

    play.room.wait_for_sound(play.room.position)
    parent = psutil.Process(play.process.pid)
    (recogniser,) = play.workers("whisper-tiny")
    others = set(parent.children())
    recogniser.suspend()
    play.press(STOP)
    play.until(lambda: play.state["stopped"] and play.pin(RED))
    play.room.wait_for_silence(0.3)
    quiet_from = play.room.position

    def replacements_held():
        """Hang each new recogniser as it starts, so that hearing makes no progress."""
        for child in set(parent.children()) - others:
            with suppress(psutil.Error):
                if "companion.workers" in " ".join(child.cmdline()):
                    child.suspend()
                    held.add(child)
        return held

    def hold_for(seconds):
        end = time.monotonic() + seconds
        until(lambda: replacements_held() and time.monotonic() > end)

    held = set()
    play.until(lambda: replacements_held() and not play.hearing)
    hold_for(WATCHDOG_SECONDS / 2)
    fed = messages.count("WATCHDOG=1")
    hold_for(2 * WATCHDOG_SECONDS)
    assert (messages.count("WATCHDOG=1"), play.hearing) == (fed, False)
    assert np.abs(play.room.played(quiet_from)).max() < 0.005
    for child in held:
        child.resume()
    play.until(lambda: play.hearing and messages.count("WATCHDOG=1") > fed)
    play.say("Companion, resume the game.", "resume")
    assert play.end() == 0
    until(lambda: "STOPPING=1" in messages)


def test_with_no_speech_model_the_buttons_alone_play_a_game_to_its_end(start, folders, companion, tmp_path):
    (folders["COMPANION_CACHE_DIR"] / "models").unlink()
    # A stand-in, and the only program on the service's path.
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/asked\n')
    (tmp_path / "systemctl").chmod(0o755)
    play = start("--service", wired=True, PATH=str(tmp_path))
    play.until(lambda: "companion setup" in play.log and play.pin(AMBER))

    doctor = companion("doctor")
    assert (doctor.code, doctor.err) == (1, "")
    assert "Microphone: default, in use by the running companion" in doctor.out
    assert "FAULT  Running companion" in doctor.out
    assert "would obey the commands" in companion("doctor", "--hearing").err

    def press(button):
        lines = len(play.lines)
        play.press(button)
        play.until(lambda: play.events("heard", lines) + play.events("refused", lines))

    for _ in range(300):
        press(NEXT)
        if play.state["phase"] == "over":
            break
    assert (play.state["game"], play.state["phase"], play.events("refused")) == ("cold-soldier", "over", [])

    assert control.ask("say", text="set a timer for two seconds")["accepted"]
    play.until(lambda: play.pin(BUZZER))
    press(STOP)
    assert not play.pin(BUZZER)
    play.until(lambda: play.state["stopped"])
    press(NEXT)
    play.until(lambda: not play.state["stopped"])

    assert control.ask("say", text="shut down")["accepted"]
    assert not (tmp_path / "asked").exists()
    assert control.ask("say", text=control.ask("state")["legal"][0])["accepted"]
    play.until(lambda: (tmp_path / "asked").exists() and (tmp_path / "asked").read_text() == "poweroff\n")
