"""The timers, on the game master's page."""

from collections.abc import Iterator, Sequence

from companion.engine.command import Command
from companion.engine.timers import Timer
from companion.session.panels import Blank, Button, CommandForm, Panel, TimerButtons


def panels(timers: Sequence[Timer]) -> Iterator[Panel]:
    yield Panel(
        "now", "Timers", [_controls(each) for each in sorted(timers, key=lambda timer: not timer.key)]
    )
    blanks = [
        Blank("length", "Length, such as 90s, 1h30 or ten minutes", value="5m", longest=40),
        Blank("timer", "Name, if you like", longest=40),
    ]
    yield Panel(
        "more", "A new timer", [CommandForm("Start a timer", Command("start_timer"), blanks, lasting=True)]
    )


def _controls(timer: Timer) -> TimerButtons:
    this, name = {"id": timer.id}, f"the {timer.name} timer" if timer.name else "the timer"
    verb = "pause" if timer.running or timer.waiting else "resume"
    doubt = "Cancel the scene's timer?" if timer.key else ""
    buttons = [
        Button(Command(f"{verb}_timer", this), f"{verb} {name}", verb.capitalize(), lasting=True),
        Button(Command("add_time", {**this, "minutes": 1}), f"+1 min to {name}", "+1 min", lasting=True),
        Button(Command("cancel_timer", this), f"cancel {name}", "Cancel", lasting=True, confirm=doubt),
    ]
    return TimerButtons(timer.id, name.capitalize(), buttons)
