import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from companion.paths import cache_dir


class Host(ThreadingHTTPServer):
    """Serves `files` on loopback, with the faults of a real host."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.requests = []  # (path, first byte)
        self.breaks_after = []  # the bytes sent in each of the next answers
        self.busy = []  # the headers with which each of the next requests is turned away
        self.resumes = True
        self.stalls = False
        self.closing = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if host.resumes else 0
        host.requests.append((self.path, start))
        if host.busy:
            self.send_response(429)
            for header in host.busy.pop(0).items():
                self.send_header(*header)
            return self.end_headers()
        if self.path not in host.files:
            return self.send_error(404)
        if start and start >= len(host.files[self.path]):
            return self.send_error(416)
        body = memoryview(host.files[self.path])[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: host.breaks_after.pop(0)] if host.breaks_after else body)
        return host.closing.wait(60) if host.stalls else None

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host():
    with Host() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def usual_cache():
    return cache_dir()


@pytest.fixture(autouse=True)
def cache(usual_cache, tmp_path, monkeypatch, host):
    """An empty cache, with every download pointed at the local host."""
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("COMPANION_MODEL_SOURCE", host.address)
    monkeypatch.setenv("COMPANION_POEM_SOURCE", host.address)
    monkeypatch.setenv("COMPANION_SOUND_SOURCE", host.address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "cache"
