import io
import os
import shutil
import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
import soxr
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin

from companion.doctor import audio, files, pins, speed
from companion.doctor.bench import Bench
from companion.doctor.report import Report
from companion.paths import shipped
from companion.readings import sounds
from companion.settings import Settings, Signalling, Speaking
from companion.signals import board
from tests.devices.world import World, usb

NOISE = np.random.default_rng(0).normal(0, 1, 64_000).astype(np.float32)


class Witness(Report):
    """Answers by what the simulated pins do, and presses the buttons that it is wired to."""

    def __init__(self, factory, lamps, buttons):
        super().__init__()
        self.pins, self.lamps, self.buttons = factory, lamps, buttons

    def ready(self, instruction):
        return True

    def confirm(self, question):
        if "buzzer" in question:
            return [change.state for change in self.pins.pin(16).states] == [False, True, False, True, False]
        lit = [colour for colour, number in self.lamps.items() if self.pins.pin(number).state]
        return len(lit) == 1 and lit[0] in question

    def tell(self, text):
        super().tell(text)
        for name, number in self.buttons.items():
            if f"Press the {name} button" in text:
                self.pins.pin(number).drive_low()
                self.pins.pin(number).drive_high()


@pytest.fixture
def factory(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(Device, "pin_factory", MockFactory(pin_class=MockPWMPin))
    monkeypatch.setattr(pins, "PATIENCE", 0.1)
    yield Device.pin_factory
    Device.pin_factory.reset()


def typed(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


def test_a_board_wired_as_in_the_picture_passes_even_in_quiet_mode(factory, capsys):
    witness = Witness(factory, {"green": 23, "amber": 24, "red": 25}, {"Talk": 5, "Next": 6, "Stop": 26})
    pins.check_pins(witness, Signalling(quiet=True))
    assert (witness.faults, capsys.readouterr().out.count(": works")) == (0, 7)


def test_swapped_and_loose_wires_are_each_named_with_their_pin(factory, capsys):
    witness = Witness(factory, {"green": 23, "amber": 25, "red": 24}, {"Talk": 6, "Next": 5})
    pins.check_pins(witness, Signalling())
    out = capsys.readouterr().out
    assert witness.faults == 5
    assert "FAULT  Lamp, amber: it does not do what it should\n       Follow GPIO 24" in out
    assert "Talk button: it acts as the Next button\n       Move its wire from GPIO 6 to GPIO 5." in out
    assert "Stop button: no press arrived\n       It must join GPIO 26 to ground" in out


def test_a_button_that_is_always_closed_is_found(factory, capsys):
    witness = Witness(factory, {"green": 23, "amber": 24, "red": 25}, {"Talk": 5, "Next": 6})
    witness.ready = lambda _: factory.pin(26).drive_low() or True
    pins.check_pins(witness, Signalling())
    assert "FAULT  Stop button: it reads as pressed all the time" in capsys.readouterr().out


def test_with_nobody_there_nothing_is_claimed_to_work(factory, capsys, monkeypatch):
    typed(monkeypatch, "")
    pins.check_pins(Report(), Signalling())
    out = capsys.readouterr().out
    assert "nobody was there" in out
    assert "works" not in out


@pytest.mark.parametrize(
    ("voice", "room", "verdict"),
    [
        (0.05, 0.001, "ok     Microphone level: speech at -26 dB, the room at -60 dB"),
        (0.002, 0.0001, "FAULT  Microphone level: too faint"),
        (0.05, 0.04, "FAULT  Microphone level: speech hardly stands out"),
        (0.9, 0.001, "FAULT  Microphone level: it clips"),
        (0, 0, "FAULT  Microphone level: it gives pure silence"),
    ],
)
def test_microphone_levels(capsys, voice, room, verdict):
    loudness = np.repeat([room, voice, room, voice], 16_000)
    audio.judge_level(Report(), (NOISE * loudness).clip(-1, 1), speaking=True)
    assert capsys.readouterr().out.startswith(verdict)


@pytest.mark.parametrize(("delay", "gain"), [(0.03, 1), (0.12, -0.05), (0.55, 0.2), (0.12, 0)])
def test_the_echo_s_delay_is_measured_in_noise_and_not_imagined(delay, gain):
    played = np.pad(soxr.resample(audio.sweep(), 22_050, 16_000), (0, 17_600))
    echo = gain * (
        np.roll(played, round(delay * 16_000)) + 0.5 * np.roll(played, round(delay * 16_000) + 333)
    )
    found = audio.echo_delay(echo + 0.005 * NOISE[: len(played)], played)
    assert found == (pytest.approx(delay, abs=0.002) if gain else None)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("what\nY\n", "ok     Echo: none reaches"), ("n\n", "FAULT  Speaker: it makes no")],
)
def test_a_speaker_that_the_microphone_cannot_hear_is_asked_about(
    tmp_path, monkeypatch, capsys, answer, verdict
):
    World(tmp_path, monkeypatch).plug(usb(state="zeros"))
    typed(monkeypatch, answer)
    with closing(Bench(Settings())) as bench:
        audio.check_speaker(Report(), bench)
    assert verdict in capsys.readouterr().out


