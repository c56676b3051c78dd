"""The games' own phrases and their near misses, in synthetic voices: no real person has recorded them."""

import random
from functools import cache
from itertools import cycle
from pathlib import Path

from benchmarks.hearing.voices import FLITE, JOHN, KOKORO, LINDA, spoken
from companion.listen.phonemes import pronounce
from training.lines import commands, rhyme, swapped, words_of
from training.speech import Utterance

SAFETY = "stop the game"
_ROUND_SAFETY = ("{}.", "{}!", "Please {}.", "Could we {} for a bit?", "Wait, {}.", "We should {} here.")
_IN_A_STORY = (
    "My companion, {} again.",
    "The companion will {}.",
    "Companion, don't {}.",
    "Companion, {} later maybe.",
)
_WITH_SLOTS = (
    *("set a timer for ten minutes", "set a timer for forty minutes", "heroic effort for rupert"),
    *("fact played by charles", "camilla takes harm to belief", "tom takes harm to lust for life"),
)


@cache
def table_lines() -> dict[str, list[Utterance]]:
    chance = random.Random("judge")
    near = [
        line
        for line in Path(__file__).with_name("near-misses.txt").read_text().splitlines()
        if line[0] != "#"
    ]
    orders = [*chance.sample(commands(), 60), *_WITH_SLOTS, *(each for each in commands() if " " not in each)]
    unsafe = [line for line in near if {"stop", "game", "stops", "stopped"} & {*words_of(line)}]
    texts = {
        "safety": [each.format(SAFETY) for each in _ROUND_SAFETY * 6],
        "unsafe": [
            *unsafe,
            *unsafe,
            *(f"{each(SAFETY, chance)}." for each in (rhyme, swapped, swapped) * 30),
        ],
        "bare": [f"{each}." for each in orders],
        "addressed": [f"companion, {each}." for each in orders],
        "rhymes": [f"{rhyme(each, chance)}." for each in orders * 2],
        "stories": [f"companion, {rhyme(each, chance)}." for each in orders[:30]]
        + [form.format(each) for form, each in zip(cycle(_IN_A_STORY), orders[:50])],
        "talk": near,
        "short": [f"{each}." for each in commands() * 3 if len(each) < 8],
    }
    kokoro, lines = cycle(KOKORO), {}
    for kind, some in texts.items():
        # Kokoro sounds the most like people, but is slow, so it is spent on what is hardest or matters most.
        others = cycle([JOHN, LINDA, FLITE[1], JOHN, LINDA, FLITE[0], FLITE[2]])
        every = 1 if kind in ("safety", "short") else 4 if kind == "unsafe" else 12
        voices = (next(others if place % every else kokoro) for place in range(len(some)))
        lines[kind] = [*map(_said, some, voices)]
    return lines


def _said(text: str, voice: str) -> Utterance:
    """Its words are not timed: each spans the whole line."""
    sound, words = spoken(text.capitalize(), voice), words_of(text)
    return Utterance(sound.astype("float16"), words, pronounce(words), voice, [(0, len(sound))] * len(words))
