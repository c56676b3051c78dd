"""Sound cards with habits of their own: a speakerphone, a Pi's HDMI, and the ReSpeaker's codec."""

import runpy
from types import SimpleNamespace

import pytest

from companion.devices import portaudio, wm8960
from companion.devices.portaudio import Stream
from companion.doctor import system
from companion.doctor.report import Report
from companion.errors import CompanionError
from tests.devices.world import FAULTY, World, usb

JABRA = usb(capture_rates=[16_000], playback_rates=[8_000, 16_000, 48_000])
HAT = {"name": "seeed2micvoicec: wm8960-hifi wm8960-hifi-0 (hw:3,0)", "inputs": 2, "outputs": 2}
# As the kernel's driver leaves them.
AT_POWER_UP = {
    "Capture Switch": "off,off",
    "Left Input Mixer Boost Switch": "off",
    "Right Input Mixer Boost Switch": "off",
    "Left Input Boost Mixer LINPUT1 Volume": "0",
    "Right Input Boost Mixer RINPUT1 Volume": "0",
    "Left Output Mixer PCM Playback Switch": "off",
    "Right Output Mixer PCM Playback Switch": "off",
    "Speaker Playback Volume": "0,0",
    "Headphone Playback Volume": "0,0",
}
AMIXER = """#!/bin/sh
control="$FAULTY_SOUND/card$2/${4#name=}"
[ -f "$control" ] || exit 1
[ "$3" = cset ] && printf %s "$5" >"$control"
read -r values <"$control"
printf "numid=1,iface=MIXER,%s\\n  ; type=BOOLEAN,access=rw------,values=1\\n  : values=%s\\n" "$4" "$values"
"""


def hdmi(card):
    return {"name": f"vc4-hdmi-{card}: MAI PCM (hw:{card},0)", "inputs": 0, "outputs": 8, "iec958": True}


@pytest.fixture
def world(tmp_path, monkeypatch):
    monkeypatch.setenv("ALSA_PCM_CARD", "0")
    library = str(FAULTY / "sounddevice.py")
    monkeypatch.setattr(portaudio, "_load", lambda: SimpleNamespace(**runpy.run_path(library)))
    return World(tmp_path, monkeypatch)


@pytest.fixture
def mixer(world, tmp_path, monkeypatch):
    """The HAT's controls, one file each, behind a stand-in for amixer."""
    world.plug(HAT)
    (tmp_path / "pcm").write_text(
        "00-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1\n"
        "03-00: bcm2835-i2s-wm8960-hifi wm8960-hifi-0 : wm8960-hifi-0 : playback 1 : capture 1\n"
    )
    monkeypatch.setattr(wm8960, "PCM_LIST", tmp_path / "pcm")
    (tmp_path / "amixer").write_text(AMIXER)
    (tmp_path / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (controls := tmp_path / "card3").mkdir()
    for name, value in AT_POWER_UP.items():
        (controls / name).write_text(value)
    return controls


def opened(role, wanted="", **options):
    return next(Stream(role, wanted, 22_050 if role == "speaker" else 16_000, **options)(None))


def test_a_speakerphone_plays_at_48_khz_though_it_reports_its_microphone_s_rate(world):
    world.plug(JABRA)
    assert (opened("speaker").rate, opened("microphone").rate) == (48_000, 16_000)


def test_a_speaker_without_48_khz_plays_at_a_rate_that_it_has(world):
    world.plug(usb(playback_rates=[44_100]))
    assert opened("speaker").rate == 44_100


def test_a_forced_rate_is_used_or_refused_and_never_replaced(world):
    world.plug(JABRA)
    assert opened("speaker", forced_rate=16_000).rate == 16_000
    with pytest.raises(CompanionError, match=r"no 16-bit sound at 44100 Hz\. Change speaker_rate"):
        opened("speaker", forced_rate=44_100)


@pytest.mark.parametrize(("ports", "wanted", "port"), [([0], "", 0), ([1], "", 1), ([0, 1], "hdmi-1", 1)])
def test_hdmi_is_opened_through_alsa_s_converter_for_the_right_port(world, ports, wanted, port):
    world.plug(*map(hdmi, ports))
    assert opened("speaker", wanted).name == f"vc4-hdmi-{port}: MAI PCM"
    assert (world.folder / "opened").read_text() == hdmi(port)["name"]


def test_a_format_that_is_refused_is_not_blamed_on_unplugging(world):
    world.plug(usb(playback_rates=[96_000]))
    with pytest.raises(CompanionError, match="takes no 16-bit sound at 48000, 44100") as refusal:
        opened("speaker")
    assert "unplugged" not in str(refusal.value)
    world.plug(usb(state="busy"))
    with pytest.raises(CompanionError, match=r"Device unavailable.*unplugged, or in use"):
        opened("speaker")


def test_a_respeaker_is_switched_on_when_it_is_opened_and_the_doctor_names_the_switches(mixer, capsys):
    before = system.mixer_state()
    opened("microphone")
    opened("speaker")
    assert [name for name, value in AT_POWER_UP.items() if (mixer / name).read_text() == value] == []
    system.check_mixer(report := Report(), before)
    out = capsys.readouterr().out
    assert "microphone: Left Input Mixer Boost Switch and Right Input Mixer Boost Switch: off until" in out
    assert "speaker: Left Output Mixer PCM Playback Switch and Right Output Mixer PCM" in out
    assert report.faults == 0


def test_a_respeaker_keeps_the_levels_and_the_mute_that_the_user_set(mixer):
    (mixer / "Speaker Playback Volume").write_text("90,90")
    opened("microphone")
    (mixer / "Capture Switch").write_text("off,off")
    opened("microphone")
    opened("speaker")
    assert (mixer / "Capture Switch").read_text() == "off,off"
    assert (mixer / "Speaker Playback Volume").read_text() == "90,90"


def test_switches_that_cannot_be_set_are_a_fault_with_the_commands(mixer, capsys):
    (mixer.parent / "amixer").unlink()
    before = system.mixer_state()
    assert opened("speaker").rate == 48_000
    system.check_mixer(report := Report(), before)
    assert "amixer -c 3 cset name='Left Output Mixer PCM Playback Switch' on" in capsys.readouterr().out
    assert report.faults == 2
