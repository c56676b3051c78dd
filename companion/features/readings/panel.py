"""The readings, on the game master's page."""

from collections.abc import Iterator, Sequence

from companion.engine.command import Command
from companion.readings.reading import Reading
from companion.session.game import OpenGame
from companion.session.panels import Blank, Button, Buttons, CommandForm, Panel, SettingChoice

_READERS = (("companion", "The companion"), ("players", "The players"))


def on_offer(available: Sequence[Reading]) -> Iterator[Panel]:
    if texts := [(each.id, each.title) for each in available if not each.missing]:
        form = CommandForm("Read it aloud", Command("read"), [Blank("reading", "Text", texts)], lasting=True)
        yield Panel("more", "Read a text", [form])


def for_the_players(game: OpenGame, something_waits: bool) -> Iterator[Panel]:
    """The choice of who reads is offered once, before the first move."""
    if something_waits:
        yield Panel("now", "Reading", [Buttons([Button(Command("reading_done"), lasting=True)])])
    if game.untouched and game.is_game:
        own = {f"{each.kind}s" for each in game.texts.readings.values() if each.id in game.texts.of_the_pack}
        choices = [_reader(kind, f"Who reads the {kind}") for kind in ("facts", "poems") if kind in own]
        yield Panel("now", "Who reads", choices)


def who_reads() -> Panel:
    return Panel("setup", "Who reads", [_reader(kind, kind) for kind in ("facts", "poems", "meditations")])


def _reader(kind: str, label: str) -> SettingChoice:
    return SettingChoice(label.capitalize(), _READERS, [f"readers.{kind}"])
