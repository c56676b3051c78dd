"""How clear, how fast and how prompt the narrator is.

python -m benchmarks.narration timing
python -m benchmarks.narration lengths
python -m benchmarks.narration clarity [--voices NAME...] [--kinds fact poem...]
    [--only ID...] [--pace 0.7] [--each]
"""

import argparse
import importlib
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import jiwer
import numpy as np
import soxr

from companion.paths import cache_dir
from companion.readings.delivery.steps import (
    BELL_SECONDS,
    Bell,
    Silence,
    Speech,
    estimated_seconds,
    phrases_in,
    reading_phrases,
    reading_steps,
)
from companion.readings.library import Library, shipped_folders
from companion.settings import Speaking, Voices
from companion.speak import DEFAULT_VOICE, KOKORO, RATE, source, voices
from companion.speak.narrator import Narrator
from companion.speak.renderer import Renderer
from companion.speak.reports import Fault, Sounding
from companion.speak.script import reply_steps
from companion.speak.sound import loudness
from companion.speak.spelling import Pronunciations, respell
from tests.transcribe import transcribe

BLOCK = RATE // 50
KINDS = ("reply", "prose", "fact", "poem", "meditation")
REPLIES = (
    "Obstacle: the king of spades, the four of hearts and the nine of clubs.",
    "There is nothing to undo.",
    "Two minutes are left in the scene.",
    "The soldier fails. The game master narrates what follows.",
    "Which card: the six of spades or the queen of hearts?",
)
# Whisper spells as Americans do, which is no error of the voice.
AMERICAN = ((r"(?<=\w{3})our(?=s?\b|ed\b|ing\b)", "or"), (r"(?<=[tb])re(?=s?\b)", "er"), (r"\bgrey", "gray"))


