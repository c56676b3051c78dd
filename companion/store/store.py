"""Does a session's jobs in the data folder."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from companion.errors import CompanionError
from companion.packs import pack as packs
from companion.session import jobs
from companion.session.game import BETWEEN_GAMES, OpenGame
from companion.session.jobs import Opened, SaveDamaged, SaveFailed, Summary
from companion.store import games, saves
from companion.store.games import Games, slot_of
from companion.store.save import Save
from companion.store.saves import Slot
from companion.store.texts import load_texts, with_texts


class Store:
    """Keeps one save open, which belongs to the thread of the lane "saves"."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._save: Save | None = None
        self._kept: dict[Slot, dict[str, Any]] = {}  # since it was opened, in case it must be written anew

    def performers(self) -> dict[type, Callable[[Any], Any]]:
        remembered = self._games.remembered
        return {
            jobs.AppendEntries: lambda job: self._write(job.game, lambda save: save.append(*job.entries)),
            jobs.Keep: self._keep,
            jobs.KeepEnded: self._keep,
            jobs.BackUp: self._back_up,
            jobs.MarkPlayed: lambda job: saves.mark_played(remembered, slot_of(job.game)),
            jobs.OpenPack: self._open_pack,
            jobs.OpenSave: self._open_save,
            jobs.LookAtLastPlayed: self._look_at_last_played,
            jobs.DeleteSave: self._delete,
            jobs.ReadCatalogue: lambda job: self._games.catalogue(),
            jobs.Summarise: self._summarise,
            jobs.Remember: lambda job: remembered.set(job.name, job.value),
            jobs.RememberSetting: lambda job: self._games.preferences.adjust(job.name, job.value),
            jobs.LoadTexts: lambda job: load_texts(job.pack),
            jobs.PreviewPack: lambda job: with_texts(games.preview(packs.load(job.pack), remembered)),
        }

    def close(self) -> None:
        if self._save:
            self._save.close()
        self._save = None

    def _opened(self, slot: Slot) -> Save:
        if self._save is None or self._save.path != slot.path:
            self.close()
            if not slot.path.exists():
                raise SaveDamaged(slot.path, "is missing")
            self._save = Save(slot.path)
        return self._save

    def _write(self, game: OpenGame, write: Callable[[Save], None]) -> str:
        """The session holds the whole game, so damage that is found in mid-game costs nothing."""
        slot = slot_of(game)
        try:
            write(self._opened(slot))
        except SaveDamaged:
            self.close()
        else:
            return ""

        def fill(save: Save) -> None:
            save.append(*game.entries)
            save.keep(**{**game.kept, **self._kept.get(slot, {}), "ended": game.ended})
            write(save)

        if not slot.path.exists():
            saves.create(slot, fill)
            return ""
        return f"{slot.path} was damaged. It is kept as {saves.rewrite(slot, fill)}, and written anew."

    def _keep(self, job: jobs.Keep) -> str:
        slot = slot_of(job.game)
        if self._kept.get(slot) is _DELETED:
            return ""
        try:
            notice = self._write(job.game, lambda save: save.keep(**job.values))
        except SaveFailed:
            _mark_stop(slot, job.values.get("stopped"))
            raise
        self._kept.setdefault(slot, {}).update(job.values)
        _mark_stop(slot, False if "stopped" in job.values else None)
        return notice

    def _back_up(self, job: jobs.BackUp) -> None:
        with suppress(SaveDamaged, SaveFailed):
            saves.back_up(slot_of(job.game), self._opened(slot_of(job.game)))

    def _open_pack(self, job: jobs.OpenPack) -> Opened:
        self.close()
        pack = packs.load(job.name)
        opened = self._games.open_pack(pack, new=job.new, seed=job.seed, tabletop=job.tabletop, endings=False)
        return self._noted(opened)

    def _open_save(self, job: jobs.OpenSave) -> Opened:
        self.close()
        if job.number == BETWEEN_GAMES:
            return self._noted(self._games.between_games())
        return self._noted(games.take_up(saves.numbered(job.number)))

    def _look_at_last_played(self, job: jobs.LookAtLastPlayed) -> OpenGame | None:
        self.close()
        with suppress(CompanionError, OSError):
            slot = saves.last_played(self._games.remembered)
            return games.look_at(slot) if slot else None
        return None

    def _noted(self, opened: Opened) -> Opened:
        self._kept.pop(slot_of(opened.game), None)
        return opened

    def _delete(self, job: jobs.DeleteSave) -> None:
        self.close()
        saves.delete(slot := saves.numbered(job.number))
        self._kept[slot] = _DELETED

    def _summarise(self, job: jobs.Summarise) -> list[Summary]:
        self.close()
        return [games.summary_of(Slot(file.number, file.pack)) for file in job.saves]


_DELETED: dict[str, Any] = {}  # a last write to it may still be on its way, and must not bring it back


def _mark_stop(slot: Slot, stopped: bool | None) -> None:
    with suppress(OSError):
        if stopped:
            slot.stop_mark.touch()
        elif stopped is not None:
            slot.stop_mark.unlink(missing_ok=True)
