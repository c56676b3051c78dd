"""The games and the saved games, on the game master's page."""

from collections.abc import Iterator, Mapping

from companion.engine.command import Command
from companion.packs.pack import ANY_GAME
from companion.session.game import OpenGame
from companion.session.jobs import Catalogue, SaveFile, Summary
from companion.session.panels import Blank, Button, Buttons, CommandForm, Control, Listed, Listing, Panel


def panels(
    catalogue: Catalogue, summaries: Mapping[int, Summary], game: OpenGame, stopped: bool
) -> Iterator[Panel]:
    playing = game.pack.id if game.is_game and not game.over else None
    others = Buttons(
        [
            Button(Command("play", {"game": pack}), f"Play {title}")
            for pack, title in catalogue.titles.items()
            if pack != playing
        ]
        + ([] if playing == ANY_GAME else [Button(Command("start_session"), "Start a session of any game")])
    )
    if not (playing or stopped):
        yield Panel("now", "Games", [others])
    which_game = Blank("game", "Game", list(catalogue.titles.items()), game.pack.id)
    campaign = Buttons([Button(Command("new_campaign"))], minor=True)
    controls: list[Control] = [
        others,
        CommandForm("Start a new game", Command("new_game"), [which_game]),
        campaign,
    ]
    yield Panel("setup", "Games", controls)
    titles = {ANY_GAME: "The session", **catalogue.titles}
    files = [file for file in reversed(catalogue.saves) if file.number != game.number]
    rows = [_saved(file, titles.get(file.pack, file.pack), summaries.get(file.number)) for file in files]
    yield Panel("setup", "Saved games", [Listing(rows)])


def _saved(file: SaveFile, title: str, summary: Summary | None) -> Listed:
    where = "" if summary is None else summary.problem or ("Finished" if summary.over else summary.where)
    title = summary.title if summary and title == file.pack else title  # of a pack that is not installed
    this, name = {"number": file.number}, f"saved game {file.number}"
    doubt = f"Delete {name}, {title}, for good?"
    buttons = [
        Button(Command("resume_save", this), f"open {name}", "Open"),
        Button(Command("delete_save", this).confirm(), f"delete {name}", "Delete", confirm=doubt),
    ]
    return Listed(f"{file.number}. {title}", " · ".join(filter(None, [file.changed, where])), buttons)
