"""Runs the demo at a table of its own, and keeps both voices in one WAV file."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from companion import speak
from companion.demo import script
from companion.demo.player import Player
from companion.errors import CompanionError
from companion.listen.models import whisper_folder
from companion.listen.sound import RATE, Samples
from companion.packs import pack as packs
from companion.runtime.recording import recording_clock, wav_file
from companion.runtime.table import Table
from companion.store.games import Games
from companion.terminal.output import JsonLines, Look, Transcript

WAV_NAME = "companion-demo.wav"


class _Counting:
    """Counts the commands accepted, as a player sees the lamp flash."""

    heard = 0

    def event(self, line: Mapping[str, Any], phrase: str = "", look: Look = None) -> None:
        self.heard += line["event"] == "heard"
        super().event(line, phrase, look)  # type: ignore[misc]


class _Lines(_Counting, JsonLines):
    def aside(self, text: str) -> None:
        self.notice(text)


class _Printed(_Counting, Transcript):
    def aside(self, text: str) -> None:
        self.write(text, "36")


class _Tape:
    """What the microphone heard, and what the speaker played."""

    def __init__(self) -> None:
        self._microphone: list[Samples] = [np.zeros(0, np.float32)]
        self._speaker: list[Samples] = [np.zeros(0, np.float32)]

    def tap(self, blocks: Iterable[Samples]) -> Iterator[Samples]:
        for block in blocks:
            self._microphone.append(block)
            yield block

    def write(self, samples: Samples) -> None:
        self._speaker.append(samples)

    def mixed(self) -> Samples:
        tracks = (
            soxr.resample(np.concatenate(self._microphone), RATE, speak.RATE),
            np.concatenate(self._speaker),
        )
        mix = np.zeros(max(map(len, tracks)), np.float32)
        for track in tracks:
            mix[: len(track)] += track
        return mix.clip(-1, 1)


def run(game: str | None, seed: int | None, audio_out: Path | None, *, json: bool) -> int:
    pack = packs.load(script.GAME)
    if game and packs.find(game) != pack.folder:
        raise CompanionError(f"the demo plays {pack.header.title} only; leave out '{game}'")
    whisper_folder()
    seed = script.SEED if seed is None else seed
    folder = Path.cwd() if os.access(Path.cwd(), os.W_OK) else Path(tempfile.gettempdir())
    path, tape = audio_out or folder / WAV_NAME, _Tape()
    output = _Lines() if json else _Printed(states=False)

    with wav_file(path) as wav, _own_data_folder():
        games = Games()
        with closing(Table(games.open_pack(pack, seed=seed), games, "lockstep", output)) as table:
            output.aside(
                "A synthetic player speaks. After > stands what the companion heard, then its reply.\n"
            )
            table.give(table.beginning())
            player = Player(table, lambda: output.heard, lambda words: output.aside(f'Player: "{words}"'))
            lines = script.utterances(lambda: list(table.loop.snapshot().state["legal"]))
            try:
                table.loop.run(recording_clock(table, tape.tap(player.microphone(lines)), tape))
            finally:
                wav.write(tape.mixed())
    output.aside(f"\nTo hear it, play {path}")
    return 0


@contextmanager
def _own_data_folder() -> Iterator[None]:
    """The user's saves and settings are neither read nor changed."""
    before = os.environ.get("COMPANION_DATA_DIR", "")
    with tempfile.TemporaryDirectory(prefix="companion-demo-") as folder:
        os.environ["COMPANION_DATA_DIR"] = folder
        try:
            yield
        finally:
            os.environ["COMPANION_DATA_DIR"] = before
