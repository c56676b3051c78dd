"""Which game is put on the table, the unfinished one or a new one, and the reading of it from its save.

Each function closes the save again, and leaves the game's texts to be loaded.
"""

import secrets
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from companion.engine import play
from companion.engine.journal import Entry
from companion.engine.tabletop import Tabletop
from companion.engine.view import Audience
from companion.errors import CompanionError, FileError
from companion.games.idle import Idle
from companion.packs import pack as packs
from companion.packs.pack import Pack
from companion.session.game import BETWEEN_GAMES, OpenGame, carryover_key
from companion.session.jobs import Catalogue, Opened, SaveDamaged, SaveFailed, SaveFile, Summary
from companion.store import saves
from companion.store.preferences import Preferences
from companion.store.remembered import Remembered
from companion.store.save import Save
from companion.store.saves import Slot

IDLE_SLOT = Slot(BETWEEN_GAMES, packs.IDLE)
_SAME_EVENING = 12 * 3600  # seconds


def slot_of(game: OpenGame) -> Slot:
    return Slot(game.number, game.pack.id)


def look_at(slot: Slot) -> OpenGame:
    """A saved game, read so that nothing can change it."""
    with closing(Save(slot.path if slot.path.exists() else slot.backup, read_only=True)) as save:
        return _game(slot, save.entries(), save.kept())


def resume(slot: Slot, pack: Pack | None = None) -> Opened:
    save, restored = saves.open_save(slot)
    try:
        try:
            entries = save.entries()
        except SaveDamaged:
            save, restored = _mended(slot, save), True
            entries = save.entries()
        game = _game(slot, entries, save.kept(), pack)
        if (folder := _elsewhere(game.pack)) != game.kept.get("folder"):
            with suppress(SaveFailed):
                save.keep(folder=folder)
    finally:
        save.close()
    notice = f"{slot.path} was damaged. It is set aside in saves/damaged, and its backup is in use."
    return Opened(game, restored=notice if restored else "")


def take_up(slot: Slot) -> Opened:
    """A game that is asked for by its number goes on, even if its evening was ended."""
    opened = resume(slot)
    if opened.game.ended:
        with closing(Save(slot.path)) as save:
            save.keep(ended=False)
    return replace(opened, game=replace(opened.game, ended=False))


def summary_of(slot: Slot) -> Summary:
    """Not for a save that this process has open: opening it twice would release its locks."""
    try:
        game = look_at(slot)
    except CompanionError as error:
        return Summary(slot.number, slot.pack, slot.pack, problem=str(error))
    where = game.words(game.pack.game.view(game.play.state, Audience.TABLE).step)
    started = game.kept_as("started", str, "")
    return Summary(slot.number, game.pack.id, game.title, started, game.play.moves, where, game.over)


def preview(pack: Pack, remembered: Remembered) -> OpenGame:
    """How a new game would start."""
    return OpenGame.in_memory(pack, carryover=remembered.get(carryover_key(pack)))


def left_between_games() -> OpenGame | None:
    """The table between games, if an earlier run left a stop or a timer there."""
    with suppress(CompanionError, OSError):
        game = look_at(IDLE_SLOT) if IDLE_SLOT.path.exists() else None
        if game and (game.kept.get("stopped") or game.kept.get("timers", {}).get("active")):
            return game
    return None


