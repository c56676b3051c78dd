import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

# Importing the package also switches telemetry off, before a test imports onnxruntime.
from companion.paths import cache_dir

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test sees the user's saves, or another test's."""
    folder = tmp_path / "data"
    monkeypatch.setenv("COMPANION_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def bare_cache(tmp_path, monkeypatch):
    """The real models, what they have learnt and the parsed packs, with no poems, sounds or speech."""
    (folder := tmp_path / "cache").mkdir()
    (cache_dir() / "parsed").mkdir(parents=True, exist_ok=True)
    for name in ("models", "voices", "examples", "parsed"):
        (folder / name).symlink_to(cache_dir() / name)
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """Rulebooks, poems and recordings that cannot be part of the project."""
    if not SHARED.is_dir():
        reason = "the test data in ../shared is absent"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return SHARED


class Run:
    def __init__(self, finished):
        self.code, self.out, self.err = finished.returncode, finished.stdout, finished.stderr

    def events(self, *kinds):
        lines = [json.loads(line) for line in self.out.splitlines()]
        return [line for line in lines if not kinds or line["event"] in kinds]

    @property
    def said(self):
        return " ".join(line["text"] for line in self.events("said"))

    @property
    def state(self):
        return self.events("state")[-1]


@pytest.fixture
def companion():
    """Run the command as a user does: `companion("play", "dulce", "--script", "-", typed="next set")`."""

    def run(*arguments, typed="", timeout=300):
        command = [sys.executable, "-m", "companion", *map(str, arguments)]
        return Run(subprocess.run(command, input=typed, capture_output=True, text=True, timeout=timeout))

    return run
