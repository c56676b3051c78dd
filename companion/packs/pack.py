"""Finds a pack and loads it: its phrases, its replies, and the game that its content describes."""

import dataclasses
import importlib
import typing
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import Any

from companion import paths
from companion.engine.game import Game, Start, Vocabulary
from companion.engine.response import Turn
from companion.errors import CompanionError, FileError
from companion.files.document import Document, suggest
from companion.files.parsed import kept_between_runs
from companion.games.idle import AnyGame, Idle
from companion.packs.phrases import Phrasebook, plain_words
from companion.packs.replies import Replies
from companion.readings.names import name_key
from companion.readings.reading import Reading

FORMAT = 2  # the newest
HEADER = "pack.yaml"
IDLE = "none"
ANY_GAME = "any-game"
# Shipped games whose rules are Python. Every other pack is run by the plain rules.
_RULES = {"cold-soldier": "companion.games.cold_soldier", "dulce": "companion.games.dulce"}


@dataclass(frozen=True)
class Header:
    title: str
    credit: str = ""
    names: tuple[str, ...] = ()  # other names to ask for it by


@dataclass(frozen=True)
class Pack:
    id: str
    folder: Path
    header: Header
    game: Game[Any]
    phrases: Phrasebook  # with those that every game shares
    phrases_in_play: Phrasebook  # where a shared phrase gives way to the game's own
    replies: Replies
    warnings: tuple[FileError, ...] = ()  # of what is allowed, but may not be meant
    # Folders that hold its readings, those of every pack included.
    reading_folders: tuple[Path, ...] = field(init=False)

    def __post_init__(self) -> None:
        shared = (paths.shipped("content", "common"), paths.shipped("content", "meditations"))
        object.__setattr__(self, "reading_folders", tuple(dict.fromkeys((self.folder, *shared))))

    @property
    def example_files(self) -> tuple[Path, ...]:
        """Other ways to say its phrases: those of every table, then those of its rules."""
        rules = () if self.id in (IDLE, ANY_GAME) else (self.id if self.id in _RULES else "plain",)
        folders = (paths.shipped("content", name) for name in ("common", *rules))
        return tuple(path for folder in folders for path in sorted(folder.glob("**/examples.yaml")))


@cache
@kept_between_runs
def common_phrases() -> Phrasebook:
    """Those of every feature and every tool."""
    shared, *others = paths.common("phrases.yaml")
    book = Phrasebook.load(shared)
    for path in others:
        book = Phrasebook.load(path, book)
    return book


@cache
@kept_between_runs
def common_replies() -> Replies:
    return reduce(or_, map(Replies.load, paths.common("replies.yaml")))


def own_folder() -> Path:
    return paths.data_dir() / "packs"


def installed() -> dict[str, Path]:
    """The games by id: the shipped ones, and those in the data folder's packs/."""
    found: dict[str, Path] = {}
    for root in (paths.shipped("content"), own_folder()):
        for header in sorted(root.glob(f"*/{HEADER}")):
            found.setdefault(header.parent.name, header.parent)
    return found


def find(name: str) -> Path:
    """The folder of a pack, from its id, its title or its path."""
    games = installed()
    if name in games:
        return games[name]
    path = Path(name)
    with suppress(RuntimeError):  # there is no such user
        path = path.expanduser()
    if path.name == HEADER or (path / HEADER).exists():
        return (path.parent if path.name == HEADER else path).resolve()
    for pack_id, folder in games.items():
        if plain_words(name) in map(plain_words, (pack_id, *spoken_names(folder))):
            return folder
    if path.is_dir():
        raise FileError(path, f"is not a pack: it holds no {HEADER}")
    raise CompanionError(f"there is no game called '{name}'; {suggest(name, list(games))}")


@kept_between_runs
def read_header(folder: Path) -> Header:
    """The pack's names, whatever else its pack.yaml holds."""
    document = Document(folder / HEADER)
    given = document.read(dict[str, Any])
    for required in ("format", "title"):
        if not given.get(required):
            raise document.error(f"lacks '{required}'")
    if not 1 <= (version := document.read(int, "format")) <= FORMAT:
        raise document.error(f"is format {version}, and this companion reads formats 1 to {FORMAT}", "format")
    credit, names = document.read(str, "credit"), document.read(tuple[str, ...], "names")
    return Header(document.read(str, "title"), credit, names)


