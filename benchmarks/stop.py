"""From the arrival of a stop to silence, by each way in and under each fault.

A real `companion play` reads aloud to a private PulseAudio server, whose speaker is recorded. A spoken stop
arrives when the listener reports it, so that report is injected; benchmarks.hearing times the listener.
"""

import argparse
import os
import random
import resource
import socket
import threading
import time
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from itertools import count, takewhile

import numpy as np

from benchmarks.folders import fresh_data_folder
from companion import control, paths
from companion.books.adding import add
from companion.errors import CompanionError
from companion.screen import connections, notice
from companion.screen.access import Access
from tests.live.rig import STOP, Play
from tests.pulse import RATE, Room
from tests.screen.visitors import Door, Watcher

LIMIT_MS = 150
SENTENCE = "We were all away on a long and lonely railway line in early morning rain"
LONG_TEXT = "The road ran on between the fields, and the rain came down on it all day long.\n\n" * 1175


def say(words):
    answer = control.ask("say", text=words)
    assert answer["accepted"], answer


def time_to_silence(room, stop):
    say("be quiet")
    room.wait_for_silence(0.1)
    say("read railway")
    room.wait_for_sound(room.position)
    time.sleep(random.uniform(0.2, 0.6))
    position = room.position
    stop()
    room.wait_for_silence(0.3)
    # A stop that cannot be saved is followed, two seconds later, by a word about the disk.
    sounding = np.flatnonzero(np.abs(room.played(position)[: RATE * 3 // 2]) > 0.001)
    say("resume the game")
    return sounding[-1] / RATE * 1000 if len(sounding) else 0.0


@contextmanager
def ten_pages(play, door):
    with ExitStack() as stack:
        stack.enter_context(door.stalled_page())
        for gm in [True] + [False] * 8:
            stack.enter_context(closing(Watcher(door, gm)))
        yield


@contextmanager
def unread_output(play, door):
    with play.output_unread():
        for _ in range(30):
            say("where are we")
        yield


@contextmanager
def full_connections(play, door):
    with ExitStack() as stack:
        for _ in range(connections.MOST_PAGES_FROM_ONE_PEER):
            stack.enter_context(door.stalled_page())
        for _ in range(connections.MOST_REQUESTS):
            stack.enter_context(socket.create_connection((door.address.host, door.address.port)))
        yield


@contextmanager
def full_disk(play, door):
    limits = resource.prlimit(play.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(play.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    yield
    resource.prlimit(play.process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def eight_timers(play, door):
    with suppress(CompanionError):
        for _ in range(9):
            control.ask("timer", seconds=3600, warning=None)
    yield


@contextmanager
def large_import(play, door):
    """None of the texts has been read before, which is the worst case."""

    def reload():
        with suppress(CompanionError):
            control.ask("give", intent="reload_texts")

    for number in range(199):
        (paths.data_dir() / "readings" / f"text {number}.txt").write_text(LONG_TEXT)
    reloading = threading.Thread(target=reload, daemon=True)
    reloading.start()
    yield
    assert reloading.is_alive(), "the texts were loaded before the last stop; give fewer --stops"


@contextmanager
def look_ups(play, door):
    """One after another, each new to the models, from the one that loads them."""
    over = threading.Event()

    def ask():
        for number in takewhile(lambda _: not over.wait(0.2), count()):
            control.ask("give", intent="look_up_privately", slots={"question": f"rain on field {number}"})

    asking = threading.Thread(target=ask)
    asking.start()
    yield
    over.set()
    asking.join()


FAULTS = {
    "None": lambda play, door: nullcontext(),
    "Ten pages open, one stalled": ten_pages,
    "Output not read": unread_output,
    "Every connection taken": full_connections,
    "Disk full": full_disk,
    "Nine timers asked for": eight_timers,
    "A book being searched": look_ups,
    "199 texts of 94 kB being loaded": large_import,
}


def measure(play, door, stops):
    token = door.token()
    ways = {
        "Voice": lambda: play.pin(STOP, "hear_stop"),
        "Button": lambda: play.press(STOP),
        "Page": lambda: door.request("/stop", token=token),
        "Socket": lambda: say("stop the game"),
    }
    time_to_silence(play.room, ways["Button"])  # puts the words in the speech cache
    print(f"Worst of {stops}, in ms\n| Fault | {' | '.join(ways)} | Gaps in the sound |\n{'|---' * 6}|")
    for name, fault in FAULTS.items():
        gaps = control.ask("health")["underflows"]
        with fault(play, door):
            worst = [max(time_to_silence(play.room, way) for _ in range(stops)) for way in ways.values()]
        gaps = control.ask("health")["underflows"] - gaps
        print(f"| {name} | {' | '.join(f'{each:.0f}' for each in worst)} | {gaps} |", flush=True)
        yield max(worst)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stops", type=int, default=2, help="for each way in, under each fault")
    stops = parser.parse_args().stops
    os.environ["COMPANION_PAGE_HOST"] = "127.0.0.1"
    with fresh_data_folder() as folder, Room() as room:
        (folder / "settings.yaml").write_text("page: {port: 0}")
        (folder / "readings").mkdir()
        (folder / "readings" / "railway.txt").write_text(
            f"---\ntitle: {SENTENCE}\nnames: [railway]\n---\n{SENTENCE}."
        )
        (folder / "rules.txt").write_text(LONG_TEXT)
        add(folder / "rules.txt", lambda *step: None)
        environment = {"HOME": str(folder), "COMPANION_CACHE_DIR": str(paths.cache_dir())}
        play = Play(room, folder, ["dulce"], wired=True, environment=environment)
        try:
            play.until(lambda: play.events("state") and play.hearing)
            worst = max(measure(play, Door(notice.read(), Access()), stops))
        finally:
            play.end()
    return int(worst > LIMIT_MS)


if __name__ == "__main__":
    raise SystemExit(main())
