"""The folder of saved games, with a backup of each, and the setting aside of damaged ones."""

import itertools
import os
import re
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from companion import paths
from companion.errors import CompanionError
from companion.session.jobs import SaveDamaged, SaveFailed
from companion.store.remembered import Remembered
from companion.store.save import Save, disk_trouble

_NAME = re.compile(r"([1-9][0-9]*)-(.+)\.sqlite")
_SIDE_FILES = ("-wal", "-shm", "")


@dataclass(frozen=True)
class Slot:
    """Where a game is saved. Number 0 is the table between games, which has timers and can be stopped."""

    number: int
    pack: str

    @property
    def path(self) -> Path:
        return paths.data_dir() / "saves" / f"{self.number}-{self.pack}.sqlite"

    @property
    def backup(self) -> Path:
        return self.path.parent / "backups" / self.path.name

    @property
    def stop_mark(self) -> Path:
        """Stands for a stop that the save would not take. It is empty, so a full disk has room for it."""
        return self.path.with_suffix(".stopped")


def slots() -> list[Slot]:
    """The saved games, by number. One whose backup alone is left counts: opening it restores it."""
    folder = paths.data_dir() / "saves"
    names = (_NAME.fullmatch(path.name) for pattern in ("*", "backups/*") for path in folder.glob(pattern))
    found = {Slot(int(name[1]), name[2]) for name in names if name}
    return sorted(found, key=lambda slot: (slot.number, slot.pack))


def numbered(number: int) -> Slot:
    for slot in slots():
        if slot.number == number:
            return slot
    raise CompanionError(f"there is no saved game {number}; `companion saves` lists them")


def last_played(remembered: Remembered, pack: str | None = None) -> Slot | None:
    """By a counter, not by the clock, which on a Pi can jump."""
    order = {number: place for place, number in enumerate(remembered.get("played", []))}
    candidates = (slot for slot in slots() if pack in (None, slot.pack))
    return max(candidates, key=lambda slot: (order.get(slot.number, -1), slot.number), default=None)


def mark_played(remembered: Remembered, slot: Slot) -> None:
    present = {each.number for each in slots()} - {slot.number}
    remembered.set(
        "played", [*(number for number in remembered.get("played", []) if number in present), slot.number]
    )


def check_listable() -> None:
    """`slots` takes a folder that it cannot read for an empty one."""
    folder = paths.data_dir() / "saves"
    try:
        list(folder.iterdir())
    except FileNotFoundError:
        pass
    except OSError as error:
        raise SaveFailed(folder, f"the saved games cannot be read ({error.strerror})") from error


def next_slot(pack: str) -> Slot:
    check_listable()  # or a number might be taken that is in use
    return Slot(max((slot.number for slot in slots()), default=0) + 1, pack)


def create(slot: Slot, fill: Callable[[Save], None]) -> None:
    """A new game appears whole or not at all. It replaces what was in the slot."""
    _build(slot.path, fill, replacing=slot.backup)


def open_save(slot: Slot) -> tuple[Save, bool]:
    """The save, and whether it had to be restored. If it is lost, SaveDamaged says where it was put."""
    try:
        return _opened(slot.path), False
    except SaveDamaged:
        return restore(slot), True


def restore(slot: Slot) -> Save:
    """Set the save aside, and put its backup in its place."""
    kept_as = _set_aside(slot.path)
    try:
        with closing(_opened(slot.backup)) as backup:
            _build(slot.path, backup.copy_to)
    except SaveDamaged as error:
        _set_aside(slot.backup)
        raise SaveDamaged(slot.path, f"was damaged and has no backup; it is kept as {kept_as}") from error
    return _opened(slot.path)


def rewrite(slot: Slot, fill: Callable[[Save], None]) -> Path:
    """Set a damaged save aside, and write it anew. Returns where it was put."""
    kept_as = _set_aside(slot.path)
    _build(slot.path, fill)
    return kept_as


def back_up(slot: Slot, save: Save) -> None:
    """Never raises: the move is already safe, and the next backup catches up."""
    with suppress(CompanionError):
        if slot.backup.exists():
            try:
                with closing(Save(slot.backup)) as backup:
                    if save.continues(backup):
                        save.copy_to(backup)
                        return
            except SaveDamaged as error:
                if error.path != slot.backup:
                    return  # the backup is now the only good copy
            _set_aside(slot.backup)
        _build(slot.backup, save.copy_to)


def delete(slot: Slot) -> None:
    try:
        _remove(slot.backup)
        _remove(slot.path)
        slot.stop_mark.unlink(missing_ok=True)
    except OSError as error:
        raise SaveFailed(slot.path, f"cannot be deleted: {error.strerror}") from error


def _opened(path: Path) -> Save:
    if not (path.exists() and path.stat().st_size):
        raise SaveDamaged(path, "is missing or empty")
    save = Save(path)
    try:
        save.verify()
    except CompanionError:
        save.close()
        raise
    return save


def _build(path: Path, fill: Callable[[Save], None], replacing: Path | None = None) -> None:
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove(draft)
        draft.touch(0o600)  # it holds the game's secrets
        with closing(Save(draft, create=True)) as save:
            fill(save)
        if Path(f"{draft}-wal").exists():
            raise SaveFailed(path, "the disk is full")  # closing could not fold the log into the file
        if replacing:
            _remove(replacing)
        _remove(path, _SIDE_FILES[:-1])
        draft.replace(path)
        _sync(path.parent)
    except OSError as error:
        raise SaveFailed(path, disk_trouble(error)) from error


def _set_aside(path: Path) -> Path:
    folder = paths.data_dir() / "saves" / "damaged"
    target = next(p for n in itertools.count(1) if not (p := folder / f"{path.stem}.{n}.sqlite").exists())
    try:
        folder.mkdir(exist_ok=True)
        for ending in _SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{target}{ending}")
    except OSError as error:
        raise SaveFailed(path, f"it is damaged, and cannot be set aside ({error.strerror})") from error
    return target


def _remove(path: Path, endings: tuple[str, ...] = _SIDE_FILES) -> None:
    for ending in endings:
        Path(f"{path}{ending}").unlink(missing_ok=True)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
