import io
import sys
import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from companion.doctor import hearing
from companion.doctor.bench import Bench
from companion.doctor.hearing import SAFETY, Trial, prompts, recommend
from companion.doctor.report import Report
from companion.packs.pack import phrases_for
from companion.settings import Listening, Settings
from companion.store.preferences import load_settings
from tests.live.rig import spoken
from tests.pulse import Room
from tests.transcribe import transcribe

ASKED = prompts("companion")


def test_a_prompted_line_is_recorded_whole_from_a_real_stream(monkeypatch):
    with Room() as room:
        for name, value in room.environment.items():
            monkeypatch.setenv(name, value)
        player = threading.Thread(target=room.speak, args=(spoken(ASKED[6].text),))
        report = Report()
        report.tell = lambda text: player.start()
        with closing(Bench(Settings())) as bench:
            (clip,) = hearing.record(report, bench, ASKED[6:7])
        player.join()
    assert "can we stop the game for a moment" in transcribe(clip).lower()


def test_the_real_listener_s_verdict_on_each_line_is_shown(capsys, monkeypatch):
    monkeypatch.setattr(hearing, "_STEPS", ())
    asked = [ASKED[0], ASKED[1], ASKED[6], ASKED[11]]
    said = [ASKED[0].text, "Companion, call the endgame.", ASKED[6].text, ASKED[11].text]
    recommend(Report(), Listening(), asked, [np.pad(spoken(text), (0, 12_000)) for text in said])
    checks = [line.strip() for line in capsys.readouterr().out.splitlines() if "Heard:" in line]
    verdicts = ["right", "WRONG, taken as call endgame", "right", "rightly ignored"]
    assert [line.split(";")[0] for line in checks] == [f"Heard: {verdict}" for verdict in verdicts]
    assert "bayonet" in checks[-1].lower()


def test_a_seat_too_far_from_the_microphone_is_named(capsys):
    line = np.pad(spoken(ASKED[1].text), (0, 16_000))
    room = np.random.default_rng(0).normal(0, 0.004, len(line))
    hearing.judge_distance(Report(), ASKED[:2], [line + room, line / 20 + room])
    printed = capsys.readouterr().out
    assert ASKED[1].text in printed and ASKED[0].text not in printed and "Move the microphone" in printed


def test_a_wake_word_that_keeps_being_missed_is_named(monkeypatch, capsys):
    monkeypatch.setattr(hearing, "try_settings", lambda s, *_: Trial(s, ASKED, outcome([0, 4]), 0.2))
    recommend(Report(), Listening(), ASKED, np.zeros((len(ASKED), 1)))
    assert "commands after 'companion' were missed" in capsys.readouterr().out


def outcome(missed=(), imagined=False):
    heard = [
        [] if place in missed or not prompt.intent else [prompt.intent] for place, prompt in enumerate(ASKED)
    ]
    return [*heard[:-1], ["draw"] if imagined else []]


@pytest.mark.parametrize(
    ("results", "vosk", "load", "advice", "faults"),
    [
        (lambda s: outcome(), False, 0.2, {}, 0),
        (lambda s: outcome([1, 2] if s.sensitivity < 0.7 else []), False, 0.2, {"sensitivity": 0.8}, 0),
        (lambda s: outcome([1] if s.sensitivity == 0.5 else [], s.sensitivity > 0.5), False, 0.2, {}, 0),
        (lambda s: outcome(imagined=s.sensitivity > 0.4), False, 0.2, {"sensitivity": 0.35}, 0),
        (lambda s: outcome(imagined=True), False, 0.2, {"mode": "wake"}, 0),
        (lambda s: outcome([6]), False, 0.2, {}, 1),
        (lambda s: outcome(), True, 0.2, {}, 0),
        (lambda s: outcome([] if s.check else [9]), True, 2, {}, 0),
        (lambda s: outcome(imagined=not s.check), True, 2, {"check": False, "mode": "wake"}, 0),
    ],
)
def test_the_advice_follows_the_trials(monkeypatch, results, vosk, load, advice, faults):
    monkeypatch.setattr(hearing, "try_settings", lambda s, *_: Trial(s, ASKED, results(s), load))
    monkeypatch.setattr(hearing, "vosk_folder", lambda: vosk)
    report = Report()
    assert recommend(report, Listening(), ASKED, np.zeros((len(ASKED), 1))) == replace(Listening(), **advice)
    assert report.faults == faults


@pytest.mark.parametrize(("answer", "kept"), [(b"y\n", True), (b"n\n", False), (b"", False)])
def test_advice_is_applied_only_on_a_yes(monkeypatch, capsys, answer, kept):
    advised = Listening(sensitivity=0.65, check=False)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(answer)))
    hearing.offer(Report(), Listening(), advised)
    assert "listening:\n  sensitivity: 0.65\n  check: no\n" in capsys.readouterr().out
    assert load_settings().listening == (advised if kept else Listening())


def test_there_are_ten_commands_and_each_is_in_the_grammar():
    phrases = phrases_for("cold-soldier")
    commands = [prompt for prompt in ASKED if prompt.intent]
    assert len(commands) == 10
    for prompt in commands:
        text = prompt.text.removeprefix("Companion, ")
        match = phrases.match_anywhere(text) if prompt.intent == SAFETY else phrases.match(text)[0]
        assert match.command.intent == prompt.intent
