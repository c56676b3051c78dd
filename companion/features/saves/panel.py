"""The games and the saved games, on the game master's page."""

from collections.abc import Iterator

from companion.engine.command import Command
from companion.session.game import OpenGame
from companion.session.jobs import Catalogue, SaveFile
from companion.session.panels import Blank, Button, Buttons, CommandForm, Control, Panel


def panels(catalogue: Catalogue, game: OpenGame, stopped: bool) -> Iterator[Panel]:
    playing = game.pack.id if game.is_game and not game.over else None
    others = Buttons(
        [
            Button(Command("play", {"game": pack}), f"Play {title}")
            for pack, title in catalogue.titles.items()
            if pack != playing
        ]
    )
    if not (playing or stopped):
        yield Panel("now", "Games", [others])
    which_game = Blank("game", "Game", list(catalogue.titles.items()), game.pack.id)
    controls: list[Control] = [others, CommandForm("Start a new game", Command("new_game"), [which_game])]
    files = [file for file in reversed(catalogue.saves) if file.number != game.number]
    if files:
        which_save = Blank("number", "Saved game", [(file.number, _label(file, catalogue)) for file in files])
        controls.append(CommandForm("Resume it", Command("resume_save"), [which_save]))
    yield Panel("setup", "Games", controls)


def _label(file: SaveFile, catalogue: Catalogue) -> str:
    return ", ".join(
        filter(None, [f"{file.number}. {catalogue.titles.get(file.pack, file.pack)}", file.changed])
    )
