"""What is heard, missed and imagined."""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks.hearing import rooms
from benchmarks.hearing.scoring import held_out, labelled, listen, middle, phrases, share, spread, table
from benchmarks.hearing.voices import table_talk
from companion.listen.recording import whole_recording
from companion.listen.sound import RATE

GROUPS = {
    "one word": ("rooms-one-word",),
    "inside sentences": ("rooms-inside",),
    "talk in rooms": ("rooms-talk-any-game", "rooms-talk-cold-soldier"),
    "real, anywhere": ("real-anywhere",),
    "real, loud": ("real-loud",),
    "real, accents": ("real-accents",),
    "real talk": ("real-talk-cold-soldier", "real-talk-dulce"),
    "quiet": ("quiet-cold-soldier", "quiet-dulce"),
    "loud": ("loud-cold-soldier", "loud-dulce"),
    "safety": ("safety",),
    "talk": ("talk-cold-soldier", "talk-dulce"),
    "keywords": ("people-keywords",),
    "orders, 24 dB": ("people-orders-24db",),
    "orders, 12 dB": ("people-orders-12db",),
    "orders, 6 dB": ("people-orders-06db",),
}


def _errors(outcome, arguments):
    if arguments.errors:
        for kind in ("missed", "false"):
            for each in getattr(outcome, kind):
                about = each.get("text") or each["slots"] or each["intent"]
                print(
                    f"{outcome.name} {each['start']:.1f} {kind}: {about} {each.get('voice', '')}", flush=True
                )


def scenes(arguments):
    rows = []
    for group, names in GROUPS.items():
        outcomes = []
        for scene, book in map(labelled, names):
            outcomes.append(outcome := listen(scene, phrases(book)))
            for label in (*outcome.right, *outcome.missed, *outcome.false):
                label["held out"] = label["start"] > middle(scene)
            _errors(outcome, arguments)
        right = [label for outcome in outcomes for label in outcome.right]
        false = [label for outcome in outcomes for label in outcome.false]
        rows.append(
            [
                group,
                share(outcomes, lambda label: label["held out"]),
                share(outcomes),
                len(false),
                " and ".join(str(sum(label["asks"] for label in labels)) for labels in (right, false)),
                spread([label["wait"] for label in right]),
                spread([label["computing"] for label in right], 1000, 0),
                f"{sum(each.cpu for each in outcomes) / sum(each.seconds for each in outcomes):.3f}",
            ]
        )
    header = [
        "Scenes",
        "Right, held out",
        "Right, all",
        "False or wrong",
        "Asked which: right and wrong",
        "Wait, s",
        "Computing, ms",
        "CPU",
    ]
    table("Labelled scenes", header, rows)


def talk(arguments):
    kinds = {}
    for number in range(round(arguments.hours * 12)):
        scene = rooms.talk(number, lines=table_talk("held-out-talk.txt"))
        outcome = listen(scene, phrases(("cold-soldier", "dulce")[number // 5 % 2]))
        kinds.setdefault(outcome.name, []).append(outcome)
        outcome.name += f" {number}"
        _errors(outcome, arguments)
    kinds["all"] = [outcome for outcomes in kinds.values() for outcome in outcomes]
    rows = []
    for kind, outcomes in kinds.items():
        hours, false = (
            sum(each.seconds for each in outcomes) / 3600,
            sum(len(each.false) for each in outcomes),
        )
        cpu = sum(each.cpu for each in outcomes) / hours / 3600
        rows.append(
            [
                kind,
                f"{hours:.1f}",
                false,
                f"{false / hours:.1f}",
                sum(each.puzzled for each in outcomes),
                f"{cpu:.3f}",
            ]
        )
    table("Generated talk", ["Talk", "Hours", "False", "An hour", "Taken as addressed", "CPU"], rows)


def _recorded(sound, rate=RATE):
    """Through a 16-bit file, as a sound card would deliver it."""
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(Path(folder) / "scene.wav", sound, rate, "PCM_16")
        return whole_recording(Path(folder) / "scene.wav")


def _clipped(sound):
    return _recorded(np.clip(sound / np.percentile(np.abs(sound), 99.5), -1, 1))


def _stereo(sound):
    left = soxr.resample(sound, RATE, 48_000)
    return _recorded(np.stack([left, 0.7 * np.roll(left, 4)], axis=1), 48_000)


def microphones(arguments):
    changes = {
        "as recorded": lambda sound: sound,
        "25 dB quieter": lambda sound: _recorded(sound * 10 ** (-25 / 20)),
        "0.5% of samples clipped": _clipped,
        "48 kHz stereo": _stereo,
    }
    names = ("quiet-cold-soldier", "loud-dulce", "safety", "people-keywords")
    parts = [(held_out(scene, 150), book) for scene, book in map(labelled, names)]
    rows = []
    for name, change in changes.items():
        outcomes = [listen(replace(scene, sound=change(scene.sound)), phrases(book)) for scene, book in parts]
        rows.append(
            [
                name,
                *(len(each.right) for each in outcomes),
                share(outcomes),
                sum(len(each.false) for each in outcomes),
            ]
        )
    table("Microphones, 150 s of each scene", ["Input", *names, "Right", "False"], rows)
