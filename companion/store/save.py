"""One saved game: its journal in SQLite, and beside it what is no move, such as the time left."""

import errno
import os
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from companion.engine.command import Command
from companion.engine.journal import Entry
from companion.engine.response import Event
from companion.session.jobs import NewerSave, SaveDamaged, SaveFailed

__all__ = ["Save", "SaveDamaged"]

FORMAT = 1
_SCHEMA = f"""
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY, kind TEXT NOT NULL, head INTEGER NOT NULL, redo INTEGER, other INTEGER,
        depth INTEGER NOT NULL, label TEXT NOT NULL, secret INTEGER NOT NULL,
        command TEXT NOT NULL, events TEXT NOT NULL, state BLOB NOT NULL
    );
    CREATE TABLE kept (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    PRAGMA user_version = {FORMAT};
"""
# A commit that reported an error may still have reached the disk. It was never announced, so it may go.
_DROP_FROM = "DELETE FROM entries WHERE number >= ?"
_APPEND = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_KEEP = "INSERT OR REPLACE INTO kept VALUES (?, ?)"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_PROBE_BYTES = 256 * 1024
_COMMAND, _EVENTS = msgspec.json.Decoder(Command | None), msgspec.json.Decoder(tuple[Event, ...])


class Save:
    """Implements the engine's Journal."""

    def __init__(self, path: Path, *, create: bool = False, read_only: bool = False) -> None:
        self.path = path
        self._read_only = read_only
        self._db: sqlite3.Connection | None = None
        with self._connection() as db:
            if create:
                db.executescript(_SCHEMA)
            self._check_format(db.execute("PRAGMA user_version").fetchone()[0])

    def append(self, *entries: Entry) -> None:
        self._write((_DROP_FROM, [(entries[0].number,)]), (_APPEND, list(map(_row, entries))))

    def entry(self, number: int) -> Entry:
        entry = self._entry("WHERE number = ?", number)
        if entry is None:
            raise SaveDamaged(self.path, f"is damaged: entry {number} is missing")
        return entry

    def last(self) -> Entry | None:
        return self._entry("ORDER BY number DESC LIMIT 1")

    def keep(self, **values: Any) -> None:
        self._write((_KEEP, [(name, _json(value)) for name, value in values.items()]))

    def kept(self) -> dict[str, Any]:
        with self._connection() as db:
            rows = db.execute("SELECT name, value FROM kept").fetchall()
            return {name: msgspec.json.decode(value) for name, value in rows}

    def entries(self) -> list[Entry]:
        entries = self._entries("ORDER BY number")
        if missing := next((place for place, each in enumerate(entries, 1) if each.number != place), None):
            raise SaveDamaged(self.path, f"is damaged: entry {missing} is missing")
        return entries

    def intact_ending(self) -> list[Entry]:
        """The entries after the last one that is damaged."""
        ending: list[Entry] = []
        with suppress(SaveDamaged):
            last = self.last()
            for number in range(last.number if last else 0, 0, -1):
                ending.append(self.entry(number))
        return ending[::-1]

    def verify(self) -> None:
        """Read all that resuming needs, so that damage is found while the backup can still step in."""
        with self._connection() as db:
            verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
            if verdict != "ok":
                raise SaveDamaged(self.path, f"is damaged: {verdict.splitlines()[-1]}")
        self.kept()
        start = self.entry(1)
        if not (start.events and "seed" in start.events[0].data):
            raise SaveDamaged(self.path, "is damaged: its first entry has no seed")
        self.entry((self.last() or start).head)

    def continues(self, copy: "Save") -> bool:
        """False if the two have parted ways, as when an older file was put in this one's place."""
        last = copy.last()
        return last is None or self._entry("WHERE number = ?", last.number) == last

    def copy_to(self, other: "Save") -> None:
        """Bring a copy up to date. The journal only grows, so this costs only what is new."""
        last = other.last()
        with self._connection() as db:
            entries = db.execute("SELECT * FROM entries WHERE number > ?", (last.number if last else 0,))
            batches = (_APPEND, entries.fetchall()), (_KEEP, db.execute("SELECT * FROM kept").fetchall())
        other._write(*batches)

    def close(self) -> None:
        if self._db is not None:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None

    def _entry(self, clause: str, *values: int) -> Entry | None:
        return next(iter(self._entries(clause, *values)), None)

    def _entries(self, clause: str, *values: int) -> list[Entry]:
        with self._connection() as db:
            return [*map(self._decoded, db.execute(f"SELECT * FROM entries {clause}", values).fetchall())]

    def _decoded(self, row: Sequence[Any]) -> Entry:
        number, kind, head, redo, other, depth, label, secret, command, events, state = row
        command, events, state = _COMMAND.decode(command), _EVENTS.decode(events), zlib.decompress(state)
        # Links only lead back, or following them might never end.
        if head > number or (other or 0) >= number:
            raise SaveDamaged(self.path, f"is damaged: entry {number} is out of order")
        return Entry(number, kind, head, redo, other, depth, command, label, bool(secret), events, state)

    def _write(self, *batches: tuple[str, Sequence[Sequence[Any]]]) -> None:
        try:
            with self._connection() as db, db:
                for statement, rows in batches:
                    db.executemany(statement, rows)
        except SaveFailed:
            # A connection made while the disk was read-only stays so. The next write makes a new one.
            self.close()
            raise

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            self._db = self._db or self._connect()
            yield self._db
        except sqlite3.Error as error:
            # Python raises some errors itself, as for text that is not UTF-8, and those have no code.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code in _DAMAGE:
                raise SaveDamaged(self.path, f"is damaged: {error}") from error
            raise SaveFailed(self.path, _cause(code, self.path)) from error
        except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, TypeError) as error:
            raise SaveDamaged(self.path, "is damaged: an entry cannot be read") from error

    def _connect(self) -> sqlite3.Connection:
        self._refuse_newer_file(self.path)
        if not self._read_only:
            with suppress(sqlite3.OperationalError):
                return _open(self.path, "mode=rwc", "journal_mode = WAL", "synchronous = FULL")
        try:
            return _open(self.path, "mode=ro", "user_version")
        except sqlite3.OperationalError:
            # On a read-only disk SQLite cannot make its index of the log. With no log, none is needed.
            log = Path(f"{self.path}-wal")
            if log.exists() and log.stat().st_size:
                raise
            return _open(self.path, "immutable=1&mode=ro", "user_version")

    def _refuse_newer_file(self, path: Path) -> None:
        """Read the format from the file's header: merely opening a database can rewrite it."""
        with suppress(OSError), path.open("rb") as file:
            header = file.read(64)
            if header.startswith(b"SQLite format 3\0") and (version := int.from_bytes(header[60:], "big")):
                self._check_format(version)

    def _check_format(self, version: int) -> None:
        if version > FORMAT:
            cause = f"was saved in format {version} by a newer companion; upgrade this one to open it"
            raise NewerSave(self.path, cause)
        if version != FORMAT:
            raise SaveDamaged(self.path, "is damaged: it holds no game")


