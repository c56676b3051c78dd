"""The unit and the scripts, as far as they can be checked without installing anything."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
UNIT = ROOT / "systemd" / "table-companion.service"
WRAPPER = ROOT / "systemd" / "companion"


def values(key):
    return re.findall(rf"(?m)^{key}=(.*)$", UNIT.read_text())


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    # It insists that the program exists, so this checkout's stands in for the installed one.
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/table-companion/current", sys.prefix))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    about_ours = [line for line in checked.stderr.splitlines() if UNIT.name in line]
    assert (checked.returncode, about_ours) == (0, [])


def test_the_sandbox_leaves_sound_and_pins_and_keeps_audio_off_the_card():
    for harmful in ("PrivateDevices", "DeviceAllow", "ProtectClock", "MemoryDenyWriteExecute", "ProcSubset"):
        assert values(harmful) == []
    assert values("LimitCORE") == values("MemorySwapMax") == values("StartLimitIntervalSec") == ["0"]


def test_the_wrapper_reaches_the_folders_of_the_service():
    of_service = {value for value in values("Environment") if value.startswith("COMPANION_")}
    assert set(re.findall(r"export (COMPANION_.*)", WRAPPER.read_text())) == of_service
    assert f"COMPANION_DATA_DIR=/var/lib/{values('StateDirectory')[0]}" in of_service
    assert f"COMPANION_CACHE_DIR=/var/cache/{values('CacheDirectory')[0]}" in of_service


def test_the_scripts_pass_shellcheck():
    scripts = [*filter(Path.is_file, (ROOT / "scripts").iterdir()), WRAPPER, ROOT / "systemd" / "hotspot"]
    checked = subprocess.run(["shellcheck", "-x", *scripts], capture_output=True, text=True, cwd=ROOT)
    assert (checked.returncode, checked.stdout) == (0, "")


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = {}
    for name in ("play", "test"):
        lines = (ROOT / "requirements" / f"{name}.txt").read_text().splitlines()
        pins[name] = dict(line.split("==") for line in lines if not line.startswith("#"))
    assert pins["play"].items() <= pins["test"].items()
    for name, wanted in (
        ("play", project["dependencies"]),
        ("test", project["optional-dependencies"]["dev"]),
    ):
        for requirement in map(Requirement, wanted):
            assert pins[name][canonicalize_name(requirement.name)] in requirement.specifier