def played(narrator):
    blocks = []
    while narrator.speaking:
        blocks.append(narrator.pull(RATE // 10))
    for report in narrator.poll():
        if isinstance(report, Fault):
            raise SystemExit(report.message)
    return np.concatenate(blocks)


def comparable(text):
    text = re.sub(r"[^a-z ]", " ", respell(text, Pronunciations({})).lower().replace("'", ""))
    for british, american in AMERICAN:
        text = re.sub(british, american, text)
    return " ".join(text.split())


def silences(sound, longer_than):
    """The start and end of each stretch that stays 50 dB under full scale."""
    audible = np.concatenate([[0], np.flatnonzero(np.abs(sound) > 10 ** (-50 / 20)), [len(sound)]])
    return [(audible[at], audible[at + 1]) for at in np.flatnonzero(np.diff(audible) > longer_than * RATE)]


def heard(sound):
    """Whisper invents words in long silences, so those are cut to a second."""
    keep = np.ones(len(sound), bool)
    for start, end in silences(sound, 1):
        keep[start + RATE // 2 : end - RATE // 2] = False
    return transcribe(soxr.resample(sound[keep], RATE, 16_000), "whisper-base")


def game_replies():
    """The different things said in a seeded game of Cold Soldier, in groups of five."""
    typed = "draw\ndraw\nuse the weapon\nremember\ndraw\nwhat's on the table\nend the turn\nundo\nredo\n" * 4
    command = [sys.executable, "-m", "companion", "play", "cold-soldier", "--seed=1", "--script=-", "--json"]
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "COMPANION_DATA_DIR": folder}
        lines = subprocess.check_output(command, input=typed, text=True, env=environment).splitlines()
    said = list(dict.fromkeys(line["text"] for line in map(json.loads, lines) if line["event"] == "said"))
    return {f"replies {at + 1}-": " ".join(said[at : at + 5]) for at in range(0, len(said), 5)}


def measure(text, settings):
    narrator = Narrator(settings, "lockstep")
    queue, lay_out = (narrator.say, reply_steps) if isinstance(text, str) else (narrator.read, reading_steps)
    queue(text)
    sound, steps = played(narrator), lay_out(text)
    written = comparable(" ".join(phrase.text for phrase in phrases_in(steps)))
    timed = sum(step.seconds for step in steps if isinstance(step, Silence) and step.kind == "timed")
    counts = jiwer.process_words(written, comparable(heard(sound)))
    return {
        "words": len(written.split()),
        "wrong": counts.substitutions + counts.deletions + counts.insertions,
        "seconds": len(sound) / RATE - timed - BELL_SECONDS * steps.count(Bell()),
        "silence errors": list(silence_errors(sound, steps)) if settings.pace == 1 else [],
        "loudness": loudness(sound),
        "peak": float(np.abs(sound).max()),
    }


def silence_errors(sound, steps):
    """How far each long silence in the sound is from the script's. A bell has no edge to measure from."""
    due = [at for at, step in enumerate(steps) if isinstance(step, Silence) and step.seconds >= 3]
    for at, (start, end) in zip(due, silences(sound, 2.9), strict=True):
        if isinstance(steps[at - 1], Speech) and steps[at + 1 : at + 2] != [Bell()]:
            yield abs((end - start) / RATE - steps[at].seconds)


def row(label, results):
    words, wrong, seconds = (sum(result[key] for result in results) for key in ("words", "wrong", "seconds"))
    errors = [error for result in results for error in result["silence errors"]]
    worst = max(result["wrong"] / result["words"] for result in results)
    print(
        f"{label:36} {len(results):3} texts {words:5} words  WER {wrong / words:5.1%} (worst {worst:5.1%})"
        f"  {60 * words / seconds:3.0f} words/min"
        f"  {statistics.mean(result['loudness'] for result in results):.1f} dB"
        f"  peak {max(result['peak'] for result in results):.2f}",
        f" {len(errors)} silences within {max(errors):.3f} s" if errors else "",
        flush=True,
    )


def render_with_kokoro(readings, settings):
    renderer, began = Renderer(settings), time.process_time()
    renderer.stock_kokoro(readings, lambda done, total: None)
    spent, peak = time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    if faults := renderer.faults():
        raise SystemExit(faults[0])
    phrases = [replace(phrase, kokoro=True) for reading in readings for phrase in reading_phrases(reading)]
    seconds = sum(len(renderer.render(phrase)) for phrase in phrases) / RATE
    print(
        f"Kokoro rendered {seconds:.0f} s of speech in {spent:.0f} s of one core, in {peak:.0f} MB",
        flush=True,
    )


def clarity(arguments):
    readings = [reading for reading in Library(shipped_folders()).all() if not reading.missing]
    readings = [reading for reading in readings if not arguments.only or reading.id in arguments.only]
    for voice in arguments.voices:
        chosen = {"engine": voice} if voice == "pyttsx3" else {"voices": Voices(voice, voice, voice, voice)}
        settings = Speaking(volume=10, pace=arguments.pace, **chosen)
        if voice.startswith(KOKORO):
            render_with_kokoro([reading for reading in readings if reading.kind in arguments.kinds], settings)
        for kind in arguments.kinds:
            results = []
            texts = game_replies() if kind == "reply" else {r.id: r for r in readings if r.kind == kind}
            for name, text in texts.items():
                results.append(measure(text, settings))
                if arguments.each:
                    row(f"  {name}", results[-1:])
            row(f"{voice} {kind}", results)


class SlowSynthesiser(voices.Synthesiser):
    """Takes twelve times as long, as a Pi 4 is thought to."""

    def __call__(self, order):
        began = time.process_time()
        (result,) = super().__call__(order)
        time.sleep(11 * (time.process_time() - began) if order.words else 0)
        yield result


def first_sound(narrator, text):
    began = time.perf_counter()
    narrator.say(text)
    while not narrator.pull(BLOCK).any():
        time.sleep(0.0005)
    waited = time.perf_counter() - began
    narrator.clear()
    narrator.pull(BLOCK)
    return waited


def plain_piper_waits():
    """Piper as it comes, already loaded and warm, on all cores: the time to its first chunk."""
    from piper import PiperVoice

    piper = PiperVoice.load(voices.Voice("piper", DEFAULT_VOICE).model)
    list(piper.synthesize("Ready."))
    for text in REPLIES * 3:
        began = time.perf_counter()
        next(iter(piper.synthesize(text)))
        yield time.perf_counter() - began


def pull_times(narrator, speed):
    """Pull on the clock, `speed` times as fast as a speaker. Gives the audio time of each phrase."""
    began, blocks, times = time.monotonic(), 0, []
    while narrator.speaking:
        narrator.pull(BLOCK)
        blocks += 1
        times += [blocks * BLOCK / RATE for report in narrator.poll() if isinstance(report, Sounding)]
        time.sleep(max(0, began + blocks * BLOCK / RATE / speed - time.monotonic()))
    return times


def gaps(poem, passages, speed):
    """How long live play waits for its first sound, and how far it then falls behind the script."""
    times = []
    for mode in ("live", "lockstep"):
        narrator = Narrator(Speaking(), mode)
        narrator.read(poem, passages)
        times.append(pull_times(narrator, speed if mode == "live" else float("inf")))
        narrator.close()
    live, due = times
    behind = max(0, (live[-1] - live[0]) - (due[-1] - due[0]))
    return f"first sound after {live[0] / speed:.2f} s, then gaps of {behind:.2f} s"


def timing(_):
    poem = Library(shipped_folders()).get("our-poem")
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "voices").symlink_to(cache_dir() / "voices")
        os.environ["COMPANION_CACHE_DIR"] = folder
        plain = statistics.median(plain_piper_waits())
        narrator = Narrator(Speaking(), "live")
        first_sound(narrator, "Ready.")
        fresh = statistics.median(first_sound(narrator, text) for text in REPLIES)
        time.sleep(1)
        cached = [first_sound(narrator, text) for text in REPLIES * 3]
        narrator.close()
        median = statistics.median(cached)
        print(f"first sound, plain Piper: {1000 * plain:.0f} ms; uncached: {1000 * fresh:.0f} ms")
        print(f"first sound, cached: {1000 * median:.1f} ms ({median / plain:.1%} of plain Piper)", end="")
        print(f", at worst {1000 * max(cached):.1f} ms", flush=True)

        # By name, since the worker cannot import a class from __main__.
        source.Synthesiser = importlib.import_module("benchmarks.narration").SlowSynthesiser
        print(f"synthesis slowed 12 times, cold cache, one stanza: {gaps(poem, range(1), 1)}", flush=True)
        filling = Narrator(Speaking(), "lockstep")
        filling.read(poem)
        played(filling)
        print(f"synthesis slowed 12 times, warm cache, whole poem: {gaps(poem, None, 4)}")


def lengths(_):
    """The seconds a character of each kind of text, for `steps.DELIVERY`."""
    renderer = Renderer(Speaking())
    for name in ("fact-a", "fact-1b", "our-poem", "breathing", "stepping-out"):
        phrases = reading_phrases(Library(shipped_folders()).get(name))
        seconds = [len(renderer.render(phrase)) / RATE for phrase in phrases]
        slope, constant = np.polyfit([len(renderer.spoken(phrase)) for phrase in phrases], seconds, 1)
        error = sum(map(estimated_seconds, phrases)) / sum(seconds) - 1
        print(
            f"{name}: {constant:.2f} s a phrase, {slope:.3f} s a character; the estimate is {error:+.0%} out"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("timing", "clarity", "lengths"))
    parser.add_argument("--voices", nargs="+", default=[DEFAULT_VOICE, "pyttsx3"])
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--only", nargs="+", default=[], metavar="ID", help="these readings alone")
    parser.add_argument("--pace", type=float, default=1.0)
    parser.add_argument("--each", action="store_true", help="a line for each reading too")
    arguments = parser.parse_args()
    {"timing": timing, "clarity": clarity, "lengths": lengths}[arguments.part](arguments)


if __name__ == "__main__":
    main()
