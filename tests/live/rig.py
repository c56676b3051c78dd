"""`companion play` in a process of its own, in real time, and a player at its table."""

import fcntl
import json
import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import psutil
import soxr

from companion import control, speak
from companion.speak.voices import render
from tests.pulse import RATE
from tests.transcribe import transcribe
from tests.waiting import until

TALK, NEXT, STOP = 5, 6, 26
GREEN, AMBER, RED, BUZZER = 23, 24, 25, 16


@cache
def spoken(text):
    """In a voice that is not the narrator's."""
    samples = soxr.resample(render(text, "en_US-ljspeech-medium", 0.9), speak.RATE, RATE)
    return np.pad(samples, RATE // 4)


def words(text):
    digits = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    numbers = {str(number): name for number, name in enumerate(digits, 2)}
    return " ".join(numbers.get(word, word) for word in re.findall(r"[a-z']+|\d+", text.lower()))


class Play:
    def __init__(self, room, folder, arguments, *, wired, environment):
        self.room, self.lines, self._errors = room, [], folder / "errors.log"
        self._pins, theirs = socket.socketpair()
        wiring = [str(Path(__file__).with_name("wired.py")), str(theirs.fileno())]
        with theirs, self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [sys.executable, *(wiring if wired else ["-m", "companion"]), "play", *arguments, "--json"],
                env=os.environ | room.environment | environment,
                cwd=environment["HOME"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                pass_fds=[theirs.fileno()],
            )
        self._reading = threading.Lock()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            with self._reading:
                self.lines.append(json.loads(line))

    @contextmanager
    def output_unread(self):
        fcntl.fcntl(self.process.stdout, fcntl.F_SETPIPE_SZ, 4096)
        with self._reading:
            yield

    def events(self, kind, start=0):
        return [line for line in self.lines[start:] if line["event"] == kind]

    def said(self, start=0):
        return " ".join(line["text"] for line in self.events("said", start))

    @property
    def state(self):
        return self.events("state")[-1]

    @property
    def hearing(self):
        return (control.ask("health") or {}).get("listening")

    @property
    def log(self):
        return self._errors.read_text()

    def until(self, condition, timeout=60):
        def alive_and_true():
            assert self.process.poll() is None, self.log
            return condition()

        return until(alive_and_true, timeout, lambda: f"{self.lines[-8:]}\n{self.log}")

    def type(self, text):
        print(text, file=self.process.stdin, flush=True)

    def say(self, text, intent):
        """Once."""
        start = len(self.lines)
        self.room.speak(spoken(text))
        self.until(lambda: self.events("heard", start), timeout=30)
        assert [line["intent"] for line in self.events("heard", start)] == [intent]

    def hear(self, start, *phrases, pause=0.5):
        """Wait until a transcription of the speaker, from a position on, holds each phrase."""
        transcript, give_up = "", time.monotonic() + 60
        while not all(phrase in transcript for phrase in phrases):
            assert time.monotonic() < give_up, f"the speaker said: {transcript}\n{self.lines}\n{self.log}"
            self.room.wait_for_sound(start)
            self.room.wait_for_silence(pause)
            transcript = words(transcribe(_without_long_silences(self.room.played(start)), "whisper-base"))
        return transcript

    def pin(self, number, action="read"):
        self._pins.sendall(f"{action} {number}\n".encode())
        with self._pins.makefile() as answers:
            return float(answers.readline())

    def press(self, number):
        self.pin(number, "drive_low")
        self.pin(number, "drive_high")

    def workers(self, library):
        """The children that have mapped or opened a library or a model."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            try:
                files = (*child.memory_maps(), *child.open_files())
                found += [child] if any(library in each.path for each in files) else []
            except psutil.Error:
                continue
        return found

    def end(self):
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()
            self._reader.join()
            for pipe in (self._pins, self.process.stdin, self.process.stdout):
                pipe.close()


def _without_long_silences(samples):
    """Whisper invents words in a long silence, such as a wait for synthesis on a crowded machine."""
    frames = samples[: len(samples) // 320 * 320].reshape(-1, 320)
    near_sound = np.convolve(np.abs(frames).max(axis=1) > 0.003, np.ones(21), "same") > 0
    return frames[near_sound[: len(frames)]].ravel()
