"""Which command was said, if one was."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from companion.listen.check import Check
from companion.listen.ctc import fits
from companion.listen.evidence import unbiased
from companion.listen.features import Floats
from companion.listen.grammar import Node, Phrase
from companion.listen.moment import Moment
from companion.listen.phonemes import sounds_of
from companion.listen.recogniser import Cut
from companion.listen.search import Search
from companion.listen.tuning import TUNING


def contenders(proposed: Phrase, tree: Node, misfits: Floats) -> list[Phrase]:
    """By the spotter alone, the best first."""
    found = [phrase for each in Search(tree).hear(misfits).found() for phrase in each.node.phrases]
    return found + [proposed] * tree.holds(sounds_of(proposed.text))


def best_of(
    phrases: list[Phrase],
    tree: Node,
    misfits: Floats,
    cut: Cut,
    checks: Sequence[Check],
    now: Moment,
    legal: Callable[[Phrase], bool],
) -> list[Phrase]:
    """The likeliest, and then its close rivals. A check is asked only while two are close."""
    words = phrases[0].text.removeprefix(now.choices.grammar.wake_word)
    if phrases[0].slots and len(sounds_of(words)) > TUNING.long_command and not now.hurried:
        spelt = checks[0].spell_out(cut, now.choices)
        phrases = [*(each for each in spelt if tree.holds(sounds_of(each.text))), *phrases]
    shapes = {each.text: (each.command, legal(each), len(each.text.split())) for each in phrases}
    alike = [each for each in phrases if shapes[each.text] == shapes[phrases[0].text]][: TUNING.finalists]
    if len({each.text for each in alike}) > 1:  # the spotter mistakes small words, as "by" for "for"
        phrases = [min(checks[0].recognise(cut, alike, now.choices), key=unbiased).phrase, *phrases]
    finalists = _one_for_each_command(phrases, legal)
    if len(finalists) < 2:
        return finalists
    strings = [sounds_of(phrase.text) for phrase in finalists]
    own = TUNING.phoneme_worth * np.array([*map(len, strings)])
    own -= TUNING.spotter_weight * fits(misfits, strings)
    own -= [0 if legal(each) else TUNING.illegal for each in finalists]
    scores, opinions = own, []
    for check in checks:
        opinions.append([unbiased(each) for each in check.recognise(cut, finalists, now.choices)])
        scores = own - np.mean(opinions, axis=0)
        if np.diff(np.sort(scores))[-1] > 2 * TUNING.rival:
            break
    order = np.argsort(-scores, kind="stable")
    return [finalists[each] for each in order if scores[each] > scores.max() - TUNING.rival]


def _one_for_each_command(phrases: Iterable[Phrase], legal: Callable[[Phrase], bool]) -> list[Phrase]:
    """The first wording of each. Of those with the same words, only the first that is legal, if any is."""
    by_words: dict[str, Phrase] = {}
    for phrase in phrases:
        if legal(phrase) > legal(by_words.setdefault(phrase.text, phrase)):
            by_words[phrase.text] = phrase
    kept: list[Phrase] = []
    for phrase in by_words.values():
        if all(phrase.command != each.command for each in kept):
            kept.append(phrase)
    return kept[: TUNING.finalists]
