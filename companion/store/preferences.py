"""The settings in force: settings.yaml, under whatever was changed since by voice or on the page.

The user's file is never rewritten. An adjustment holds until the file gives that setting a new value.
"""

from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec

from companion import paths
from companion.errors import FileError
from companion.files.document import Document
from companion.settings import Settings, with_setting
from companion.store.remembered import Remembered


def settings_path() -> Path:
    return paths.data_dir() / "settings.yaml"


def load_settings() -> Settings:
    """Raises FileError if the file is broken."""
    return Preferences(Remembered()).settings


class Preferences:
    def __init__(self, remembered: Remembered, *, forgiving: bool = False) -> None:
        """If `forgiving`, a broken file is not raised but kept in `problem`, and the defaults apply."""
        self._remembered = remembered
        self._document: Document | None = None
        self._written = self.settings = Settings()
        self._stamp: object = object()
        self.problem: FileError | None = None
        self.refresh()
        if self.problem and not forgiving:
            raise self.problem

    def refresh(self) -> bool:
        """Read the file again if it has changed. If it is broken, the last good settings stay."""
        stamp = None
        with suppress(OSError):
            status = settings_path().stat()
            stamp = (status.st_mtime_ns, status.st_size)
        if stamp == self._stamp:
            return False
        self._stamp, self.problem = stamp, None
        try:
            document = _upgraded(Document(settings_path())) if stamp else None
            self._written, self._document = document.read(Settings) if document else Settings(), document
        except FileError as error:
            self.problem = error
        self._combine()
        return True

    def adjust(self, name: str, value: Any) -> None:
        """Change a setting named like "speaking.volume". Raises ValueError if the value will not do."""
        with_setting(self.settings, name, value)
        adjustment = {"was": _value(self._written, name), "now": value}
        self._remembered.set("adjusted", self._remembered.get("adjusted", {}) | {name: adjustment})
        self._combine()

    def house_rules(self, pack: str, wanted: type[Any]) -> Any:
        if self._document is None or pack not in self._written.house_rules:
            return wanted()
        key = next(key for key in self._document.read(dict[str, Any]) if key.lower().startswith("house"))
        return self._document.read(wanted, key, pack)

    def _combine(self) -> None:
        self.settings = self._written
        for name, adjustment in self._remembered.get("adjusted", {}).items():
            with suppress(ValueError, AttributeError, KeyError, TypeError):
                if _value(self._written, name) == adjustment["was"]:
                    self.settings = with_setting(self.settings, name, adjustment["now"])


def _upgraded(document: Document) -> Document:
    document.drop("listening", "vosk_measured")
    return document


def _value(settings: Settings, name: str) -> Any:
    """As it is after being written as JSON, so that the two compare."""
    return msgspec.json.decode(msgspec.json.encode(reduce(getattr, name.split("."), settings)))
