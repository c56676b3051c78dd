"""Which phone holds which player's seat. It is no move, so an undo never unseats anyone."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from companion.engine.lines import Line, line
from companion.errors import FileError
from companion.files.text import write_atomically
from companion.screen.access import Access, Denied, page_folder

ASKING_SECONDS = 60
TURNED_DOWN_SECONDS = 60  # for how long a phone is shown that it did not get the seat
MOST_ASKING = 8

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Claim:
    game: str  # empty while the table has no such seat
    seat: str
    name: str


@dataclass(frozen=True)
class _Claims:
    format: Literal[1]
    by_phone: dict[str, _Claim]


@dataclass(frozen=True)
class Asking:
    """A phone that wants a seat which it may not simply take."""

    phone: str
    seat: str
    number: int  # on its screen and the game master's, to tell it from another
    until: float
    refused: bool = False


@dataclass(frozen=True)
class SeatingPlan:
    phones: Mapping[str, str]  # by seat
    asking: Sequence[Asking]
    turned_down: Sequence[Asking]  # lately refused, or left unanswered


def _lent(seat: str) -> str:
    """Stands for a phone."""
    return f"lent for {seat}"


class Seating:
    """A phone goes by its token's fingerprint. Any thread may call any method."""

    def __init__(
        self, access: Access, announce: Callable[[Line], object], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._access, self._announce, self._clock = access, announce, clock
        self._path, self._lock = page_folder() / "seats.json", threading.RLock()
        self._game, self._names = "", dict[str, str]()
        self._asking: Sequence[Asking] = ()
        self._claims = self._read()

    def follow(self, game: str, names: Mapping[str, str]) -> SeatingPlan:
        """Takes the seats now at the table. In one game a phone follows its seat, and to another its name."""
        with self._lock:
            if game != self._game:
                self._asking = ()
            self._game, self._names = game, dict(names)
            joined = self._access.table_phones()
            by_name = {name.casefold(): seat for seat, name in names.items()}
            claims: dict[str, _Claim] = {}
            for phone, old in sorted(self._claims.items(), key=lambda each: each[1].game != game):
                seat = old.seat if old.game == game else by_name.get(old.name.casefold(), "")
                new = _Claim(game, seat, names[seat]) if seat in names else _Claim("", "", old.name)
                present = phone in joined or (phone == _lent(seat) and new.game == old.game)
                if present and new not in claims.values():
                    claims[phone] = new
            self._keep(claims)
            lately = (each for each in self._asking if each.until + TURNED_DOWN_SECONDS > self._clock())
            self._asking = [each for each in lately if each.phone in joined and each.seat in names]
            waiting = self.asking
            return SeatingPlan(
                self._phones(), waiting, [each for each in self._asking if each not in waiting]
            )

    @property
    def asking(self) -> Sequence[Asking]:
        """It takes no lock, so a button never waits on the disk for it."""
        return [each for each in self._asking if each.until > self._clock()]

    def seat_of(self, phone: str) -> str:
        claim = self._claims.get(phone)
        return claim.seat if claim and claim.game == self._game else ""

    def take(self, phone: str, seat: str) -> None:
        """A phone's first seat is its own if it is free. For any other it must be let in."""
        with self._lock:
            if seat not in self._names:
                raise Denied("That player is no longer at the table.")
            if self.seat_of(phone) == seat:
                return
            if not self.seat_of(phone) and seat not in self._phones():
                self._seat(phone, seat)
                return
            others = [each for each in self.asking if each.phone != phone]
            if len(others) >= MOST_ASKING:
                raise Denied("Too many phones are asking for a seat. Wait a minute, then try again.")
            number = secrets.choice([n for n in range(10, 100) if all(n != each.number for each in others)])
            self._note(Asking(phone, seat, number, self._clock() + ASKING_SECONDS))

    def answer(self, asking: Asking, allowed: bool) -> None:
        with self._lock:
            if asking not in self.asking:
                raise Denied("That phone is no longer asking.")
            if allowed:
                self._seat(asking.phone, asking.seat)
            else:
                self._note(replace(asking, until=self._clock(), refused=True))

    def _note(self, asking: Asking) -> None:
        self._asking = [*(each for each in self._asking if each.phone != asking.phone), asking]

    def lend(self, seat: str) -> None:
        """Its player has no phone and uses the game master's, so in this game no other may just take it."""
        with self._lock:
            if seat in self._names and seat not in self._phones():
                self._keep({**self._claims, _lent(seat): _Claim(self._game, seat, self._names[seat])})

    def free(self, seat: str) -> None:
        with self._lock:
            self._keep(self._without(seat))

    def _seat(self, phone: str, seat: str) -> None:
        """It is said aloud, so that nobody can look at a seat unnoticed."""
        name, moved = self._names[seat], seat in self._phones()
        self._keep({**self._without(seat), phone: _Claim(self._game, seat, name)})
        self._asking = [each for each in self._asking if each.phone != phone]
        self._announce(line("seat_moved" if moved else "seat_taken", name=name))

    def _phones(self) -> dict[str, str]:
        return {seat: phone for phone in self._claims if (seat := self.seat_of(phone))}

    def _without(self, seat: str) -> dict[str, _Claim]:
        return {phone: claim for phone, claim in self._claims.items() if self.seat_of(phone) != seat}

    def _read(self) -> dict[str, _Claim]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=_Claims).by_phone
        except FileNotFoundError:
            pass
        except (OSError, ValueError, msgspec.DecodeError) as error:
            log.warning("%s cannot be used (%s), so players must take their seats again", self._path, error)
        return {}

    def _keep(self, claims: dict[str, _Claim]) -> None:
        if claims == self._claims:
            return
        self._claims = claims
        try:
            write_atomically(self._path, msgspec.json.encode(_Claims(1, claims)))
        except FileError as error:
            log.warning("%s, so players must take their seats again after a restart", error)