def _cause(code: int, path: Path) -> str:
    """With no room for its log, SQLite opens a file read-only, and says so. So the disk is tried."""
    if code == sqlite3.SQLITE_BUSY:
        return "another program is using the saved game"
    try:
        with tempfile.TemporaryFile(dir=path.parent, buffering=0) as probe:
            os.posix_fallocate(probe.fileno(), 0, _PROBE_BYTES)
    except OSError as error:
        return disk_trouble(error)
    causes = {sqlite3.SQLITE_FULL: "the disk is full", sqlite3.SQLITE_READONLY: "the saved game is read-only"}
    return causes.get(code, "the disk is failing")


def disk_trouble(error: OSError) -> str:
    if error.errno in _FULL:
        return "the disk is full"
    return (
        "the disk is read-only"
        if error.errno == errno.EROFS
        else f"the disk will not take it ({error.strerror})"
    )


def _open(path: Path, options: str, *pragmas: str) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, timeout=2)
    try:
        for pragma in pragmas:
            db.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _row(entry: Entry) -> tuple[Any, ...]:
    plain = (entry.number, entry.kind, entry.head, entry.redo, entry.other, entry.depth, entry.label)
    # zlib's checksum also catches damage inside a page, which SQLite does not look for.
    command = entry.command and {name: each for name, each in vars(entry.command).items() if each != ()}
    return *plain, entry.secret, _json(command), _json(entry.events), zlib.compress(entry.state)


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
