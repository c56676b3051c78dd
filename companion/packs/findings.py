"""The mistakes and the warnings in one pack, gathered as it is read."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from companion.errors import FileError
from companion.files.document import suggest
from companion.files.forgiving import ForgivingDocument, Place
from companion.packs.phrases import plain_words

LONGEST_NAME = 80
_MOST_SUGGESTIONS = 200  # each costs a comparison with every name


class BrokenPack(FileError):
    """It reads as the first of its mistakes."""

    def __init__(self, mistakes: Sequence[FileError], warnings: Sequence[FileError] = ()) -> None:
        first, more = mistakes[0], len(mistakes) - 1
        rest = f" (and {more} more; `companion pack check` lists them)" if more else ""
        super().__init__(first.path, first.cause + rest, first.line)
        self.mistakes, self.warnings = mistakes, warnings

    def __reduce__(self) -> tuple[Any, ...]:
        return BrokenPack, (self.mistakes, self.warnings)


def in_order(found: Iterable[FileError]) -> list[FileError]:
    """Each once, though an alias may have led to it twice."""
    distinct = {str(each): each for each in found}
    return sorted(distinct.values(), key=lambda each: (str(each.path), each.line or 0))


class Findings:
    def __init__(self, document: ForgivingDocument) -> None:
        self.document = document
        self.mistakes: list[FileError] = document.mistakes
        self.warnings: list[FileError] = []
        self._names: dict[tuple[str, ...], dict[str, str]] = {}

    def mistake(self, cause: str, place: Place) -> None:
        self.mistakes.append(self.document.error(cause, *place))

    def warn(self, cause: str, place: Place) -> None:
        self.warnings.append(self.document.error(cause, *place))

    def link(self, kind: str, name: str, known: Collection[str], place: Place) -> str:
        """The name as the thing itself is spelled, so that capitals do not matter. Empty if there is none."""
        if (key := tuple(known)) not in self._names:
            self._names[key] = {plain_words(each): each for each in key[::-1]}
        if (found := self._names[key].get(plain_words(name))) is None:
            if self.document.is_whole(*place):
                few = len(self.mistakes) < _MOST_SUGGESTIONS
                hint = f"; {suggest(name, [each for each in known if each])}" if few else ""
                self.mistake(f"there is no {kind} '{name}'{hint}", place)
            return ""
        return found

    def link_all(
        self, kind: str, names: Iterable[str], known: Collection[str], place: Place
    ) -> tuple[str, ...]:
        return tuple(
            filter(None, (self.link(kind, name, known, (*place, n)) for n, name in enumerate(names)))
        )

    def check_distinct(self, kind: str, names: Iterable[tuple[str, Place]]) -> None:
        seen: set[str] = set()
        for name, place in names:
            if not plain_words(name) or len(name) > LONGEST_NAME:
                if name or self.document.is_whole(*place):
                    self.mistake(
                        f"a {kind} needs a name of words, at most {LONGEST_NAME} characters long", place
                    )
            elif plain_words(name) in seen:
                self.mistake(f"two {kind}s are called '{name}'; give each its own name", place)
            seen.add(plain_words(name))

    def raise_mistakes(self) -> None:
        if self.mistakes:
            raise BrokenPack(in_order(self.mistakes), in_order(self.warnings))
