"""A beam search for the commands that the spotter's frames could spell."""

from typing import NamedTuple

from companion.listen.ctc import BLANK
from companion.listen.features import Floats
from companion.listen.grammar import Node
from companion.listen.phonemes import PHONEMES
from companion.listen.tuning import TUNING

_LEAD = 4  # frames at the start that may hold the end of an earlier word
_TAIL = 7  # frames after a command in talk that should be blank
_NEVER = 1e9


class Found(NamedTuple):
    node: Node
    misfit: float  # with the frames after it
    end: int  # the frame after its last phoneme

    @property
    def gain(self) -> float:
        """Above zero, it is worth the judge's time. A longer phrase explains more of the sound."""
        return TUNING.allowed_misfit(len(self.node.letters)) - self.misfit


class Search:
    """Takes frames as they come."""

    def __init__(self, tree: Node, width: int) -> None:
        self._tree, self._width = tree, width
        self._sounding = [0.0]  # the misfit of all the frames so far being blank
        self._ends: list[Found] = []
        # For each node, the misfits of the best path that is in a blank, and of the best in its last phoneme.
        self._beam = [(tree, 0.0, _NEVER)]

    @property
    def frames(self) -> int:
        return len(self._sounding) - 1

    def hear(self, misfits: Floats) -> "Search":
        for row, likeliest in zip(misfits.tolist(), misfits[:, 1:].min(axis=1).tolist(), strict=True):
            self._sounding.append(self._sounding[-1] + row[BLANK])
            if likeliest > TUNING.surely_blank:
                self._beam = [(node, min(blank, spoken), _NEVER) for node, blank, spoken in self._beam]
            elif self._beam:
                self._advance(dict(zip(PHONEMES, row, strict=True)))
        return self

    def _advance(self, row: dict[str, float]) -> None:
        blanks: dict[Node, float] = {self._tree: 0.0} if self.frames <= _LEAD else {}
        spoken: dict[Node, float] = {}
        pause = row[PHONEMES[BLANK]]
        for node, blank, sounded in self._beam:
            best, last = blank if blank < sounded else sounded, node.letters[-1:]
            blanks.setdefault(node, best + pause)
            if last and (held := sounded + row[last]) < spoken.get(node, _NEVER):
                spoken[node] = held
            bar = TUNING.allowed_misfit(len(node.letters)) + TUNING.early_misfit
            for phoneme, child in node.children.items():
                misfit = (blank if phoneme == last else best) + row[phoneme]
                if misfit < spoken.get(child, bar):
                    spoken[child] = misfit
        # A path that has got further is worth as much as one that has waited at a little less misfit.
        ranks = {node: misfit - TUNING.progress * len(node.letters) for node, misfit in blanks.items()}
        for node, misfit in spoken.items():
            if misfit < blanks.get(node, _NEVER):
                ranks[node] = misfit - TUNING.progress * len(node.letters)
        self._beam = []
        bar = min(ranks.values()) + TUNING.beam_margin
        for node in sorted(ranks, key=ranks.__getitem__)[: self._width]:
            if ranks[node] > bar:
                break
            blank, sounded = blanks.get(node, _NEVER), spoken.get(node, _NEVER)
            allowed = TUNING.allowed_misfit(len(node.letters))
            if min(blank, sounded) < allowed + TUNING.early_misfit:
                self._beam.append((node, blank, sounded))
                if sounded < allowed and node.phrases:
                    self._ends.append(Found(node, sounded, self.frames))

    def found(self, *, whole: bool) -> list[Found]:
        """The best first. With `whole`, a command must fill the frames. Otherwise it need only begin them."""
        best: dict[Node, Found] = {}
        for node, misfit, end in self._ends:
            after = self._sounding[-1 if whole else min(end + _TAIL, self.frames)] - self._sounding[end]
            misfit += after if whole else min(after, TUNING.most_misfit_after)
            if node not in best or misfit < best[node].misfit:
                best[node] = Found(node, misfit, end)
        return sorted((each for each in best.values() if each.gain > 0), key=lambda each: -each.gain)

    @property
    def alive(self) -> bool:
        return bool(self._beam)

    def unfinished(self, beyond: int = 0) -> float:
        """The gain of the best path that has more phonemes than this, and may yet become a longer command."""
        going = (Found(node, min(misfits), 0) for node, *misfits in self._beam if len(node.letters) > beyond)
        return max((each.gain for each in going if each.node.open_ended), default=-_NEVER)
