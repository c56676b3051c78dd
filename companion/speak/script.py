"""Replies laid out as steps, and all the phrases that can be rendered ahead."""

import re
from collections.abc import Iterable, Iterator

from companion.engine import cards
from companion.readings.delivery.sentences import pieces, sentences, words_of
from companion.readings.delivery.steps import (
    DELIVERY,
    Phrase,
    Silence,
    Speech,
    Step,
    phrases_in,
    reading_steps,
    way_back_steps,
)
from companion.readings.reading import Reading

_CARD_NAME = f"(?:{'|'.join(cards.RANK_NAMES.values())}) of (?:{'|'.join(cards.SUITS.values())})"
_CARD = re.compile(rf"(?i)((?:\b(?:and|or) )?(?:\bthe )?\b{_CARD_NAME}\b(?![-'’])[,.:;?!]?)")


def reply_steps(text: str, private: bool = False) -> list[Step]:
    delivery, words = DELIVERY["reply"], words_of(text)
    if words and words[-1][-1].isalnum():
        words[-1] += "."  # so a value that is rendered ahead alone also serves at the end of a reply
    steps: list[Step] = []
    for sentence in sentences(words):
        for piece in pieces(words, sentence):
            for clause in clauses(" ".join(words[piece.start : piece.stop])):
                steps.append(Speech(Phrase(clause, "reply", private), opens="" if steps else text))
                steps.append(Silence(0.05 if clause[-1].isalnum() else delivery.clause, "within"))
        steps[-1] = Silence(delivery.sentence, "breath")
    return steps


def clauses(text: str) -> Iterator[str]:
    """Cut part of a reply after colons and round card names, so that each bit can be rendered ahead."""
    for clause in re.split(r"(?<=[:;]) ", text):
        for index, part in enumerate(_CARD.split(clause)):
            if index % 2:
                yield _card_clause(part)
            elif part.strip():
                yield part.strip()


def card_clauses() -> Iterator[str]:
    """Every card name, in each of the places that it takes in a list."""
    for form in ("the {}.", "the {},", "and the {}.", "or the {}?"):
        yield from (form.format(cards.name(card)) for card in cards.DECK)


def _card_clause(written: str) -> str:
    name = written.lower().rstrip(",.:;?!")
    return name + {".": ".", "!": ".", "?": "?"}.get(written[-1], ",")


def phrases_ahead(replies: Iterable[str], readings: Iterable[Reading]) -> list[Phrase]:
    """All that can be rendered before it is needed, most useful first. Replies may hold {slots}."""
    steps: list[Step] = []
    for reply in replies:
        # Card names are cut out of their sentences, so the words round them are fixed text too.
        steps += reply_steps(re.sub(r"\{\w*card\w*\}", "the ace of spades", reply))
    phrases = [phrase for phrase in phrases_in(steps) if "{" not in phrase.text]
    phrases += [Phrase(clause, "reply") for clause in card_clauses()]
    phrases += phrases_in(way_back_steps(None))
    for reading in readings:
        phrases += phrases_in(reply_steps(reading.warning) + reading_steps(reading) + way_back_steps(reading))
    return list(dict.fromkeys(phrases))
