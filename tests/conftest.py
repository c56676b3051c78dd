import json
import math
import os
import subprocess
import sys
import time
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path

import pytest

# Importing the package also switches telemetry off, before a test imports onnxruntime.
from companion.paths import cache_dir

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
# --quick leaves out what needs sound, a browser, a process, the large test data or hundreds of games.
SLOW_NAMES = {
    "demo",
    "devices",
    "doctor",
    "fetch",
    "listen",
    "live",
    "test_stalled_output",
    "test_whole_games",
}
SLOW_FIXTURES = {"browser", "companion", "shared", "voices"}
QUICK_CASES = 3  # of each test that has many
QUICK_UNTIL = time.monotonic() + 70


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="a sample of the tests, within 90 seconds")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--quick"):
        return
    cases, files = defaultdict(list), defaultdict(list)
    for item in items:
        if not (SLOW_NAMES & {item.path.parent.name, item.path.stem} or SLOW_FIXTURES & {*item.fixturenames}):
            cases[item.path, item.originalname].append(item)
    for (path, _), each in cases.items():
        files[path] += each[:: math.ceil(len(each) / QUICK_CASES)]
    # The files take turns, so that a machine that runs out of time has still tried each of them.
    kept = [item for turn in zip_longest(*files.values()) for item in turn if item]
    config.hook.pytest_deselected(items=list(set(items) - set(kept)))
    items[:] = kept


def pytest_runtest_setup(item):
    if item.config.getoption("--quick") and time.monotonic() > QUICK_UNTIL:
        pytest.skip("--quick ran out of time")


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
