"""The memory of `companion play` while it renders narration into an empty cache and hears nonstop talk."""

import argparse
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.folders import fresh_data_folder
from benchmarks.usage import tree_usage
from companion.listen.recording import whole_recording
from companion.paths import cache_dir
from tests.pulse import Room


def peak(pid, seconds):
    """The most that all the processes hold at once, with the share of each in the order of their start."""
    end, most, parent = time.monotonic() + seconds, [], psutil.Process(pid)
    while time.monotonic() < end:
        with suppress(psutil.Error):
            tree = (parent, *parent.children())
            most = max(most, [tree_usage(each.pid, children=False).megabytes for each in tree], key=sum)
        time.sleep(0.2)
    return f"{sum(most):.0f} MB ({' + '.join(f'{each:.0f}' for each in most)})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", type=Path, help="a recording of talk")
    parser.add_argument("book", type=Path, help="a rulebook, for a look-up at the end")
    parser.add_argument("--seconds", type=int, default=120)
    arguments, companion = parser.parse_args(), [sys.executable, "-m", "companion"]
    talk = whole_recording(arguments.talk)[: 16000 * arguments.seconds]
    with fresh_data_folder() as folder, Room() as room:
        cache = folder / "cache"
        cache.mkdir()
        for part in cache_dir().iterdir():
            if part.name != "speech":
                (cache / part.name).symlink_to(part)
        environment = os.environ | room.environment | {"COMPANION_CACHE_DIR": str(cache)}
        subprocess.run([*companion, "import", arguments.book, "--book"], capture_output=True, check=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with subprocess.Popen([*companion, "play", "dulce", "--json"], env=environment, **pipes) as process:
            next(line for line in process.stdout if '"state"' in line)
            threading.Thread(target=room.speak, args=(talk,), daemon=True).start()
            process.stdin.write("could you put five minutes on the clock\nread the empty chair\n")
            print(f"While rendering: at most {peak(process.pid, arguments.seconds)}", flush=True)
            process.stdin.write("look up how the game ends\n")
            print(f"With a look-up too: {peak(process.pid, arguments.seconds / 3)}")
            print(f"{sum(path.is_file() for path in (cache / 'speech').rglob('*'))} phrases were rendered")
            process.terminate()


if __name__ == "__main__":
    main()