class Games:
    """The ways to open a game that depend on the settings, and on what is remembered."""

    def __init__(self, *, forgiving: bool = False, seed: int | None = None) -> None:
        """Raises FileError if the settings are broken, unless it is `forgiving`.

        `seed` is for the dice of a new session, and of a table between games at which nothing has been done.
        """
        self._seed = seed
        self.remembered = Remembered()
        self.preferences = Preferences(self.remembered, forgiving=forgiving)

    def catalogue(self) -> Catalogue:
        titles = {name: packs.spoken_names(folder)[0] for name, folder in packs.installed().items()}
        last = saves.last_played(self.remembered)
        return Catalogue(titles, [_file(slot) for slot in saves.slots()], _file(last) if last else None)

    def open_pack(
        self,
        pack: Pack,
        *,
        new: bool = False,
        seed: int | None = None,
        tabletop: Tabletop | None = None,
        endings: bool = True,
    ) -> Opened:
        """`tabletop` is what a new game starts with. A campaign is never over: its next session goes on.

        With `endings`, a game that has just come to its end is put back, as the table may be looking at it.
        """
        seed = self._seed if seed is None and pack.id == packs.ANY_GAME else seed
        slot, last, lost = saves.last_played(self.remembered, pack.id), None, ""
        try:
            last = resume(slot, pack) if slot else None
        except SaveDamaged as error:
            lost = str(error)
        except CompanionError:
            if not new:
                raise
        if last and last.game.untouched and not last.restored:
            return self._begin_again(last, new=new, seed=seed, tabletop=tabletop)
        if slot and last and last.game.is_session and last.game.ended and not new:
            return replace(last, game=take_up(slot).game)
        if last and not new and (not last.game.over or (endings and _just_ended(last.game))):
            return last
        return replace(self._begin(pack, saves.next_slot(pack.id), seed, tabletop), lost=lost)

    def open_last(self, *, new: bool, seed: int | None, endings: bool = True) -> Opened:
        """With no game named: the one last played, or the table between games if that is over."""
        slot = saves.last_played(self.remembered)
        try:
            last = resume(slot) if slot else None
        except SaveDamaged as error:
            return replace(self.between_games(), lost=str(error))
        if last is None or (last.game.over and not new and not (endings and _just_ended(last.game))):
            return self.between_games()
        if not new and (last.restored or not last.game.untouched):
            return last
        return self.open_pack(last.game.pack, new=new, seed=seed)

    def open_at_boot(self, *, resuming: bool = False) -> Opened:
        """The appliance asks before it resumes a game, unless it is `resuming`, stopped or at its end."""
        with suppress(CompanionError, OSError):
            slot = saves.last_played(self.remembered)
            if slot and (
                (last := resume(slot)).game.kept.get("stopped") or resuming or _just_ended(last.game)
            ):
                return last
        return self.between_games()

    def between_games(self) -> Opened:
        """Always opens, whatever the disk does. Its save is made when the disk will take it."""
        with suppress(CompanionError, OSError):
            if IDLE_SLOT.path.exists():
                with suppress(SaveDamaged):
                    last = resume(IDLE_SLOT)
                    reseeded = self._seed not in (None, last.game.play.seed) and last.game.untouched
                    return self._begin_again(last, new=False, seed=self._seed) if reseeded else last
            return self._begin(packs.idle(), IDLE_SLOT, self._seed)
        kept = {}
        with suppress(OSError):
            kept["stopped"] = IDLE_SLOT.stop_mark.exists()
        return Opened(
            replace(OpenGame.in_memory(packs.idle(), seed=secrets.randbits(48)), kept=kept, on_disk=True)
        )

    def _begin(
        self, pack: Pack, slot: Slot, seed: int | None, tabletop: Tabletop | None = None, /, **kept: Any
    ) -> Opened:
        house_rules = self.preferences.house_rules(pack.id, pack.game.house_rules_type)
        carryover = self.remembered.get(carryover_key(pack))

        def fill(save: Save) -> None:
            chosen = secrets.randbits(48) if seed is None else seed
            play.start(pack.game, save, chosen, house_rules, carryover, tabletop)
            save.keep(folder=_elsewhere(pack), started=time.strftime("%Y-%m-%d"), **kept)

        saves.create(slot, fill)
        return resume(slot, pack)

    def _begin_again(
        self, last: Opened, *, new: bool, seed: int | None, tabletop: Tabletop | None = None
    ) -> Opened:
        """A game with no move in it takes today's house rules and roster, and leaves no empty save behind."""
        game, kept = last.game, {}
        if not (new or game.ended):
            kept = {name: value for name in ("stopped", "timers") if (value := game.kept.get(name))}
            seed = game.play.seed if seed is None else seed
        with suppress(SaveFailed):
            return self._begin(game.pack, slot_of(game), seed, tabletop or game.play.tabletop, **kept)
        return last


def _just_ended(game: OpenGame) -> bool:
    with suppress(OSError):
        recent = time.time() - slot_of(game).path.stat().st_mtime < _SAME_EVENING
        return recent and game.status.over and not game.ended
    return False


def _game(slot: Slot, entries: list[Entry], kept: dict[str, Any], pack: Pack | None = None) -> OpenGame:
    pack = pack or _pack_of(slot, kept.get("folder"))
    try:
        return OpenGame.of(
            pack, slot.number, entries, kept | ({"stopped": True} if slot.stop_mark.exists() else {})
        )
    except (msgspec.DecodeError, LookupError, ValueError) as error:
        # The error's own words could name a secret step.
        raise FileError(
            slot.path, f"does not fit the pack in {pack.folder}; --new starts another game"
        ) from error


def _mended(slot: Slot, damaged: Save) -> Save:
    """The backup, and then whatever the damaged save still holds that follows on from it."""
    with closing(damaged):
        ending, kept = damaged.intact_ending(), damaged.kept()
    save = saves.restore(slot)
    if (last := save.last()) in ending and (later := ending[ending.index(last) + 1 :]):
        save.append(*later)
    save.keep(**kept)
    return save


def _pack_of(slot: Slot, folder: str | None) -> Pack:
    """A pack that was played from a folder of its own is looked for there first."""
    if slot == IDLE_SLOT:
        return packs.idle()
    if folder and (Path(folder) / packs.HEADER).exists():
        return packs.load(Path(folder))
    if slot.pack not in (*packs.installed(), packs.ANY_GAME):
        was = folder or packs.own_folder() / slot.pack
        raise FileError(
            slot.path, f"its pack is no longer in {was}; run `companion play` with its new folder"
        )
    return packs.load(slot.pack)


def _elsewhere(pack: Pack) -> str | None:
    """The folder of a pack that cannot be found by its id."""
    if isinstance(pack.game, Idle) or packs.installed().get(pack.id) == pack.folder:
        return None
    return str(pack.folder)


def _file(slot: Slot) -> SaveFile:
    with suppress(OSError):
        changed = time.strftime("%-d %b %Y", time.localtime(slot.path.stat().st_mtime))
        return SaveFile(slot.number, slot.pack, changed)
    return SaveFile(slot.number, slot.pack, "")
