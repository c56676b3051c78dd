"""The lines of a text gathered into blocks of words, each with the marks that follow it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import accumulate

from companion.files.extract import LeftOut
from companion.readings.asides import HEADING, LIST_MARK, NUMBERED, RULE, without_asides
from companion.readings.labels import first_word
from companion.readings.layout import ends_sentence
from companion.readings.markdown import without_marks
from companion.readings.marks import Bells, Count, Pause, Repeat, Sound, understand
from companion.readings.names import letters_in, plain_words
from companion.readings.notation import Notation, Piece, scan
from companion.readings.rows import Aside

MAX_CHARACTERS = 100_000


@dataclass
class Block:
    lines: list[str] = field(default_factory=list)
    sound: str | None = None
    bells: int = 0
    silence: float = 0
    fixed: bool | None = None
    asides: tuple[tuple[int, LeftOut], ...] = ()  # each after so many of the lines
    starts_section: bool = False
    way_back: bool = False
    paragraph: int = 0  # blocks that no empty line parts share a number

    @property
    def marked(self) -> bool:
        return bool(self.silence or self.bells or self.sound is not None)


class Blocks:
    """Raises ValueError for a mark that asks for too much."""

    def __init__(self, lines: list[str], notation: Notation, markdown: bool, chosen: Collection[str]) -> None:
        self.all = [Block()]
        self.asides: list[Aside] = []
        self._notation, self._markdown = notation, markdown
        self._ahead: tuple[int, Repeat] | None = None  # with the first block to repeat
        self._repeated_to = 0
        self._room = MAX_CHARACTERS
        self._in_list = False
        above = ""
        for line in without_asides(lines, notation, chosen):
            if isinstance(line, LeftOut):
                self._add(line)
            else:
                self._notation = Notation.EXACT if line in chosen else notation
                self._take(line.lstrip("> ") if markdown else line, above)
                above = line
        self._end_paragraph()
        letters = 0
        for block in self.all:
            words = without_marks("\n".join(block.lines)).split("\n") if markdown else block.lines
            before = list(accumulate(map(letters_in, words), initial=letters))
            after_marks = 0.5 if block.lines or not block.marked else 0
            for count, each in block.asides:
                place = before[min(count, len(words))] if count else letters + after_marks
                self.asides.append(
                    Aside(place, LeftOut(" ".join(each.text.replace("**", "").split()), each.why))
                )
            block.lines, letters = [" ".join(line.split()) for line in words if letters_in(line)], before[-1]

    def _take(self, line: str, above: str) -> None:
        heading = HEADING.fullmatch(line)
        if heading and plain_words(heading[1]) in ("way back", "the way back"):
            self._end_paragraph()
            self.all.append(Block(way_back=True, paragraph=self.all[-1].paragraph))
        elif heading or RULE.fullmatch(line):
            self._end_paragraph()
            self._open().starts_section = True
            if heading:
                self._heading(heading[1])
        elif not line:
            self._end_paragraph()
        else:
            pieces = scan(line, self._notation)
            if isinstance(pieces[0] if pieces else None, str) and (mark := self._list_mark(line, above)):
                self._open()
                pieces, self._in_list = scan(line[mark.end() :], self._notation), True
            for piece in pieces:
                self._add(piece)

    def _list_mark(self, line: str, above: str) -> re.Match[str] | None:
        """A number that wrapping has put at the start of a line is none."""
        may_start = self._in_list or not above or ends_sentence(above) or above[-1] in ":)]*"
        return LIST_MARK.match(line) or (NUMBERED.match(line) if self._notation and may_start else None)

    def _heading(self, words: str) -> None:
        if not self._notation:
            self._add(words)
            self._end_paragraph()
            return
        # "Silent sitting (10 min)" is all that a script may say of those minutes.
        timed = re.search(r"(?i)^(?=.*(?:silen|pause|bell))(?:.*\d|\W*(?:pause|ring))", words)
        marks = understand(NUMBERED.sub("", words, 1)) if timed and self._notation == Notation.SCRIPT else ()
        self._add(LeftOut(words, "a heading"))
        for mark in marks:
            if isinstance(mark, Bells) or (isinstance(mark, Pause) and not mark.doubt):
                self._add(mark)

    def _open(self) -> Block:
        last = self.all[-1]
        if last.lines or last.marked:
            self.all.append(Block(way_back=last.way_back, paragraph=last.paragraph))
        return self.all[-1]

    def _end_paragraph(self) -> None:
        if self._ahead and any(block.lines for block in self.all[self._ahead[0] :]):
            ahead, self._ahead = self._ahead, None
            self._repeat(*ahead)
        self._open().paragraph += 1
        self._in_list = False

    def _add(self, piece: Piece) -> None:
        last = self.all[-1]
        match piece:
            case LeftOut() if piece.text.strip():
                last = self._open() if last.marked else last
                last.asides += ((len(last.lines), piece),)
            case str() if piece.strip():
                (self._open() if last.marked else last).lines.append(piece.strip())
            case Count(words):
                self._spend(len(words))
                self._add(words)
            case Pause(seconds, fixed=fixed):
                last = self._open() if last.silence and last.fixed != fixed else last
                last.silence, last.fixed = last.silence + seconds, fixed
            case Bells(strokes):
                (self._open() if last.silence else last).bells += strokes
            case Sound(name):
                (self._open() if last.marked else last).sound = name
            case Repeat(ahead=ahead):
                start = self._start_of_repeat()
                if ahead or start is None or self._last_words().endswith(":"):
                    self._open()
                    self._ahead = len(self.all) - 1, piece
                else:
                    self._repeat(start, piece)

    def _last_words(self) -> str:
        return next((block.lines[-1] for block in reversed(self.all) if block.lines), "")

    def _start_of_repeat(self) -> int | None:
        """The last paragraph with words, less what leads into it, and any before that open as it does."""
        worded = [at for at in range(self._repeated_to, len(self.all)) if self.all[at].lines]
        if not worded:
            return None
        start = worded.pop()
        while worded:
            block, above = self.all[start], self.all[worded[-1]]
            alike = (
                first_word(above.lines[0]) == first_word(block.lines[0]) and len(" ".join(above.lines)) < 80
            )
            if above.paragraph != block.paragraph and (not alike or len(block.lines) > 1):
                break
            if above.lines[-1].endswith(":"):
                break
            start = worded.pop()
        block = self.all[start]
        lead, colon, rest = "\n".join(block.lines).partition(":")
        if colon and rest[:1].isspace():
            self.all.insert(
                start, replace(block, lines=f"{lead}:".split("\n"), sound=None, bells=0, silence=0)
            )
            block.lines, block.starts_section, block.asides = rest.strip().split("\n"), False, ()
            return start + 1
        return start

    def _repeat(self, start: int, repeat: Repeat) -> None:
        blocks, times = self.all[start:], repeat.times
        self._spend((times - 1) * sum(len(" ".join(block.lines)) + 10 for block in blocks))
        once = [replace(block, starts_section=False, asides=()) for block in blocks]
        for _ in range(times - 1):
            self.all[-1].silence += repeat.between
            self.all += map(replace, once)
        self._repeated_to = len(self.all)
        self.all.append(Block(way_back=blocks[-1].way_back, paragraph=blocks[-1].paragraph))

    def _spend(self, characters: int) -> None:
        self._room -= characters
        if self._room < 0:
            raise ValueError(f"its repeats and counts pass the limit of {MAX_CHARACTERS:,} characters")
