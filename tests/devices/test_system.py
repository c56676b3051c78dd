import os
import socket
import uuid

import pytest

from companion.devices.notify import Notifier
from companion.devices.power import power_off
from companion.errors import CompanionError


@pytest.fixture(params=["path", "abstract"])
def systemd(request, tmp_path, monkeypatch):
    """What has arrived on a real notify socket."""
    monkeypatch.chdir(tmp_path)
    address = "notify" if request.param == "path" else f"@companion-test-{uuid.uuid4()}"
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    monkeypatch.setenv("WATCHDOG_USEC", "20000000")
    monkeypatch.delenv("WATCHDOG_PID", raising=False)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address.replace("@", "\0"))
        listener.setblocking(False)

        def received():
            try:
                return [listener.recv(4096).decode(), *received()]
            except BlockingIOError:
                return []

        yield received


def test_each_message_arrives(systemd):
    notifier = Notifier()
    notifier.ready()
    notifier.stopping()
    assert systemd() == ["READY=1", "STOPPING=1"]


def test_the_watchdog_is_fed_in_good_time_and_only_while_healthy(systemd):
    notifier = Notifier()
    for second in range(20):
        notifier.feed(True, now=second)
    assert systemd() == ["WATCHDOG=1"] * 4
    for second in range(20, 60):
        notifier.feed(False, now=second)
    assert systemd() == []


def test_another_process_s_watchdog_is_left_alone(systemd, monkeypatch):
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid() + 1))
    Notifier().feed(True)
    assert systemd() == []


def test_a_socket_that_is_full_blocks_nothing(systemd):
    notifier = Notifier()
    for _ in range(800):
        notifier.ready()
    assert systemd()[0] == "READY=1"


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """A stand-in, and the only program on the path."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def write(script):
        (tmp_path / "systemctl").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "systemctl").chmod(0o755)

    return write


def test_shutting_down_asks_systemd(systemctl, tmp_path):
    systemctl(f'echo "$@" > {tmp_path}/asked')
    power_off()
    assert (tmp_path / "asked").read_text() == "poweroff --no-ask-password\n"


def test_a_refusal_to_shut_down_names_its_cause(systemctl):
    with pytest.raises(CompanionError, match="systemctl does not run"):
        power_off()
    systemctl("echo 'Access denied' >&2; exit 1")
    with pytest.raises(CompanionError, match=r"refused \(Access denied\)"):
        power_off()
