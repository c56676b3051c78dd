"""Labelled scenes for fitting the judge, from speakers that the spotter was not trained on.

Runs of real people's own words serve as phrases. Where one word of a run is changed, it is a near miss.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from benchmarks.hearing.rooms import add, at_level, retuned
from companion.listen.judge import Kind
from companion.listen.sound import RATE, Samples
from companion.packs.pack import phrases_for
from companion.packs.phrases import Phrasebook
from training.lines import commands, common_words
from training.mixing import Backgrounds, coloured, seated
from training.speech import RECORDED, Utterance, speech
from training.table_lines import SAFETY, table_lines

_REAL_KEYWORD = "snow boy"
_GAMES = ("cold-soldier", "dulce", "any-game")
_PAUSE, _BREATH, _APART = (0.55, 1.3), (0.0, 0.27), 0.07  # seconds
Turn = tuple[Utterance, float]  # with the seconds before it


@dataclass
class Scene:
    phrases: Phrasebook
    wake_word: str
    sound: Samples
    words: list[tuple[str, float, float]] = field(default_factory=list)  # each, and when it is said
    talk_for: Kind | None = None  # the threshold of this kind is set by its false commands here


@cache
def _people() -> list[list[Utterance]]:
    return [[each for each in speech(name) if each.held_out] for name in (*RECORDED[:-1], "accents")]


@cache
def _backgrounds() -> Backgrounds:
    return Backgrounds([each for some in _people() for each in some], np.random.default_rng(1), seconds=200)


def _run(said: Utterance, fewest: int, most: int, random: Generator) -> Utterance:
    count = min(len(said.words), random.integers(fewest, most + 1))
    first = random.integers(len(said.words) - count + 1)
    return said.part(first, first + count)


def _words(random: Generator, fewest: int, most: int) -> Utterance:
    people = _people()[random.integers(len(_people()))]
    return _run(people[random.integers(len(people))], fewest, most, random)


def _one_word(random: Generator) -> Utterance:
    """Short, and said with some care, as a command is."""
    while True:
        word = _words(random, 1, 1)
        if 2 <= (size := len(word.sounds[0])) <= 6 and len(word.stored) / RATE > 0.27 + 0.045 * size:
            return word


@cache
def _said_alone() -> list[Utterance]:
    """Whole words, between the speaker's own pauses. One that is cut from a sentence has lost its edges."""
    words = [each for each in speech("numbers") if len(each.words) == 1]
    for said in (each for some in _people()[:-1] for each in some):
        gaps = [np.inf, *(after[0] - before[1] for before, after in pairwise(said.spans)), np.inf]
        places = (place for place, both in enumerate(pairwise(gaps)) if min(both) > _APART * RATE)
        words += [said.part(place, place + 1) for place in places if 2 <= len(said.sounds[place]) <= 6]
    return words


def _some(lines: Sequence[Utterance], count: int, random: Generator) -> list[Utterance]:
    return [lines[place] for place in random.permutation(len(lines))[:count]]


def _book(texts: Sequence[str], **flags: bool) -> Phrasebook:
    groups = (
        {"sentences": [text], "metadata": {"anywhere": True} if text == SAFETY else flags}
        for text in sorted({*texts})
    )
    return Phrasebook({"intents": {f"line_{number}": {"data": [each]} for number, each in enumerate(groups)}})


