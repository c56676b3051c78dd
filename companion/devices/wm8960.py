"""The mixer of the WM8960, the codec on a version 1 ReSpeaker HAT, which powers up deaf and mute."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

PCM_LIST = Path("/proc/asound/pcm")


@dataclass(frozen=True)
class Route:
    """The way from the microphones, or to the speaker."""

    switches: tuple[str, ...]  # off at power-up; nobody turns them off on purpose
    levels: dict[str, str]  # muted or faint at power-up, and afterwards the user's to change


ROUTES = {
    "microphone": Route(
        ("Left Input Mixer Boost Switch", "Right Input Mixer Boost Switch"),
        {
            "Capture Switch": "on,on",
            "Left Input Boost Mixer LINPUT1 Volume": "3",  # +29 dB
            "Right Input Boost Mixer RINPUT1 Volume": "3",
        },
    ),
    "speaker": Route(
        ("Left Output Mixer PCM Playback Switch", "Right Output Mixer PCM Playback Switch"),
        {"Speaker Playback Volume": "121,121", "Headphone Playback Volume": "109,109"},  # 0 and -12 dB
    ),
}


def cards() -> list[int]:
    """The numbers of the sound cards that have this codec."""
    try:
        listed = PCM_LIST.read_text(errors="replace")
    except OSError:
        return []
    return sorted({int(number) for number in re.findall(r"(?im)^(\d+)-\d+:.*wm8960", listed)})


def switches_off(card: int, role: str) -> list[str]:
    """One that cannot be read counts as off."""
    return [name for name in ROUTES[role].switches if _values(card, name) != {"on"}]


def switch_on(role: str) -> None:
    """A route that is on already keeps its levels, so this never undoes a mute."""
    for card in cards():
        if off := switches_off(card, role):
            for name, value in ROUTES[role].levels.items():
                if _values(card, name) <= {"off", "0"}:
                    _amixer(card, "cset", f"name={name}", value)
            for name in off:
                _amixer(card, "cset", f"name={name}", "on")


def _values(card: int, name: str) -> set[str]:
    found = re.search(r": values=(\S+)", _amixer(card, "cget", f"name={name}"))
    return set(found[1].split(",")) if found else set()


def _amixer(card: int, *words: str) -> str:
    command = ["amixer", "-c", str(card), *words]
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=2).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""  # the doctor names the switches that stay off
