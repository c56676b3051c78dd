"""A beam search for the commands that the spotter's frames could spell."""

from typing import NamedTuple

from companion.listen.ctc import BLANK
from companion.listen.features import Floats
from companion.listen.grammar import Node
from companion.listen.phonemes import PHONEMES
from companion.listen.spotter import steps
from companion.listen.tuning import TUNING

_NEVER = 1e9


class Found(NamedTuple):
    node: Node
    misfit: float  # with that of silence after it
    end: int  # the frame after its last phoneme

    @property
    def cost(self) -> float:
        return self.misfit - _allowed(self.node)


def _allowed(node: Node) -> float:
    """A longer phrase explains more of the sound, so it may have more misfit."""
    return TUNING.base_misfit + TUNING.misfit_per_phoneme * len(node.letters)


class Search:
    """Takes frames as they come. The first may hold the end of an earlier word."""

    def __init__(self, tree: Node, *, hurried: bool = False) -> None:
        self._tree, self._width = tree, TUNING.hurried_beam_width if hurried else TUNING.beam_width
        self._sounding = [0.0]  # the misfit of all the frames so far being blank
        self._ends: list[Found] = []
        # For each node, the misfits of the best path that is in a blank, and of the best in its last phoneme.
        self._beam = [(tree, 0.0, _NEVER)]

    @property
    def frames(self) -> int:
        return len(self._sounding) - 1

    @property
    def alive(self) -> bool:
        return bool(self._beam)

    def hear(self, misfits: Floats) -> "Search":
        for row, likeliest in zip(misfits.tolist(), misfits[:, 1:].min(axis=1).tolist(), strict=True):
            self._sounding.append(self._sounding[-1] + row[BLANK])
            if likeliest > TUNING.surely_blank:
                self._beam = [(node, min(blank, spoken), _NEVER) for node, blank, spoken in self._beam]
            elif self._beam:
                self._advance(dict(zip(PHONEMES, row, strict=True)))
        return self

    def _advance(self, row: dict[str, float]) -> None:
        blanks: dict[Node, float] = {self._tree: 0.0} if self.frames < steps(TUNING.before) else {}
        spoken: dict[Node, float] = {}
        pause, early = row[PHONEMES[BLANK]], TUNING.early_misfit
        for node, blank, sounded in self._beam:
            best, last, most = (
                blank if blank < sounded else sounded,
                node.letters[-1:],
                _allowed(node) + early,
            )
            if best + pause < most:
                blanks.setdefault(node, best + pause)
            if last and (held := sounded + row[last]) < spoken.get(node, most):
                spoken[node] = held
            for phoneme, child in node.children.items():
                if (misfit := (blank if phoneme == last else best) + row[phoneme]) < spoken.get(child, most):
                    spoken[child] = misfit
        least = blanks | {
            node: misfit for node, misfit in spoken.items() if misfit < blanks.get(node, _NEVER)
        }
        costs = {node: misfit - TUNING.progress * len(node.letters) for node, misfit in least.items()}
        kept = sorted(costs, key=costs.__getitem__)[: self._width]
        self._beam = [(node, blanks.get(node, _NEVER), spoken.get(node, _NEVER)) for node in kept]
        ended = (Found(node, misfit, self.frames) for node, _, misfit in self._beam if node.phrases)
        self._ends += [each for each in ended if each.misfit < _allowed(each.node)]

    def found(self, *, whole: bool = False) -> list[Found]:
        """The commands that the frames could begin with, or with `whole` could be, the best first."""
        best: dict[Node, Found] = {}
        for node, misfit, end in self._ends:
            after = self._sounding[min(end + steps(TUNING.after), self.frames)] - self._sounding[end]
            misfit += self._sounding[-1] - self._sounding[end] if whole else min(after, TUNING.most_misfit)
            if node not in best or misfit < best[node].misfit:
                best[node] = Found(node, misfit, end)
        return sorted(best.values(), key=lambda each: each.cost)

    @property
    def unfinished(self) -> bool:
        """Whether the frames so far are plainly the first part of a command."""
        paths = ((node, _allowed(node) - min(misfits)) for node, *misfits in self._beam)
        return any(to_spare > TUNING.well_begun and node.open_ended for node, to_spare in paths)
