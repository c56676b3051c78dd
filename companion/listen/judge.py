"""Tells a command from talk.

The spotter hears the cut again, all at once. Each check then scores the likeliest phrases and the near
misses of the best. A fitted classifier turns all of that into a margin: the log odds of a command.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from companion.listen import evidence
from companion.listen.choices import Choices, counts
from companion.listen.ctc import best_place, fits
from companion.listen.ear import Ear, frames
from companion.listen.events import Expectation
from companion.listen.evidence import Evidence, Kind, Placed
from companion.listen.features import Floats
from companion.listen.grammar import Node, Phrase
from companion.listen.neighbours import Lexicon
from companion.listen.phonemes import sounds_of
from companion.listen.recogniser import Cut, Hypothesis, Recogniser
from companion.listen.search import Found, Search
from companion.listen.spotter import FRAME_SECONDS, Spotter
from companion.listen.tuning import TUNING
from companion.paths import shipped

_CONTEXT = 0.7  # seconds before a phrase in talk that the spotter hears again
_BEFORE, _AFTER = 0.24, 0.3  # seconds round a phrase's phonemes that a check is given
_MOST_FINALISTS, _MOST_RHYMES = 6, 4
_BEAM_WIDTH = 48
_LONG, _WAKE = 20, 9  # phonemes; a longer command with slots is spelt out by the first check too
_SENSITIVITY_RANGE = 6.0  # the margin between settings 0 and 1


class Verdict(NamedTuple):
    said: Hypothesis
    margin: float  # above zero, it was said
    legal: bool = True
    rivals: tuple[Phrase, ...] = ()  # so close that it is better to ask
    open_ended: bool = False  # a longer command begins with it


class Case(NamedTuple):
    """Some talk that may begin with a command. Times are seconds."""

    start: float
    end: float
    tree: Node
    whole: bool  # the command must be all of it
    called: bool = False  # it is surely meant for us
    proposed: Sequence[Phrase] = ()  # by other proposers than the spotter
    begun: bool = False  # the spotter followed a command for some words, and then lost it


@cache
def fitted() -> dict[str, dict[str, dict[str, float]]]:
    """The weight of each doubt, by kind and by the last recogniser heard from."""
    return dict(json.loads(shipped("audio", "judge.json").read_bytes()))


class Judge:
    def __init__(
        self, ear: Ear, spotter: Spotter, checks: dict[str, Recogniser], lexicon: Lexicon, sensitivity: float
    ) -> None:
        self._ear, self._spotter, self._checks, self._lexicon = ear, spotter, checks, lexicon
        self._leniency = (sensitivity - 0.5) * _SENSITIVITY_RANGE
        self.anywhere = lru_cache(maxsize=8)(self._anywhere)
        self.hurried = False  # no second opinions
        self.oracle: Callable[[Kind, Hypothesis, Evidence], bool] | None = None  # decides while it is fitted

    def _anywhere(self, proposal: Hypothesis, choices: Choices) -> Verdict:
        """Whether the phrase was said, amid whatever else."""
        cut = self._ear.cut(frames(proposal.start - _CONTEXT), frames(proposal.end + _CONTEXT))
        misfits, sounds = self._spotter.hear_again(cut.sound), sounds_of(proposal.phrase.text)
        near = max(0, round((proposal.start - _BEFORE - cut.start) / FRAME_SECONDS))
        until = round((proposal.end + _AFTER - cut.start) / FRAME_SECONDS)
        _, first, end = best_place(misfits[near:until], sounds)
        placed = Placed(misfits, near + first, near + end, len(sounds))
        span = misfits[max(placed.first - 1, 0) : placed.end + 1]
        said = _timed(proposal.phrase, cut.start, placed, fits(span, [sounds])[0])
        return Verdict(
            said,
            self._margin(Kind.ANYWHERE, said, placed, span, choices.in_talk, self._cut_of(said), choices),
        )

    def command(self, case: Case, choices: Choices, expectation: Expectation) -> Verdict | None:
        """The command that the talk begins with, if any is worth weighing."""
        cut, pressed = self._ear.cut(frames(case.start), frames(case.end)), case.tree is choices.after_button
        misfits = self._spotter.hear_again(cut.sound)
        found = Search(case.tree, _BEAM_WIDTH).hear(misfits).found(whole=case.whole)
        near = [each for each in found if each.gain > found[0].gain - TUNING.contender]
        others = list(case.proposed)
        if found and not case.whole:
            misfits_of_it = misfits[: found[0].end + 2]
            cut = self._ear.cut(frames(case.start), frames(cut.start + found[0].end * FRAME_SECONDS + _AFTER))
        else:
            misfits_of_it = misfits
        if _needs_spelling_out(case, cut, found):
            others += [each.phrase for each in next(iter(self._checks.values())).recognise(cut, (), choices)]
        phrases = [each for each in others if _is_in(case.tree, sounds_of(each.text))]
        phrases += [phrase for each in near for phrase in each.node.phrases]
        legal = partial(counts, expectation=expectation, pressed=pressed)
        if not (finalists := _one_for_each_command(phrases, legal)):
            return None
        strings = [sounds_of(phrase.text) for phrase in finalists]
        own, lengths = fits(misfits_of_it, strings), np.array([*map(len, strings)])
        scores = TUNING.phoneme_worth * lengths - TUNING.spotter_weight * own
        scores -= [0 if legal(each) else TUNING.illegal for each in finalists]
        if len(finalists) > 1 and not all(map(TUNING.is_hopeless, own, lengths)):
            scores += self._checked(finalists, cut, choices, scores)
        best, *rest = np.argsort(-scores, kind="stable").tolist()
        phrase = finalists[best]
        sounds, wake = sounds_of(phrase.text), sounds_of(choices.grammar.wake_word) * phrase.addressed
        _, first, end = best_place(misfits_of_it, sounds)
        # What the stream heard before the cut shows whether the command follows other words.
        earlier = self._spotter.misfits(cut.start - _CONTEXT, cut.start)
        placed = Placed(
            np.concatenate([earlier, misfits]),
            len(earlier) + first,
            len(earlier) + end,
            max(1, len(sounds) - len(wake)),
        )
        span = misfits_of_it[max(first - 1, 0) :] if wake else misfits_of_it
        said = _timed(phrase, cut.start - len(earlier) * FRAME_SECONDS, placed, fits(span, [sounds])[0])
        if wake:
            said = said._replace(wake=best_place(span[: 4 * len(wake)], wake)[0])
        kind = Kind.ADDRESSED if wake or pressed else Kind.BARE
        margin = self._margin(kind, said, placed, span, case.tree, cut, choices)
        close = (finalists[each] for each in rest if scores[each] > scores[best] - TUNING.rival)
        node = case.tree.follow(sounds)
        return Verdict(
            said, margin, legal(phrase), tuple(filter(legal, close)), bool(node and node.open_ended)
        )

    def _checked(self, finalists: list[Phrase], cut: Cut, choices: Choices, scores: Floats) -> Floats:
        """The checks' mean score for each. The second is asked only if the first leaves two close."""
        opinions = []
        for check in self._checks.values():
            heard = check.recognise(cut, finalists, choices)
            opinions.append([-evidence.unbiased(each) for each in heard])
            best, second = np.sort(scores + np.mean(opinions, axis=0))[:-3:-1]
            if self.hurried or best - second > 2 * TUNING.rival:
                break
        return np.asarray(np.mean(opinions, axis=0))

    def _cut_of(self, said: Hypothesis) -> Cut:
        return self._ear.cut(frames(said.start - _BEFORE), frames(said.end + _AFTER))

    def _margin(
        self,
        kind: Kind,
        said: Hypothesis,
        placed: Placed,
        span: Floats,
        tree: Node,
        cut: Cut,
        choices: Choices,
    ) -> float:
        """Asks one recogniser after another, for as long as the answer could change."""
        if TUNING.is_hopeless(said.misfit, len(sounds_of(said.phrase.text))):
            return -np.inf
        rhymes = self._rhymes(said.phrase, span, tree)
        known = evidence.of_spotter(said, min(rhymes.values(), default=np.inf), placed)
        known |= evidence.of_levels(self._ear, said)
        doubt, stage = (-TUNING.hopeless, np.inf), "spotter"
        lenience = usual = _lenience(kind, said, placed.phonemes)
        for name, check in self._checks.items():
            if not (self.oracle or doubt[0] < self._weighed(kind, stage, known) + lenience < doubt[1]):
                break
            own, *others = check.recognise(cut, [said.phrase, *rhymes], choices)
            known |= evidence.of_check(name, own, others, [said.misfit, *rhymes.values()], placed.phonemes)
            rhymed = kind is not Kind.ADDRESSED and evidence.agree_on_a_rhyme(known)
            lenience = 0 if rhymed else usual
            doubt, stage = (0, 0) if self.hurried else (-TUNING.doubtful, TUNING.doubtful), name
        if self.oracle:
            return np.inf if self.oracle(kind, said, known) else -np.inf
        return self._weighed(kind, stage, known) + lenience

    def _weighed(self, kind: Kind, stage: str, known: Evidence) -> float:
        weights = fitted()[kind][stage]
        doubts = sum(weights.get(name, 0) * doubt for name, doubt in known.items())
        return weights["trust"] - doubts + self._leniency

    def _rhymes(self, phrase: Phrase, span: Floats, tree: Node) -> dict[Phrase, float]:
        """The near misses that fit best, with their misfits. One that is a phrase too is no miss."""
        rhymes = dict(self._lexicon.rhymes(phrase.text.lower().split()))
        misfits = fits(span, list(rhymes.values())).tolist() if rhymes else []
        size = len(sounds_of(phrase.text))
        misfits = [
            misfit + TUNING.phoneme_worth * max(0, size - len(sounds))
            for misfit, sounds in zip(misfits, rhymes.values(), strict=True)
        ]
        best: dict[Phrase, float] = {}
        for misfit, text in sorted(zip(misfits, rhymes, strict=True)):
            if len(best) == _MOST_RHYMES:
                break
            if not _is_in(tree, rhymes[text]):
                best[Phrase(phrase.group, False, text=text)] = misfit
        return best


