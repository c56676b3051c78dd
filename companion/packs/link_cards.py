"""Checks a pack's decks and tables, and fills them from their files."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from companion.engine import cards as playing
from companion.errors import FileError
from companion.files.document import suggest
from companion.files.forgiving import Place
from companion.games.plain.content import Deck, Ending, Section, Verbatim
from companion.games.plain.words import GAP, weights
from companion.packs.card_files import MOST_CARDS, SUFFIXES, Card, read_cards
from companion.packs.findings import Findings
from companion.packs.phrases import plain_words
from companion.packs.spoken import Spoken

_OTHER_FILES = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".rtf", ".pdf")


class CardLinker:
    def __init__(self, findings: Findings, spoken: Spoken, steps: Collection[str]) -> None:
        self._findings, self._spoken, self._steps = findings, spoken, steps
        self._folder = findings.document.path.parent

    def deck(self, deck: Deck, place: Place) -> Deck:
        findings, whole = self._findings, self._findings.document.is_whole(*place)
        before = len(findings.mistakes)
        sections = self._sections(Section(deck.cards, deck.in_order), place)
        if deck.playing_cards:
            standard = tuple(f"The {playing.name(card)}" for card in playing.DECK)
            first = sections[0] if sections else Section((), deck.in_order)
            sections[:1] = [replace(first, cards=standard + first.cards)]
        if sections and deck.sections:
            findings.mistake("a deck has cards or sections, not both; move the cards into a section", place)
        for number, section in enumerate(deck.sections):
            at = (*place, "sections", number)
            if not section.cards and findings.document.is_whole(*at):
                findings.mistake("a section needs cards", at)
            sections += self._sections(replace(section, in_order=section.in_order or deck.in_order), at)
        count = sum(section.take or len(section.cards) for section in sections)
        whole = whole and len(findings.mistakes) == before
        if not count and whole:
            findings.mistake("a deck needs cards, or 'playing_cards: yes'", place)
        limited = not any(isinstance(card, Verbatim) for card in deck.cards)
        if limited and sum(len(section.cards) for section in sections) > MOST_CARDS:
            findings.mistake(f"holds more than the limit of {MOST_CARDS:,} cards", place)
        if count == 1 and sections[0].cards[0].count(",") > 1:
            findings.warn(
                "this is one card; put each card on a line of its own, after a dash", (*place, "cards")
            )
        ending = deck.ending and self._ending(deck.ending, count if whole else None, (*place, "ending"))
        if ending and any(ending.card in section.cards for section in sections):
            findings.mistake(
                "the ending is also among the other cards; take it out of those", (*place, "ending")
            )
        return replace(deck, cards=(), sections=tuple(sections), ending=ending)

    def _ending(self, ending: Ending, others: int | None, place: Place) -> Ending:
        findings = self._findings
        if others and not 1 <= ending.among_the_last <= max(others + 1, Ending.among_the_last):
            findings.mistake(
                f"among_the_last must be from 1 to {others + 1}, the size of the deck",
                (*place, "among_the_last"),
            )
        return Ending(
            self._written(ending.card, (*place, "card")),
            min(ending.among_the_last, (others or 0) + 1),
            ending.go_to and findings.link("step", ending.go_to, self._steps, (*place, "go_to")),
        )

    def _sections(self, section: Section, place: Place) -> list[Section]:
        """One, or as many as its file has."""
        at, parts = (*place, "cards"), dict[str, list[str]]()
        if path := self._file(section.cards, at):
            for card in self._read(path):
                parts.setdefault(plain_words(card.section), []).extend([card.text] * card.copies)
        elif section.cards and not _names_a_file(section.cards):
            parts[""] = [self._written(card, (*at, number)) for number, card in enumerate(section.cards)]
        fewest = min(map(len, parts.values()), default=0)
        if section.take is not None and parts and not 1 <= section.take <= fewest:
            self._findings.mistake(f"take must be from 1 to {fewest}, the number of cards", (*place, "take"))
        return [replace(section, cards=tuple(cards)) for cards in parts.values()]

    def _written(self, card: str, place: Place) -> str:
        findings = self._findings
        if not card.strip() and findings.document.is_whole(*place):
            findings.mistake("cards must not be empty; put quotes round one that starts with #", place)
        self._spoken.note_pauses(card, lambda cause: findings.warn(cause, place))
        if gap := GAP.search(card):
            findings.warn(f"'{gap[0]}' is spoken as it stands; a card cannot hold a table or a name", place)
        if re.fullmatch(r"[\w-]+\.(?:txt|csv)", card.strip()) and len(place) > 3 and place[-1] != 0:
            findings.warn(f"'{card}' is spoken as it stands; give each file a section of its own", place)
        return " ".join(card.split())

    def table(self, table: tuple[str, ...] | dict[str, int], place: Place) -> dict[str, int]:
        findings, entries = self._findings, Counter[str]()
        if isinstance(table, tuple) and _names_a_file(table):
            path = self._file(table, place)
            for card in self._read(path) if path else ():

                def mistake(cause: str, line: int = card.line) -> None:
                    findings.mistakes.append(FileError(path or "", cause, line))

                entries[self._spoken.with_gaps(card.text, mistake)] += card.copies
            return dict(entries)
        for text, weight in weights(table).items():
            at = (*place, text if isinstance(table, dict) else table.index(text))
            if (weight < 1 or not text.strip()) and findings.document.is_whole(*at):
                findings.mistake("a table's entry needs words, and a weight of 1 or more if it has one", at)
            entries[self._spoken.words(" ".join(text.split()), at)] += weight
        if not table and findings.document.is_whole(*place):
            findings.mistake("a table needs entries, each on a line of its own after a dash", place)
        return dict(entries)

    def _file(self, cards: Sequence[str], place: Place) -> Path | None:
        try:
            return card_file(self._folder, cards)
        except ValueError as error:
            self._findings.mistake(str(error), place)
            return None

    def _read(self, path: Path) -> list[Card]:
        findings = self._findings
        try:
            cards, mistakes = read_cards(path)
            if sum(card.copies for card in cards) > 100 * MOST_CARDS:
                raise FileError(
                    path, f"its copies or weights add up to more than the limit of {100 * MOST_CARDS:,}"
                )
        except FileError as error:
            cards, mistakes = [], [error]
        findings.mistakes += mistakes
        for card in cards:

            def warn(cause: str, line: int = card.line) -> None:
                findings.warnings.append(FileError(path, cause, line))

            self._spoken.note_pauses(card.text, warn)
        return cards


def card_file(folder: Path, cards: Sequence[str]) -> Path | None:
    """None if these are the cards themselves. Raises ValueError if they name a file that will not do."""
    if not _names_a_file(cards):
        return None
    name = PurePosixPath(cards[0].strip().replace("\\", "/"))
    if name.suffix.lower() in _OTHER_FILES:
        raise ValueError(f"cards cannot be read from '{name}'; save it as CSV or as plain text")
    here = {
        path.relative_to(folder).as_posix().casefold(): path
        for path in (*folder.glob("*"), *folder.glob("*/*"))
        if path.suffix.lower() in SUFFIXES and path.is_file()
    }
    if (path := here.get(str(name).casefold())) is None:
        hint = f"; {suggest(str(name), list(here))}" if here else ""
        raise ValueError(f"there is no file '{name}' in the pack's folder{hint}")
    if path.parent.name == "readings" or not path.resolve().is_relative_to(folder.resolve()):
        raise ValueError(f"'{name}' must lie in the pack's folder, and not in readings/")
    return path


def _names_a_file(cards: Sequence[str]) -> bool:
    alone = len(cards) == 1 and not isinstance(cards[0], Verbatim)
    return alone and cards[0].strip().lower().endswith((*SUFFIXES, *_OTHER_FILES))
