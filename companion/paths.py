"""Where shipped data, the user's saves and downloaded models live."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "table-companion"
_PACKAGE = Path(__file__).resolve().parent


def shipped(*parts: str) -> Path:
    """A path under content/, audio/, hardware/ or systemd/, in a checkout or an installed wheel."""
    in_wheel = _PACKAGE / "_data"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parent).joinpath(*parts)


def of_tools(pattern: str) -> list[Path]:
    """The files of that name in the tools' folders."""
    return sorted((_PACKAGE / "tools").glob(f"*/{pattern}"))


def common(name: str) -> list[Path]:
    """Each feature's and each tool's file of that name, in the order of their folders' names."""
    found = [*shipped("content", "common").glob(f"*/{name}"), *of_tools(name)]
    return [shipped("content", "common", name), *sorted(found, key=lambda path: path.parent.name)]


def data_dir() -> Path:
    """Saves, settings and imported content."""
    return Path(os.environ.get("COMPANION_DATA_DIR") or platformdirs.user_data_dir(APP_NAME)).absolute()


def cache_dir() -> Path:
    """Models, poems and rendered speech: all that can be fetched or made again."""
    return Path(os.environ.get("COMPANION_CACHE_DIR") or platformdirs.user_cache_dir(APP_NAME)).absolute()
