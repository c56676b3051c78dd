"""What the synthetic voices say: table talk, the packs' phrases, and near misses made from those by rule."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from hassil.sample import sample_expression

from benchmarks.hearing.voices import SHARED
from companion.listen.neighbours import Lexicon
from companion.listen.phonemes import pronounce
from companion.packs.pack import phrases_for

CORPUS = SHARED / "speech" / "corpus"
_PACKS = ("cold-soldier", "dulce")


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())


@cache
def table_talk() -> list[str]:
    """Sentences that a voice can read as they are written."""
    sentences = re.split(r"(?<=[.!?])\s+", (CORPUS / "table-talk.txt").read_text())
    plain = (each for each in sentences if re.fullmatch(r"[A-Z][A-Za-z', ]+[.!?]", each))
    return list(dict.fromkeys(each for each in plain if not re.search("[A-Z]{2}|[Mm]m|[Hh]m", each)))


@cache
def common_words() -> Lexicon:
    counts = Counter(word for sentence in table_talk() for word in words_of(sentence))
    words = [word for word, count in counts.most_common() if count > 1 and len(word) > 1]
    return Lexicon(dict(zip(words, pronounce(words), strict=True)))


@cache
def commands() -> list[str]:
    """The first way to say each sentence that has no slot."""
    found = set()
    for intents in (phrases_for(pack).without("typed").intents for pack in _PACKS):
        for data in (data for intent in intents.intents.values() for data in intent.data):
            for sentence in data.sentences:
                if not list(sentence.list_names(intents.expansion_rules)):
                    said = sample_expression(sentence.expression, {}, intents.expansion_rules)
                    found.add(" ".join(words_of(next(iter(said)))))
    return sorted(found)


def rhyme(text: str, chance: random.Random) -> str:
    words = words_of(text)
    place = chance.randrange(len(words))
    if near := common_words().neighbours(words[place])[:12]:
        words[place] = chance.choice(near)[0]
    return " ".join(words)


def swapped(text: str, chance: random.Random) -> str:
    """With its first or last word changed for one that real talk has beside the same neighbour."""
    first, *middle, last = words_of(text)
    pairs = [pair for sentence in table_talk() for pair in pairwise(words_of(sentence))]
    if chance.random() < 0.6:
        last = chance.choice([after for word, after in pairs if word == middle[-1] and after != last])
    else:
        first = chance.choice(sorted({word for word, after in pairs if after == middle[0]} - {first}))
    return " ".join([first, *middle, last])


def lines(seed: str, longest: int) -> Iterator[str]:
    """Each command comes with a near miss, so that the spotter learns to hear and not to expect."""
    chance = random.Random(seed)
    talk = [each for each in table_talk() if 2 < len(each.split()) <= longest]
    while True:
        yield from chance.sample(talk, 6)
        command = ("companion " if chance.random() < 0.3 else "") + chance.choice(commands())
        for text in (command, rhyme(command, chance)):
            yield text.replace("companion ", "companion, ").capitalize() + "."
