"""Labelled scenes for fitting the judge, from speakers and lines that the spotter was not trained on."""

import random as plain_random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle
from pathlib import Path

import numpy as np
from numpy.random import Generator

from benchmarks.hearing.rooms import add, at_level, retuned
from benchmarks.hearing.voices import FLITE, JOHN, KOKORO, LINDA, spoken
from companion.listen.sound import RATE, Samples
from companion.packs.phrases import Phrasebook
from training.lines import commands, rhyme, words_of
from training.mixing import Backgrounds, seated
from training.speech import Utterance, kept, speech

SAFETY, REAL_KEYWORD = "stop the game", "snow boy"
_ROUND_SAFETY = ("{}.", "{}!", "Please {}.", "Could we {} for a bit?", "Wait, {}.", "We should {} here.")
_IN_A_STORY = (
    "My companion, {} again.",
    "The companion will {}.",
    "Companion, don't {}.",
    "Companion, {} later maybe.",
)
_SMALL = ("a", "an", "the", "is", "of", "to", "on", "i", "we", "it", "my", "me", "for", "are", "can")
_WITH_SLOTS = (
    *("set a timer for ten minutes", "set a timer for forty minutes", "heroic effort for rupert"),
    *("fact played by charles", "camilla takes harm to belief", "tom takes harm to lust for life"),
)


@dataclass(frozen=True)
class Said:
    sound: Samples
    text: str


@dataclass
class Scene:
    phrases: Phrasebook
    wake_word: str
    sound: Samples
    said: list[tuple[str, float, float]] = field(default_factory=list)  # the words, and when


def _said(utterance: Utterance) -> Said:
    whole = utterance.part(0, len(utterance.words)) if utterance.spans else utterance
    return Said(whole.sound, " ".join(whole.words))


@cache
def _people() -> list[Utterance]:
    return [each for name in ("accents", "readers") for each in speech(name) if each.held_out and each.spans]


@cache
def _keywords() -> list[Said]:
    return [*map(_said, speech("words"))]


