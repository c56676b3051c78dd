"""Checks of what a Raspberry Pi starts with switched off: a ReSpeaker's mixer, and the memory cgroup."""

from pathlib import Path

from companion.devices import wm8960
from companion.doctor.report import Report
from companion.signals.board import board_name

SWAPS = Path("/proc/swaps")
CONTROLLERS = Path("/sys/fs/cgroup/cgroup.controllers")


def mixer_state() -> dict[tuple[int, str], list[str]]:
    """The switches that are off, by card and role."""
    return {
        (card, role): wm8960.switches_off(card, role) for card in wm8960.cards() for role in wm8960.ROUTES
    }


def check_mixer(report: Report, before: dict[tuple[int, str], list[str]]) -> None:
    """`before` is from before the sound devices were opened, which should have switched everything on."""
    for (card, role), were_off in before.items():
        topic = f"ReSpeaker {role}"
        if off := wm8960.switches_off(card, role):
            commands = "".join(f"\n  amixer -c {card} cset name='{name}' on" for name in off)
            report.fault(topic, f"{' and '.join(off)}: off", f"With alsa-utils installed, run:{commands}")
        elif were_off:
            report.note(topic, f"{' and '.join(were_off)}: off until now, and switched on as in play")
        else:
            report.ok(topic, "its mixer is switched on")


def check_swap(report: Report) -> None:
    if not (board_name() and SWAPS.exists()):
        return
    swaps = len(SWAPS.read_bytes().splitlines()) > 1  # the first line is a heading
    if swaps and not (CONTROLLERS.exists() and b"memory" in CONTROLLERS.read_bytes().split()):
        text = "the memory cgroup is off, so what the microphone hears could be swapped to the card"
        report.note("Swap", text, "scripts/install switches it on. Restart the Pi afterwards.")
    else:
        report.ok("Swap", "the service is kept out of it")
