"""The timers, on the game master's page."""

from collections.abc import Iterator, Sequence

from companion.engine.command import Command
from companion.engine.timers import Timer
from companion.session.panels import Blank, Button, Buttons, CommandForm, Panel

_MINUTES_OFFERED = (1, 2, 3, 5, 8, 10, 12, 15, 20, 30, 45, 60)


def panels(timers: Sequence[Timer]) -> Iterator[Panel]:
    # A command can name a timer, or else reaches the newest.
    yield Panel("now", "Timers", [_controls(each) for each in timers if each.name or each is timers[-1]])
    minutes = Blank("minutes", "Minutes", [(each, str(each)) for each in _MINUTES_OFFERED], 5)
    start = CommandForm("Start a timer", Command("start_timer"), [minutes], lasting=True)
    yield Panel("more", "Timers and readings", [start])


def _controls(timer: Timer) -> Buttons:
    slots = {"timer": timer.name} if timer.name else {}
    name = f"{timer.name} timer" if timer.name else "timer"
    verb = "pause" if timer.running or timer.waiting else "resume"
    buttons = [
        Button(Command(f"{verb}_timer", slots), f"{verb} the {name}", verb.capitalize(), lasting=True),
        Button(
            Command("add_time", {**slots, "minutes": 1}),
            f"add a minute to the {name}",
            "Add a minute",
            lasting=True,
        ),
        Button(Command("cancel_timer", slots), f"cancel the {name}", "Cancel", lasting=True),
    ]
    return Buttons(buttons, f"The {name}", minor=True)