def _listed(said: Utterance, random: Generator, changed: float) -> str:
    """As it is said, or with a rhyme or any word in place of some. A longer phrase has more changed."""
    words = list(said.words)
    places = [
        place for place in random.permutation(len(words)) if len(said.sounds[place]) > 2 or len(words) < 2
    ]
    for place in places[: 1 + len(words) // 3] if random.random() < changed else ():
        near = common_words().neighbours(words[place])[:25] if random.random() < 0.65 else []
        words[place] = near[random.integers(len(near))][0] if near else _one_word(random).words[0]
    return " ".join(words)


def _mixed(
    book: Phrasebook, turns: Sequence[Turn], loud: bool, random: Generator, wake: str = "companion"
) -> Scene:
    scene, clips, at = Scene(book, wake, np.zeros(0, np.float32)), [], 1.0
    for said, gap in turns:
        speed, at = random.uniform(0.94, 1.06), at + gap
        dry = retuned(said.sound, speed)
        clips.append((at_level(seated(coloured(dry, random), random, (0, 12)), random.uniform(-5, 0)), at))
        times = at + np.array(said.spans) / speed / RATE
        scene.words += [(word, start, end) for word, (start, end) in zip(said.words, times, strict=True)]
        at += len(dry) / RATE
    count, behind = int((at + 2) * RATE), _backgrounds()
    scene.sound = behind.noise(random, count, -random.uniform(20, 35) if loud else -random.uniform(10, 28))
    if loud:
        scene.sound += behind.talk(random, count, 3, -random.uniform(10, 17))
    for clip, start in clips:
        add(scene.sound, clip, start)
    return scene


def _turns(
    groups: Sequence[Sequence[Utterance]], random: Generator, between: tuple[float, float]
) -> list[Turn]:
    """In any order. The parts of a group follow each other with hardly a breath."""
    return [
        (said, random.uniform(*(_BREATH if place else between)))
        for number in random.permutation(len(groups))
        for place, said in enumerate(groups[number])
    ]


def _inside(sentences: Sequence[Utterance], random: Generator) -> list[Utterance]:
    runs = (_run(each, 1, 3, random) for each in sentences)
    return [each for each in runs if 7 <= len("".join(each.sounds)) <= 14]


def _anywhere(random: Generator, loud: bool) -> Scene:
    """Runs inside real sentences, a real keyword, and the safety phrase, with the near misses of all."""
    sentences = [_words(random, 3, 6) for _ in range(28)]
    listed = [_listed(each, random, 0.3) for each in _inside(sentences * 2, random)]
    lines = [*_some(speech("words"), 6, random), *_some(table_lines()["safety"], 6, random)]
    lines += _some(table_lines()["unsafe"], 6, random)
    turns = _turns([[each] for each in (*sentences, *lines)], random, _BREATH if loud else (0, 0.8))
    return _mixed(_book([SAFETY, _REAL_KEYWORD, *listed], anywhere=True), turns, loud, random)


def _single_words(random: Generator, loud: bool, whole: int = 0) -> Scene:
    """Alone, and at either end of other words. Of forty, so many are `whole`, and the rest cut out."""
    words = [*(_one_word(random) for _ in range(40 - whole)), *_some(_said_alone(), whole, random)]
    groups = [[each] for each in (*words, *(_words(random, 1, 2) for _ in range(15)))]
    groups += [[each, _words(random, 1, 2)] for each in words[:4]]
    groups += [[_words(random, 1, 3), each] for each in words[4:14]]
    book = _book([_listed(each, random, 0.35) for each in words])
    return _mixed(book, _turns(groups, random, _PAUSE), loud, random)


def _peoples_phrases(random: Generator, loud: bool, changed: float = 0.3) -> Scene:
    """Bare between pauses, or after another person's wake word in loud talk."""
    lines = [_words(random, *((2, 2), (2, 3), (3, 5))[number % 3]) for number in range(24)]
    lines = [each for each in lines if len("".join(each.sounds)) > 5]
    listed = [
        *(_listed(each, random, changed) for each in lines),
        *(_words(random, 3, 6).text for _ in range(50)),
    ]
    groups = [[each] for each in (*lines, *(_words(random, 1, 6) for _ in range(5)))]
    groups += [[each, _words(random, 1, 3)] for each in lines[:3]]
    if not loud:
        groups += [[_words(random, 1, 3), each] for each in lines[3:10]]
        return _mixed(_book(listed), _turns(groups, random, _PAUSE), loud, random)
    groups += [[_words(random, 1, 2), each] for each in lines[3:7]]
    wakes = _some(speech("words"), len(groups), random)
    groups = [[_words(random, 1, 3), wake, *group] for wake, group in zip(wakes, groups, strict=True)]
    return _mixed(
        _book(listed, addressed=True), _turns(groups, random, (0.7, 1.2)), loud, random, _REAL_KEYWORD
    )


def _sentences(random: Generator, loud: bool) -> Scene:
    """Long commands, many with an accent, among a hundred. Talk seldom comes near one."""
    lines = [_run(each, 4, 9, random) for each in _some(_people()[-1], 60, random)]
    lines = _some([*lines, *(_words(random, 5, 14) for _ in range(50))], 110, random)
    book, said = [each.text for each in lines[:100]], lines[-36:]
    if not loud:
        return _mixed(_book(book), _turns([[each] for each in said], random, _PAUSE), loud, random)
    groups = [*zip(_some(speech("words"), len(said), random), said, strict=True)]
    groups += [(_words(random, 1, 3), each) for each in lines[:8]]  # with no wake word
    turns = _turns(groups, random, (0.7, 1.2))
    return _mixed(_book(book, addressed=True), turns, loud, random, _REAL_KEYWORD)


def _game(random: Generator, loud: bool) -> Scene:
    shares = {"addressed": 16, "stories": 8, "talk": 4, "safety": 2, "unsafe": 8}
    shares |= {} if loud else {"addressed": 6, "bare": 14, "short": 8, "rhymes": 18, "talk": 16}
    lines = [line for kind, count in shares.items() for line in _some(table_lines()[kind], count, random)]
    groups = [[_words(random, 2, 3), each] if loud else [each] for each in lines]
    groups += [[_words(random, 2, 3), each] for each in _some(table_lines()["bare"], 5 * (not loud), random)]
    book = _book([*commands(), *(each.text for each in table_lines()["bare"])])
    return _mixed(book, _turns(groups, random, _PAUSE), loud, random)


def _talk(random: Generator, kind: Kind) -> Scene:
    """Real people who give no command of this kind, unless by chance."""
    if kind is Kind.ADDRESSED:
        scene = _peoples_phrases(random, True, changed=1)
    elif kind is Kind.BARE:
        groups = [[_words(random, 1, random.choice([1, 2, 4, 8]))] for _ in range(120)]
        book = phrases_for(_GAMES[random.integers(len(_GAMES))]).without("typed")
        scene = _mixed(book, _turns(groups, random, (0.2, 1.1)), False, random)
    else:
        others = _inside([_words(random, 3, 6) for _ in range(200)], random)[:30]
        turns = _turns([[_words(random, 4, 14)] for _ in range(35)], random, (-0.1, 0.4))
        scene = _mixed(
            _book([each.text for each in others], anywhere=True), turns, random.random() < 0.5, random
        )
    scene.talk_for = kind
    return scene


_ROUND: tuple[Callable[[Generator], Scene], ...] = (
    lambda random: _anywhere(random, True),
    lambda random: _single_words(random, False),
    lambda random: _peoples_phrases(random, True),
    lambda random: _game(random, False),
    lambda random: _talk(random, Kind.BARE),
    lambda random: _talk(random, Kind.ANYWHERE),
    lambda random: _peoples_phrases(random, False),
    lambda random: _anywhere(random, random.random() < 0.4),
    lambda random: _single_words(random, random.random() < 0.15),
    lambda random: _game(random, True),
    lambda random: _talk(random, Kind.BARE),
    lambda random: _talk(random, Kind.ADDRESSED),
    lambda random: _sentences(random, False),
    lambda random: _sentences(random, True),
    lambda random: _single_words(random, False, whole=40),
    # False bare commands are so rare that their threshold needs the most talk.
    *[lambda random: _talk(random, Kind.BARE)] * 4,
)
ROUND = len(_ROUND)


def scene(seed: int, number: int) -> Scene:
    return _ROUND[number % ROUND](np.random.default_rng([seed, number]))