def _lenience(kind: Kind, said: Hypothesis, phonemes: int) -> float:
    """What the fit cannot know: the cost of a miss, and that talk never makes a long command by chance."""
    drawn_out = kind is not Kind.ADDRESSED and said.end - said.start > TUNING.slowest_phoneme * phonemes
    if drawn_out or not said.phrase.group:
        return 0
    if said.phrase.anywhere:
        return TUNING.anywhere_leniency
    return TUNING.command_leniency + TUNING.length_leniency * max(0, phonemes - _LONG)


def _needs_spelling_out(case: Case, cut: Cut, found: Sequence[Found]) -> bool:
    """Whether the first check should look for the command too, which is slow."""
    best = found[0] if found else None
    if (
        best
        and best.node.phrases[0].slots
        and len(best.node.letters) > _LONG + _WAKE * best.node.phrases[0].addressed
    ):
        return True
    if not best:
        # In a quiet room, what follows the wake word is rather a request in other words.
        return case.begun or (case.called and not cut.paused)
    return case.called and best.misfit > TUNING.sure_misfit_per_phoneme * len(best.node.letters)


def _is_in(tree: Node, sounds: str) -> bool:
    return bool((node := tree.follow(sounds)) and node.phrases)


def _timed(phrase: Phrase, origin: float, placed: Placed, misfit: float) -> Hypothesis:
    start, end = (origin + frame * FRAME_SECONDS for frame in (placed.first, placed.end))
    return Hypothesis(phrase, start, end, float(misfit))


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
    return kept[:_MOST_FINALISTS]