def test_the_speaker_is_opened_at_the_rate_in_the_settings(tmp_path, monkeypatch):
    World(tmp_path, monkeypatch).plug(usb(playback_rates=[32_000, 48_000]))
    with closing(Bench(Settings(speaking=Speaking(speaker_rate=32_000)))) as bench:
        assert bench.sound.speaker.rate == 32_000


@pytest.mark.parametrize(("share", "verdict"), [(0.3, "ok "), (0.8, "note "), (1.4, "FAULT ")])
def test_a_slow_board_is_told_what_to_switch_off(capsys, share, verdict):
    speed.judge_listening(Report(), share)
    out = capsys.readouterr().out
    assert out.startswith(verdict)
    assert ("check: no" in out) == (share > 0.7)


def test_a_damaged_sound_is_a_fault_and_a_missing_one_is_a_note(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path))
    (name, pin), (other, _), *_ = sounds.published().sounds.items()
    sounds.downloaded_path(name).parent.mkdir(parents=True)
    sounds.downloaded_path(name).write_bytes(bytes(pin.size))
    files.check_sounds(Report())
    out = capsys.readouterr().out
    assert f"FAULT  Sounds: damaged: {name}\n" in out
    assert f"note   Sounds: missing: {other}," in out


def test_a_weak_power_supply_is_found(tmp_path, monkeypatch, capsys):
    (sensor := tmp_path / "hwmon/hwmon1").mkdir(parents=True)
    (sensor / "name").write_text("rpi_volt\n")
    (sensor / "in0_lcrit_alarm").write_text("1\n")
    monkeypatch.setattr(speed, "SENSORS", tmp_path)
    speed.check_board(Report())
    assert "FAULT  Power: the voltage is too low" in capsys.readouterr().out


def test_a_full_disk_and_a_read_only_one(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3 * 2**20))
        files.check_disk(Report())
    assert "FAULT  Disk: 3 MB free for saves" in capsys.readouterr().out

    def refuse(_):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(os, "fsync", refuse)
    files.check_disk(Report())
    assert "cannot be written: Read-only file system" in capsys.readouterr().out


def test_a_closed_device_is_named_with_its_group(tmp_path, monkeypatch, capsys):
    (tmp_path / "snd").mkdir()
    (tmp_path / "snd/pcmC1D0c").touch()
    monkeypatch.setattr(board, "DEVICES", tmp_path)
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr("grp.getgrgid", lambda _: SimpleNamespace(gr_name="audio"))
    files.check_permissions(Report())
    assert "pcmC1D0c\n       Run: sudo usermod -aG audio $USER" in capsys.readouterr().out


def test_a_buzzer_that_is_not_heard_may_be_a_piezo_without_its_resistor(factory, capsys, monkeypatch):
    typed(monkeypatch, "\ny\ny\ny\nn\n")
    pins.check_pins(Report(), Signalling())
    assert "it is a piezo, so put a 1 kΩ resistor across it" in capsys.readouterr().out
    for drawing in ("README.md", "wiring.svg"):
        assert "piezo buzzer" in shipped("hardware", drawing).read_text()