def _synthetic_lines() -> dict[str, list[Said]]:
    chance = plain_random.Random("judge")
    near = [
        line
        for line in Path(__file__).with_name("near-misses.txt").read_text().splitlines()
        if line[0] != "#"
    ]
    orders = [*chance.sample(commands(), 60), *_WITH_SLOTS, *(each for each in commands() if " " not in each)]
    unsafe = [line for line in near if {"stop", "game", "stops", "stopped"} & {*words_of(line)}]
    texts = {
        "safety": [each.format(SAFETY) for each in _ROUND_SAFETY * 6],
        "unsafe": [*unsafe, *unsafe, *(f"{rhyme(SAFETY, chance)}." for _ in range(50))],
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
        lines[kind] = [
            Said(
                spoken(text.capitalize(), next(others if place % every else kokoro)), " ".join(words_of(text))
            )
            for place, text in enumerate(some)
        ]
    return lines


@cache
def synthetic() -> dict[str, list[Said]]:
    return dict(kept("lines", _synthetic_lines))


@cache
def _backgrounds() -> Backgrounds:
    return Backgrounds([*speech("readers"), *speech("piper")[:300]], np.random.default_rng(1))


def _words(random: Generator, fewest: int, most: int, people: Sequence[Utterance] = ()) -> Said:
    people = people or _people()
    utterance = people[random.integers(len(people))]
    count = min(len(utterance.words), random.integers(fewest, most + 1))
    first = random.integers(len(utterance.words) - count + 1)
    return _said(utterance.part(first, first + count))


def _some(lines: Sequence[Said], count: int, random: Generator) -> list[Said]:
    return [lines[place] for place in random.permutation(len(lines))[:count]]


def _book(texts: Sequence[str], **flags: bool) -> Phrasebook:
    intents = {
        f"line_{n}": {"data": [{"sentences": [text], "metadata": flags}]}
        for n, text in enumerate(sorted({*texts}))
    }
    return Phrasebook({"intents": intents})


def _listed(lines: Sequence[Said], random: Generator) -> list[str]:
    """Most as they are said. For some a rhyme is listed, so that what is said is a near miss."""
    chance = plain_random.Random(int(random.integers(1 << 30)))
    return [
        near if chance.random() < 0.3 and _is_telling(each, [near := rhyme(each.text, chance)]) else each.text
        for each in lines
    ]


def _mixed(
    book: Phrasebook, wake_word: str, turns: Sequence[tuple[Said, float]], loud: bool, random: Generator
) -> Scene:
    """Each turn comes with the seconds before it."""
    scene, clips, at = Scene(book, wake_word, np.zeros(0, np.float32)), [], 1.0
    for said, gap in turns:
        dry, at = retuned(said.sound, random.uniform(0.93, 1.08)), at + gap
        clips.append((at_level(seated(dry, random, (0, 12)), random.uniform(-4, 0)), at))
        scene.said.append((said.text, at, at := at + len(dry) / RATE))
    count, behind = int((at + 2) * RATE), _backgrounds()
    scene.sound = behind.noise(random, count, -random.uniform(20, 35) if loud else -random.uniform(9, 26))
    if loud:
        scene.sound += behind.talk(random, count, 3, -random.uniform(8, 14))
    for clip, start in clips:
        add(scene.sound, clip, start)
    return scene


def _amid_talk(
    groups: Sequence[Sequence[Said]], after: tuple[float, float], random: Generator
) -> list[tuple[Said, float]]:
    turns, gap = [], 0.0
    for group in groups:
        turns += [(_words(random, 2, 4), gap), *((said, random.uniform(0.02, 0.35)) for said in group)]
        gap = random.uniform(*after)
    return turns


def _between_pauses(groups: Sequence[Sequence[Said]], random: Generator) -> list[tuple[Said, float]]:
    return [
        (said, random.uniform(0.05, 0.35) if place else random.uniform(0.7, 1.2))
        for group in groups
        for place, said in enumerate(group)
    ]


def _shuffled(lines: Sequence[Said], random: Generator) -> list[list[Said]]:
    return [[each] for each in _some(lines, len(lines), random)]


def _anywhere(random: Generator, loud: bool) -> Scene:
    """Real keywords, the safety phrase, and some words of real people, with the near misses of all."""
    words = [each for each in (_words(random, 1, 3) for _ in range(120)) if 8 <= len(each.text) <= 16][:20]
    keywords = _some(_keywords(), 12, random)
    lines = [
        *keywords,
        *words,
        *_some(synthetic()["safety"], 5, random),
        *_some(synthetic()["unsafe"], 6, random),
    ]
    groups = _shuffled(lines, random)
    turns = _amid_talk(groups, (0, 0.2), random) if loud else _between_pauses(groups, random)
    listed = [SAFETY, *_listed([keywords[0], *words], random)]
    return _mixed(_book(listed, anywhere=True), "companion", turns, loud, random)


def _peoples_phrases(random: Generator, loud: bool) -> Scene:
    """Bare between pauses, or after another person's wake word in loud talk."""
    lines = [*(_words(random, 4, 8) for _ in range(18)), *(_words(random, 1, 3) for _ in range(10))]
    lines = [each for each in lines if len(each.text) > 5]
    listed = [*_listed(lines, random), *(_words(random, 2, 7).text for _ in range(60))]
    listed = [text for text in listed if len(text) > 5]
    groups = _shuffled([*lines, *(_words(random, 1, 7) for _ in range(10))], random)
    if not loud:
        return _mixed(_book(listed), "companion", _between_pauses(groups, random), loud, random)
    groups = [
        [wake, *group] for wake, group in zip(_some(_keywords(), len(groups), random), groups, strict=True)
    ]
    return _mixed(
        _book(listed, addressed=True), REAL_KEYWORD, _amid_talk(groups, (0.7, 1.2), random), loud, random
    )


def _is_telling(said: Said, listed: Sequence[str]) -> bool:
    """Nobody means anything else by a long phrase with one sound off, or by one with a small word off."""
    words = said.text.removeprefix("companion ").split()
    for phrase in (text.split() for text in listed):
        changed = [word for word, other in zip(phrase, words, strict=False) if word != other]
        if len(phrase) == len(words) and len(changed) == 1 and (len(words) > 3 or changed[0] in _SMALL):
            return False
    return True


def _game(random: Generator, loud: bool) -> Scene:
    listed = sorted({*commands(), *(each.text for each in synthetic()["bare"])} - {SAFETY})
    shares = (
        {"addressed": 24, "stories": 12, "talk": 5}
        if loud
        else {"bare": 22, "short": 16, "addressed": 8, "stories": 8, "rhymes": 25, "talk": 20}
    )
    lines = [line for kind, count in shares.items() for line in _some(synthetic()[kind], count, random)]
    lines = [
        line for line in lines if line.text.removeprefix("companion ") in listed or _is_telling(line, listed)
    ]
    groups = _shuffled([*lines, *(_words(random, 1, 2) for _ in range(0 if loud else 15))], random)
    turns = _amid_talk(groups, (0.6, 1.2), random) if loud else _between_pauses(groups, random)
    return _mixed(_book(listed), "companion", turns, loud, random)


def _talk(random: Generator, loud: bool) -> Scene:
    """Real words between pauses, which now and then come near a command."""
    everyone = [each for name in ("accents", "readers") for each in speech(name) if each.spans]
    groups = [[_words(random, 1, 2, everyone)] for _ in range(200)]
    return _mixed(
        _book(sorted({*commands()} - {SAFETY})), "companion", _between_pauses(groups, random), loud, random
    )


_KINDS: tuple[tuple[Callable[[Generator, bool], Scene], bool], ...] = (
    (_anywhere, True),
    (_game, False),
    (_peoples_phrases, True),
    (_anywhere, True),
    (_peoples_phrases, False),
    (_game, True),
    (_anywhere, False),
    (_game, False),
    (_anywhere, True),
    (_talk, False),
)


def scenes(seed: int, count: int) -> Iterator[Scene]:
    for number, (make, loud) in zip(range(count), cycle(_KINDS)):
        yield make(np.random.default_rng([seed, number]), loud)
