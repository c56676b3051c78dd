"""The game on the table, as a value. A move gives a new one, so any thread may read the old."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import msgspec

from companion.engine import play as engine
from companion.engine.command import Command
from companion.engine.game import Status, Vocabulary
from companion.engine.journal import Entry, MemoryJournal
from companion.engine.lines import Either, Line
from companion.engine.play import Play
from companion.engine.view import Audience, Text
from companion.errors import CompanionError
from companion.games.idle import AnyGame
from companion.packs.pack import Pack
from companion.packs.phrases import Phrasebook, capitalised
from companion.readings.reading import Reading
from companion.session.wording import agreeing, as_said
from companion.tools.tool import all_tools, names_on

T = TypeVar("T")

BETWEEN_GAMES = 0  # the number of the save that holds no game
STOP = Command("stop_the_game")
WAYS_OUT = (Command("resume"), Command("drop_scene"), Command("end_evening"))
_MOST_PHRASES_SPOKEN = 6


@dataclass(frozen=True)
class Texts:
    readings: Mapping[str, Reading] = field(default_factory=dict)  # by id
    private: Mapping[str, str] = field(default_factory=dict)  # never read aloud, so they are no Readings
    of_the_pack: frozenset[str] = frozenset()  # as against those that every table has
    vocabulary: Vocabulary = field(default_factory=dict)  # the names of the games and readings
    problems: Sequence[CompanionError | OSError] = ()  # the files that could not be read

    def reading(self, reading_id: str) -> Reading:
        if reading_id not in self.readings:
            raise CompanionError(f"there is no reading '{reading_id}'")
        return self.readings[reading_id]

    def private_text(self, text_id: str) -> str:
        return self.private[text_id] if text_id in self.private else as_paragraphs(self.reading(text_id))


@dataclass(frozen=True, eq=False)
class OpenGame:
    pack: Pack
    number: int
    entries: Sequence[Entry]
    play: Play[Any]
    kept: Mapping[str, Any] = field(default_factory=dict)  # what its save held beside the moves, on opening
    texts: Texts = field(default_factory=Texts)
    ended: bool = False  # by "end the evening", wherever the game stood
    on_disk: bool = True

    @classmethod
    def of(cls, pack: Pack, number: int, entries: Sequence[Entry], kept: Mapping[str, Any]) -> "OpenGame":
        all_tools()  # each says what it keeps on the tabletop as it is loaded
        journal = _journal(entries)
        return cls(
            pack, number, journal.entries, Play(pack.game, journal), kept, ended=bool(kept.get("ended"))
        )

    @classmethod
    def in_memory(
        cls,
        pack: Pack,
        *,
        number: int = BETWEEN_GAMES,
        seed: int = 0,
        house_rules: Any = None,
        carryover: Any = None,
    ) -> "OpenGame":
        """A new game that is never saved."""
        journal = MemoryJournal()
        engine.start(pack.game, journal, seed, house_rules, carryover)
        return replace(cls.of(pack, number, journal.entries, {}), on_disk=False)

    def after(self, change: Callable[[Play[Any]], T]) -> tuple["OpenGame", T]:
        """The game after a move, an undo or a redo, and what that returned."""
        journal = _journal(self.entries)
        play = self.play.on(journal, _Namer(self.pack, self.phrases))
        result = change(play)
        return replace(self, entries=journal.entries, play=play), result

    def kept_as(self, name: str, wanted: type[T], default: T) -> T:
        try:
            return msgspec.convert(self.kept.get(name), wanted)
        except msgspec.ValidationError:
            return default

    @property
    def is_game(self) -> bool:
        return self.number != BETWEEN_GAMES

    @property
    def is_session(self) -> bool:
        """Of a game that has no pack."""
        return isinstance(self.pack.game, AnyGame)

    @property
    def title(self) -> str:
        return self.pack.header.title

    @property
    def status(self) -> Status:
        return self.play.status

    @property
    def over(self) -> bool:
        return self.ended or self.status.over

    @property
    def untouched(self) -> bool:
        """Whether beginning it again would lose nothing."""
        kept = (key for things in self.play.tabletop.kept.values() for key in things)
        return self.play.revision == 1 and not any(key > 0 for key in kept)

    @cached_property
    def phrases(self) -> Phrasebook:
        vocabulary = {
            **self.texts.vocabulary,
            **names_on(self.play.tabletop),
            **self.pack.game.vocabulary(self.play.state),
        }
        return with_vocabulary(self.pack.phrases_in_play, vocabulary)

    def is_secret(self, command: Command) -> bool:
        move = self.pack.game.moves.get(command.intent)
        return move is not None and move.secret

    def legal(self) -> list[Command]:
        return [] if self.over else self.play.legal()

    def words(self, text: Text) -> str:
        return text if isinstance(text, str) else self.pack.replies.render(text)

    def phrases_for(self, commands: Sequence[Command]) -> Either:
        """To be spoken. Where they are many, one of each kind stands for the rest."""
        commands = [command for command in commands if not self.is_secret(command)]
        if len(commands) > _MOST_PHRASES_SPOKEN:
            commands = list({command.intent: command for command in reversed(commands)}.values())[::-1]
        return Either([*map(self.with_capitals, self._phrases_for(commands)[:_MOST_PHRASES_SPOKEN])])

    def with_capitals(self, phrase: str) -> str:
        return capitalised(phrase, self._proper_names)

    @cached_property
    def _proper_names(self) -> list[str]:
        names = self.pack.game.view(self.play.state, Audience.TABLE).proper_names
        return [*map(self.pack.replies.fill, names), *(player.name for player in self.play.tabletop.order)]

    def state_line(self, stopped: bool, legal: Sequence[Command]) -> dict[str, Any]:
        return {
            "game": self.pack.id if self.is_game else None,
            "phase": "over" if self.over else self.status.phase,
            **self.status.extra,
            "moves": self.play.moves,
            "stopped": stopped,
            "legal": self._phrases_for(legal),
        }

    def _phrases_for(self, commands: Sequence[Command]) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self.phrases.phrase_for, commands))))


@dataclass(frozen=True)
class _Namer:
    pack: Pack
    phrases: Phrasebook

    def __call__(self, command: Command, label: Line | None) -> str:
        if label:
            return agreeing(self.pack.replies.fill(label))
        return as_said(command, self.phrases) or command.intent.replace("_", " ")


def carryover_key(pack: Pack) -> str:
    """The name under which what one game leaves to the next is remembered."""
    return f"keepsake.{pack.id}"


def as_paragraphs(reading: Reading) -> str:
    return "\n\n".join("\n".join(passage.lines) for passage in reading.passages)


def _journal(entries: Sequence[Entry]) -> MemoryJournal:
    journal = MemoryJournal()
    journal.append(*entries)
    return journal


def with_vocabulary(book: Phrasebook, vocabulary: Vocabulary) -> Phrasebook:
    """The same words give the very same book, which has already parsed its phrases."""
    return _with_vocabulary(book, tuple((name, tuple(words.items())) for name, words in vocabulary.items()))


@lru_cache(16)
def _with_vocabulary(
    book: Phrasebook, vocabulary: tuple[tuple[str, tuple[tuple[str, str | int], ...]], ...]
) -> Phrasebook:
    return book.with_vocabulary({name: dict(words) for name, words in vocabulary})
