"""The little that outlives a game: which was played last, the names, settings changed by voice."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from companion import paths
from companion.errors import FileError
from companion.files.text import read_text, write_atomically

FORMAT = 1
_SHAPES = {"played": list[int], "adjusted": dict[str, dict[str, Any]]}


class Remembered:
    """Nothing here is a move, so a disk that fails costs only the remembering."""

    def __init__(self) -> None:
        self._path = paths.data_dir() / "remembered.json"
        self._values: dict[str, Any] = {"format": FORMAT}
        self._damaged = False
        try:
            if self._path.exists():
                written = msgspec.json.decode(read_text(self._path), type=dict[str, Any])
                for name, value in written.items():
                    msgspec.convert(value, _SHAPES.get(name, Any))
                self._values |= written
        except (FileError, OSError, msgspec.DecodeError, RecursionError):
            self._damaged = True

    @property
    def values(self) -> Mapping[str, Any]:
        return dict(self._values)

    def get(self, name: str, default: Any = None) -> Any:
        return self._values.get(name, default)

    def set(self, name: str, value: Any) -> None:
        plain = json.loads(json.dumps(value))
        if self._values.get(name) == plain:
            return
        self._values[name] = plain
        with suppress(FileError, OSError):
            if self._damaged:
                self._damaged = False
                with suppress(OSError):
                    self._path.rename(self._path.with_suffix(".damaged"))
            write_atomically(self._path, json.dumps(self._values, indent=1, ensure_ascii=False))
