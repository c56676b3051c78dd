"""Hearing while the companion speaks."""

import re
from itertools import islice
from unittest import mock

import numpy as np
import soxr

from benchmarks.hearing import echoes
from benchmarks.hearing.scoring import held_out, labelled, listen, phrases, share, spread, table
from benchmarks.hearing.voices import SHARED
from companion import speak
from companion.listen.choices import choices_for
from companion.listen.echo import Echo
from companion.listen.recording import whole_recording
from companion.listen.sound import RATE
from companion.packs import pack
from companion.readings.library import Library
from companion.settings import Speaking
from companion.speak.renderer import Renderer
from companion.speak.script import phrases_ahead

_RECITAL = 120  # seconds in one room


class _Deaf(Echo):
    def cancel(self, microphone, played):
        return microphone


class _WebRtc(Echo):
    """It takes 10 ms at a time, so its output runs one block late."""

    def __init__(self, wake_word):
        from pywebrtc_audio import EchoCanceller

        super().__init__(wake_word)
        self._webrtc, self._in, self._out = EchoCanceller(RATE), np.zeros((2, 0), "f4"), np.zeros(160, "f4")

    def cancel(self, microphone, played):
        self._in = np.concatenate([self._in, [microphone, played]], axis=1)
        while self._in.shape[1] >= 160:
            self._out = np.concatenate([self._out, self._webrtc.process(*self._in[:, :160].copy())])
            self._in = self._in[:, 160:]
        cleaned, self._out = self._out[: len(microphone)], self._out[len(microphone) :]
        return cleaned


def interruptions(arguments):
    book, rows = phrases("cold-soldier"), []
    scenes = [echoes.interrupted(seed) for seed in range(10)]
    for name, echo, count in (("ours", Echo, 10), ("WebRTC's", _WebRtc, 4), ("none", _Deaf, 4)):
        patch = mock.patch("companion.listen.listener.Echo", echo)
        outcomes = [listen(scene, book, patches=[patch]) for scene in scenes[:count]]
        kinds = (
            lambda label: label["intent"] == "stop_the_game",
            lambda label: label["intent"] == "quiet",
            lambda label: "buzzer" in label,
            lambda label: True,
        )
        waits = [label["wait"] for each in outcomes for label in each.right]
        false = sum(len(each.false) for each in outcomes)
        rows.append([name, *(share(outcomes, kind) for kind in kinds), false, spread(waits)])
    header = [
        "Canceller",
        "Stop the game",
        "Companion, be quiet",
        "With the buzzer too",
        "All",
        "False",
        "Wait, s",
    ]
    table("Over narration", header, rows)
    answers = [listen(echoes.answered(seed), book) for seed in range(4)]
    print(f"\nGiven just as a reply ends: {share(answers)}")


def background(arguments):
    parts = [(held_out(scene, 150), book) for scene, book in map(labelled, ("quiet-cold-soldier", "safety"))]
    rows = []
    for name in ("", "rain", "coffee-shop"):
        sound = whole_recording(next((SHARED / "sounds").rglob(f"{name}.ogg"))) if name else None
        outcomes = [
            listen(echoes.under(scene, sound) if name else scene, phrases(book)) for scene, book in parts
        ]
        rows.append(
            [name or "none", *(share([each]) for each in outcomes), sum(len(each.false) for each in outcomes)]
        )
    table("Over background sound", ["Sound", "Quiet", "Safety", "False"], rows)


def _scripts():
    """By game, the clauses that no earlier game has said: each command, then the replies and readings."""
    seen = set()
    for game in pack.installed():
        loaded = pack.load(game)
        replies = [re.sub(r"\{(?!\w*card)[^}]*\}", "two", text) for text in loaded.replies.wordings()]
        commands = [f"{words}." for words in _first_phrases(phrases(game))]
        clauses = phrases_ahead([*commands, *replies], Library(loaded.reading_folders).all())
        yield game, [clause for clause in clauses if clause not in seen]
        seen.update(clauses)


def _first_phrases(book):
    choices = choices_for(book, "companion", frozenset())
    for group in choices.groups:
        for words in islice(choices.sentences([group]), 1):
            yield " ".join(["Companion,", *words] if "addressed" in group.flags else words).capitalize()


def itself(arguments):
    """Each recital starts in a room that the canceller has never heard."""
    rows, renderer = [], Renderer(Speaking())
    for game, clauses in _scripts():
        recitals = [[]]
        for clause in clauses:
            if sum(len(clip) for _, clip in recitals[-1]) > _RECITAL * RATE:
                recitals.append([])
            recitals[-1].append((clause.text, soxr.resample(renderer.render(clause), speak.RATE, RATE)))
        outcomes = [
            listen(echoes.narrated(game, seed, clips, gap=0.55), phrases(game))
            for seed, clips in enumerate(recitals)
        ]
        false = [each["text"] for outcome in outcomes for each in outcome.false]
        minutes = sum(each.seconds for each in outcomes) / 60
        rows.append(
            [
                game,
                len(clauses),
                f"{minutes:.0f}",
                len(false),
                sum(each.puzzled for each in outcomes),
                ", ".join(false),
            ]
        )
    table("Its own voice", ["Pack", "Clauses", "Minutes", "Obeyed", "Said it did not understand", ""], rows)
