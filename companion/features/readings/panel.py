"""The readings, on the game master's page."""

from collections.abc import Iterator, Sequence

from companion.engine.command import Command
from companion.readings.reading import Reading
from companion.session.inputs import Playback
from companion.session.panels import Blank, Button, Buttons, CommandForm, Panel, SettingChoice

_READERS = (("companion", "The companion"), ("players", "The players"))


def playing(available: Sequence[Reading], playback: Playback, meditating: bool) -> Iterator[Panel]:
    intents = ["go_on" if playback.paused else "pause", "skip", "start_over"] if playback.reading else []
    intents += ["bring_back"] if meditating else []
    buttons = [Button(Command(intent), lasting=True) for intent in intents]
    yield Panel("now", "Reading", [Buttons(buttons, "Reading", minor=True)])
    if texts := [(each.id, each.title) for each in available if not each.missing]:
        form = CommandForm("Read it aloud", Command("read"), [Blank("reading", "Text", texts)], lasting=True)
        yield Panel("more", "Timers and readings", [form])


def who_reads() -> Panel:
    kinds = ("facts", "poems", "meditations")
    return Panel(
        "setup", "Who reads", [SettingChoice(k.capitalize(), _READERS, [f"readers.{k}"]) for k in kinds]
    )
