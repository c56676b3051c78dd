"""What the installer does to the kernel's options and to the hotspot. scripts/try-service boots the rest."""

import configparser
import os
import subprocess
from pathlib import Path

import pytest

from companion.doctor import system
from companion.doctor.report import Report

ROOT = Path(__file__).resolve().parents[2]
OPTIONS = "console=tty1 root=PARTUUID=4d8097e2-02 rootwait"
# Wi-Fi is joined once as many seconds have passed as JOINS_AFTER says.
RADIO = """
seconds=0
sleep() { seconds=$((seconds + $1)); }
nmcli() {
    printf 'ethernet:connected\\nwifi-p2p:disconnected\\n'
    if ((seconds >= JOINS_AFTER)); then echo wifi:connected; else echo wifi:disconnected; fi
}
exec() { echo "$* after $seconds s"; }
source systemd/hotspot
"""


def run(script, *arguments, **variables):
    command = ["bash", "-euo", "pipefail", "-c", script, "install", *map(str, arguments)]
    environment = os.environ | variables
    return subprocess.run(
        command, cwd=ROOT, env=environment, check=True, capture_output=True, text=True
    ).stdout


def install_step(*words):
    run('source scripts/common.sh; source scripts/system-files.sh; "$@"; "$@"', *words)


@pytest.mark.parametrize("line_end", ["", "\n", "\r\n"])
@pytest.mark.parametrize("place", ["firmware/cmdline.txt", "cmdline.txt"])
def test_the_memory_cgroup_is_enabled_once_on_the_kernel_s_one_line(tmp_path, place, line_end):
    (tmp_path / "firmware").mkdir()
    (tmp_path / "cmdline.txt").write_text("The file you are looking for has moved.\n")
    (tmp_path / place).write_text(OPTIONS + line_end)
    install_step("enable_memory_cgroup", tmp_path)
    assert (tmp_path / place).read_bytes() == f"{OPTIONS} cgroup_enable=memory\n".encode()
    assert [file for file in tmp_path.rglob("*.*") if "cgroup" in file.read_text()] == [tmp_path / place]


def test_a_computer_that_is_no_pi_keeps_its_boot_folder(tmp_path):
    install_step("enable_memory_cgroup", tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("swap", "controllers", "verdict"),
    [("/var/swap file\n", "cpu io", "note"), ("/var/swap file\n", "cpu memory", "ok"), ("", "cpu", "ok")],
)
def test_the_doctor_says_when_sound_could_be_swapped(
    tmp_path, monkeypatch, capsys, swap, controllers, verdict
):
    monkeypatch.setattr(system, "board_name", lambda: "Raspberry Pi 5")
    for name, text in (("SWAPS", f"Filename Type\n{swap}"), ("CONTROLLERS", controllers)):
        (tmp_path / name).write_text(text)
        monkeypatch.setattr(system, name, tmp_path / name)
    system.check_swap(Report())
    assert capsys.readouterr().out.split()[:2] == [verdict, "Swap:"]


def test_the_hotspot_of_version_1_stops_starting_by_itself_and_keeps_its_password(tmp_path):
    file = tmp_path / "hotspot.nmconnection"
    file.write_text("[connection]\nid=hotspot\nautoconnect-priority=-999\n\n[wifi-security]\npsk=abcdefgh\n")
    file.chmod(0o600)
    install_step("forbid_autoconnect", file)
    profile = configparser.ConfigParser()
    profile.read(file)
    assert dict(profile["connection"]) == {"id": "hotspot", "autoconnect": "false"}
    assert (profile["wifi-security"]["psk"], file.stat().st_mode & 0o777) == ("abcdefgh", 0o600)


@pytest.mark.parametrize(
    ("joins_after", "done"),
    [(0, ""), (59, ""), (61, "nmcli connection up table-companion-hotspot after 60 s\n")],
)
def test_the_hotspot_starts_only_if_no_wi_fi_is_joined_in_the_first_minute(joins_after, done):
    assert run(RADIO, JOINS_AFTER=str(joins_after)) == done
