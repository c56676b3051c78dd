import hashlib
import random
import time
from email.utils import formatdate

import pytest

from companion.fetch.download import DownloadError, download, locate

BODY = random.Random(1).randbytes(600_000)
HASH = hashlib.sha256(BODY).hexdigest()


@pytest.fixture
def source(host):
    host.files["/file"] = BODY
    return f"{host.address}/file"


@pytest.fixture
def target(tmp_path):
    return tmp_path / "new folder" / "file"


def test_a_file_is_fetched_once(host, source, target):
    download(source, target, sha256=HASH)
    download(source, target, sha256=HASH)
    assert target.read_bytes() == BODY
    assert list(target.parent.iterdir()) == [target]
    assert len(host.requests) == 1


@pytest.mark.parametrize("spelling", [str, lambda folder: folder.as_uri(), lambda folder: f"{folder}/"])
def test_a_folder_serves_as_well_as_an_address(tmp_path, target, spelling):
    folder = tmp_path / "usb stick"
    (folder / "a").mkdir(parents=True)
    (folder / "a" / "b c").write_bytes(BODY)
    download(locate(spelling(folder), "a/b c"), target, sha256=HASH)
    assert target.read_bytes() == BODY


def test_a_wrong_file_gives_both_hashes_and_leaves_the_old_one(host, source, target):
    host.files["/file"] = page = b"<html>Log in to the hotel's Wi-Fi</html>"
    target.parent.mkdir()
    target.write_bytes(b"older")
    with pytest.raises(DownloadError, match=f"{hashlib.sha256(page).hexdigest()}, expected {HASH}"):
        download(source, target, sha256=HASH, size=len(BODY))
    assert [path.read_bytes() for path in target.parent.iterdir()] == [b"older"]


def test_a_dropped_connection_is_taken_up_where_it_ended(host, source, target):
    host.breaks_after = [100_000, 250_000]
    download(source, target, sha256=HASH, size=len(BODY))
    assert target.read_bytes() == BODY
    assert [start for _, start in host.requests] == [0, 100_000, 350_000]


@pytest.fixture
def waits(monkeypatch):
    monkeypatch.setattr(time, "sleep", (waited := []).append)
    return waited


def test_a_busy_host_is_waited_for_as_long_as_it_asks(host, source, target, waits, capsys):
    in_a_minute = formatdate(time.time() + 60, usegmt=True)
    host.busy = [{"Retry-After": "7"}, {"Retry-After": in_a_minute}, {"RateLimit": '"resolvers";r=0;t=189'}]
    download(source, target, sha256=HASH)
    assert target.read_bytes() == BODY
    assert waits == [7, pytest.approx(50, abs=10), 189]
    assert "is busy; waiting 7 s" in capsys.readouterr().err


@pytest.mark.parametrize(
    "headers", [{}, {"Retry-After": "soon"}, {"Retry-After": "0"}, {"Retry-After": "86400"}]
)
def test_a_host_that_stays_busy_is_given_up(host, source, target, waits, headers):
    host.busy = [headers] * 20
    with pytest.raises(DownloadError, match="answered 429"):
        download(source, target, sha256=HASH)
    assert sum(waits) <= 330 and len(waits) < 12


def test_a_host_that_cannot_resume_starts_again(host, source, target):
    host.breaks_after, host.resumes = [100_000], False
    download(source, target, sha256=HASH)
    assert target.read_bytes() == BODY


def test_a_stalled_download_gives_up_and_a_later_one_goes_on(host, source, target):
    host.breaks_after, host.stalls = [100_000, 0], True
    with pytest.raises(DownloadError, match="timed out"):
        download(source, target, sha256=HASH, timeout=1)
    assert not target.exists()
    host.stalls = False
    download(source, target, sha256=HASH)
    assert target.read_bytes() == BODY
    assert host.requests[-1] == ("/file", 100_000)


@pytest.mark.parametrize("length", [1000, len(BODY), len(BODY) + 1])
def test_bytes_spoilt_by_a_power_cut_are_fetched_again(source, target, length):
    target.parent.mkdir()
    (target.parent / ".file.part").write_bytes(bytes(length))
    download(source, target, sha256=HASH, size=len(BODY))
    assert target.read_bytes() == BODY


def test_each_failure_is_one_line_that_names_the_cause(host, source, target, tmp_path):
    (tmp_path / "plain file").touch()
    for address, place, cause in (
        (f"{host.address}/other", target, "answered 404"),
        (str(tmp_path / "nowhere"), target, "No such file"),
        ("http://", target, "no host given"),
        (source, tmp_path / "plain file" / "file", "cannot be written"),
    ):
        with pytest.raises(DownloadError, match=cause) as failure:
            download(address, place, sha256=HASH)
        assert "\n" not in str(failure.value)