def spoken_names(folder: Path) -> tuple[str, ...]:
    try:
        header = read_header(folder)
    except FileError:
        # A broken pack must not take the others with it. Playing it by its id names the fault.
        return (folder.name,)
    return (header.title, *header.names)


def load(name: str | Path) -> Pack:
    if name == ANY_GAME and name not in installed():
        return any_game()
    folder = name if isinstance(name, Path) else find(name)
    if folder.name in _RULES and folder == paths.shipped("content", folder.name):
        rules = importlib.import_module(_RULES[folder.name])
        game = rules.build(_read_content(folder, rules.Content))
        phrases = _shipped_phrases(folder, _intents(game))
        replies = common_replies() | Replies.load(folder / "replies.yaml")
        return Pack(folder.name, folder, read_header(folder), game, *phrases, replies)
    if folder.name in (*_RULES, IDLE):
        # Saves go by the folder's name, and these would be played by the wrong rules.
        raise FileError(folder, f"the name '{folder.name}' is taken; give the folder another")
    from companion.packs import plain

    loaded = plain.load(folder, common_phrases(), FORMAT)
    content, replies = loaded.game.content, common_replies() | loaded.replies
    header = Header(content.title, content.credit, content.names)
    phrases = loaded.phrases, loaded.phrases.giving_way_to(_intents(loaded.game))
    return Pack(folder.name, folder, header, loaded.game, *phrases, replies, tuple(loaded.warnings))


def _intents(game: Game[Any]) -> list[str]:
    return [*game.moves, *game.queries]


@kept_between_runs
def _shipped_phrases(folder: Path, own: list[str]) -> tuple[Phrasebook, Phrasebook]:
    phrases = Phrasebook.load(folder / "phrases.yaml", common_phrases())
    return phrases, phrases.giving_way_to(own)


def idle() -> Pack:
    """What is in play when no game is."""
    folder = paths.shipped("content", "common")
    return Pack(IDLE, folder, Header("No game"), Idle(), common_phrases(), common_phrases(), common_replies())


def any_game() -> Pack:
    """A session of a game that has no pack."""
    return dataclasses.replace(idle(), id=ANY_GAME, header=Header("The session"), game=AnyGame())


def _read_content(folder: Path, wanted: type[Any]) -> Any:
    """Each field of a game's Content is the YAML file of that name. `own_x` is the user's x.yaml."""
    hints, values = typing.get_type_hints(wanted), {}
    for name in (each.name for each in dataclasses.fields(wanted)):
        if not name.startswith("own_"):
            values[name] = _read(folder / f"{name}.yaml", hints[name])
        elif (own := paths.data_dir() / folder.name / f"{name.removeprefix('own_')}.yaml").exists():
            values[name] = _read(own, hints[name])
    return wanted(**values)


@kept_between_runs
def _read(path: Path, wanted: type[Any]) -> Any:
    return Document(path).read(wanted)


def table_vocabulary(readings: Iterable[Reading]) -> Vocabulary:
    """The names of games and readings, for the phrases that every table shares."""
    named = [(name, reading) for reading in readings for name in reading.names]
    # The user's "Body Scan" is meant by "the body scan" too, unless only a meditation will do.
    own = {name_key(name): reading for name, reading in named if reading.id.startswith("own-")}
    named += [
        (name, own[key])
        for name, each in named
        if not each.id.startswith("own-") and (key := name_key(name)) in own
    ]
    named.sort(key=lambda pair: pair[0] in pair[1].names and pair[1].id.startswith("own-"))
    return {
        "game": {name: pack_id for pack_id, folder in installed().items() for name in spoken_names(folder)},
        "reading": {name: reading.id for name, reading in named},
        "meditation": {name: reading.id for name, reading in named if reading.kind == "meditation"},
    }


def phrases_for(name: str) -> Phrasebook:
    """All that a new game of this pack listens for, names and readings included."""
    from companion.readings.library import Library

    pack = load(name)
    state = pack.game.begin(Start(Turn(0), pack.game.house_rules_type()))
    vocabulary = table_vocabulary(Library(pack.reading_folders).all())
    return pack.phrases.with_vocabulary({**vocabulary, **pack.game.vocabulary(state)})
