"""Who may see what: the codes that let a phone in, and the tokens that it then keeps."""

import hashlib
import hmac
import logging
import re
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec

from companion import paths
from companion.engine.view import Audience
from companion.errors import CompanionError, FileError
from companion.files.text import write_atomically

INVITATION_SECONDS = 120
KNOCK_SECONDS = 30
GUESS_SECONDS = 60
GUESSES_PER_PHONE = 5
GUESSES_IN_ALL = 10
TOKENS_PER_AUDIENCE = 100
_SPOKEN_DIGITS, _GM_DIGITS = 4, 8

log = logging.getLogger(__name__)


class Denied(CompanionError):
    pass


class TooManyGuesses(Denied):
    pass


def page_folder() -> Path:
    return paths.data_dir() / "page"


def _digits(count: int) -> str:
    return f"{secrets.randbelow(10**count):0{count}}"


def fingerprint(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(fingerprint(given), fingerprint(wanted))


@dataclass(frozen=True)
class _Keys:
    format: Literal[1]
    gm_code: str
    table_key: str
    tokens: dict[str, Audience]  # by fingerprint, oldest first


def _new_keys() -> _Keys:
    return _Keys(1, _digits(_GM_DIGITS), secrets.token_urlsafe(16), {})


@dataclass
class _Invitation:
    code: str
    expires: float
    guesses_left: int = GUESSES_IN_ALL


class Access:
    """Any thread may call any method. Changes that another process makes to the file are picked up."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._path, self._clock = page_folder() / "access.json", clock
        self._lock = threading.RLock()
        self._invitation: _Invitation | None = None
        self._wrong_guesses: deque[tuple[float, str]] = deque()
        self._knocks: dict[str, float] = {}
        self._known, self._edition = _new_keys(), self._edition_on_disk()
        self.unsaved: FileError | None = None
        if not self._read():
            self._keep(self._known)

    @property
    def gm_code(self) -> str:
        code = self._keys().gm_code
        return f"{code[:4]} {code[4:]}"

    @property
    def table_key(self) -> str:
        """What the QR code carries. It takes no lock, so the main loop never waits on the disk for it."""
        return self._known.table_key

    def audience(self, token: str) -> Audience | None:
        return self._keys().tokens.get(fingerprint(token))

    def table_phones(self) -> set[str]:
        """The fingerprints of those that have the table view."""
        return {phone for phone, audience in self._keys().tokens.items() if audience is Audience.TABLE}

    def invite(self) -> str:
        """A code to be spoken, in place of any earlier one."""
        with self._lock:
            self._invitation = _Invitation(_digits(_SPOKEN_DIGITS), self._clock() + INVITATION_SECONDS)
            return self._invitation.code

    def join(self, code: str, peer: str, token: str = "", *, as_gm: bool = False) -> str:
        """Exchange any of the three codes for a token. A phone never loses the view that it has."""
        with self._lock:
            granted, held = self._granted_by(code, peer, as_gm), self.audience(token)
            if held in (granted, Audience.GM):
                return token
            self.sign_out(token)
            token = secrets.token_urlsafe(32)
            self._grant(fingerprint(token), granted)
            return token

    def knock(self, token: str) -> None:
        """A phone with the table view asks for the GM's, and waits for the device's button."""
        with self._lock:
            self._knocks[fingerprint(token)] = self._clock() + KNOCK_SECONDS

    @property
    def knocking(self) -> int:
        """How many phones are. It takes no lock, so a button never waits on the disk for it."""
        return sum(end > self._clock() for end in tuple(self._knocks.values()))

    def admit(self) -> bool:
        """Answer the knock. If several phones are waiting there is no telling which is meant: none is."""
        with self._lock:
            knocks, self._knocks = self._knocks, {}
            waiting = [who for who, end in knocks.items() if end > self._clock()]
            if len(waiting) != 1 or waiting[0] not in self._keys().tokens:
                return False
            self._grant(waiting[0], Audience.GM)
            return True

    def sign_out(self, token: str) -> None:
        with self._lock:
            keys, leaving = self._keys(), fingerprint(token)
            if leaving in keys.tokens:
                self._keep(replace(keys, tokens={k: v for k, v in keys.tokens.items() if k != leaving}))

    def sign_out_others(self, token: str) -> None:
        """The QR code changes too. The GM's code, which may be written down, does not."""
        with self._lock:
            keys, staying = self._keys(), fingerprint(token)
            self._invitation = None
            tokens = {k: v for k, v in keys.tokens.items() if k == staying}
            self._keep(replace(_new_keys(), gm_code=keys.gm_code, tokens=tokens))

    def reset(self) -> None:
        """Sign out every phone, and change every code."""
        with self._lock:
            self._keep(_new_keys())

    def _granted_by(self, code: str, peer: str, as_gm: bool) -> Audience:
        keys, now = self._keys(), self._clock()
        # Too long to be guessed, so it still works while someone is using up the guesses.
        if _same(code, keys.table_key) and not as_gm:
            return Audience.TABLE
        while self._wrong_guesses and self._wrong_guesses[0][0] <= now - GUESS_SECONDS:
            self._wrong_guesses.popleft()
        own = sum(who == peer for _, who in self._wrong_guesses)
        if own >= GUESSES_PER_PHONE or len(self._wrong_guesses) >= GUESSES_IN_ALL:
            raise TooManyGuesses("Too many wrong codes. Wait a minute, then try again.")
        digits = re.sub(r"[\s-]", "", code)
        if not (digits.isdigit() or as_gm):
            raise Denied("That link or code no longer works. Ask for a new one.")
        if _same(digits, keys.gm_code):
            return Audience.GM
        if as_gm or len(digits) > _SPOKEN_DIGITS + 1:
            self._wrong_guesses.append((now, peer))
            raise Denied(
                "That is not the game master’s code. It has eight digits, and “companion phone” shows it."
            )
        if (invitation := self._invitation) and invitation.guesses_left and now < invitation.expires:
            invitation.guesses_left -= 1
            if _same(digits, invitation.code):
                self._invitation = None
                return Audience.TABLE
        self._wrong_guesses.append((now, peer))
        raise Denied("That code is not right. A spoken code is good once, for two minutes.")

    def _grant(self, phone: str, audience: Audience) -> None:
        keys = self._keys()
        tokens = {**keys.tokens, phone: audience}
        # Counted apart, so that no crowd of players can push out the GM.
        for oldest in [who for who in tokens if tokens[who] is audience][:-TOKENS_PER_AUDIENCE]:
            del tokens[oldest]
        self._keep(replace(keys, tokens=tokens))

    def _keys(self) -> _Keys:
        with self._lock:
            if (edition := self._edition_on_disk()) != self._edition:
                self._edition = edition
                if not self._read():
                    self._keep(_new_keys())
            return self._known

    def _edition_on_disk(self) -> tuple[int, int] | None:
        try:
            facts = self._path.stat()
        except OSError:
            return None
        return facts.st_ino, facts.st_mtime_ns

    def _read(self) -> bool:
        try:
            self._known = msgspec.json.decode(self._path.read_bytes(), type=_Keys)
        except FileNotFoundError:
            return False
        except (OSError, ValueError, msgspec.DecodeError) as error:
            log.warning("%s cannot be used (%s), so phones must join again", self._path, error)
            return False
        return True

    def _keep(self, keys: _Keys) -> None:
        """On a full or read-only disk the page still works, until the next restart."""
        self._known, self.unsaved = keys, None
        try:
            write_atomically(self._path, msgspec.json.encode(keys))
        except FileError as error:
            self.unsaved = error
            log.warning("%s, so phones must join again after a restart", error)
        self._edition = self._edition_on_disk()
