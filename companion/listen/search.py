"""A beam search for the commands that the spotter's frames could spell."""

from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, proxy

import numpy as np
from numpy.typing import NDArray

from companion.listen.ctc import BLANK, NEVER
from companion.listen.features import Floats
from companion.listen.grammar import Node
from companion.listen.phonemes import PHONEMES
from companion.listen.spotter import steps
from companion.listen.tuning import TUNING

# A node's children are numbered in a row. `forks` multiplies the choices on the way to it.
_ROW = np.dtype([(name, "i4") for name in ("last", "depth", "forks", "first", "children", "whole")])


class Found(NamedTuple):
    node: Node
    misfit: float  # with that of silence after it
    end: int  # the frame after its last phoneme


def _allowed(depth: NDArray[Any]) -> NDArray[Any]:
    """A longer phrase explains more of the sound, so it may have more misfit."""
    return np.asarray(TUNING.base_misfit + TUNING.misfit_per_phoneme * depth)


class _Table:
    """A tree's nodes, numbered as searches reach them, so that a whole beam can move at once."""

    def __init__(self, root: Node) -> None:
        self.nodes: list[Node] = [proxy(root)]  # or the tree would never be freed
        self.rows = np.array([(BLANK, 0, 1, 0, 0, False)], _ROW)

    def of(self, beam: NDArray[np.intp]) -> NDArray[np.void]:
        first, new = len(self.nodes), []
        for number in beam[self.rows["first"][beam] == 0].tolist():
            node, (last, depth, forks, *_) = self.nodes[number], self.rows[number].item()
            self.rows[number] = last, depth, forks, len(self.nodes), len(node.children), bool(node.phrases)
            forks = min(forks * len(node.children), TUNING.few_forks)
            new += [(PHONEMES.index(letter), depth + 1, forks, 0, 0, False) for letter in node.children]
            self.nodes += node.children.values()
        if len(self.nodes) > len(self.rows):
            self.rows = np.resize(self.rows, 2 * len(self.nodes))
        self.rows[first : len(self.nodes)] = new
        return self.rows.take(beam)


_tables: WeakKeyDictionary[Node, _Table] = WeakKeyDictionary()


class Search:
    """Takes frames as they come. The first may hold the end of an earlier word."""

    def __init__(self, tree: Node) -> None:
        self.tree, self._table = tree, _tables.get(tree) or _tables.setdefault(tree, _Table(tree))
        self._sounding = [0.0]  # the misfit of all the frames so far being blank
        self._ends = [np.zeros((3, 0))]  # the node, misfit and frame of each path that made a whole phrase
        # For each node, the misfits of the best path that is in a blank, and of the best in its last phoneme.
        self._beam, self._paths = np.zeros(1, np.intp), np.array([[0.0], [NEVER]])
        self._rows = self._table.of(self._beam)

    @property
    def frames(self) -> int:
        return len(self._sounding) - 1

    @property
    def alive(self) -> bool:
        return bool(len(self._beam))

    def hear(self, misfits: Floats) -> "Search":
        for row in misfits:
            self._sounding.append(self._sounding[-1] + float(row[BLANK]))
            if self.alive:
                self._advance(row)
        return self

    def _advance(self, row: Floats) -> None:
        (blank, sounded), best, size = self._paths, self._paths.min(axis=0), len(self._beam)
        rows, last, counts = self._table.rows, self._rows["last"], self._rows["children"]
        parents = np.arange(size).repeat(counts)
        children = np.arange(len(parents)) + (self._rows["first"] + counts - counts.cumsum())[parents]
        sounds = rows["last"][children]
        entered = np.where(sounds == last[parents], blank[parents], best[parents]) + row[sounds]
        nodes, places = np.unique(np.append(self._beam, children), return_inverse=True)
        paths = np.full((2, len(nodes)), NEVER)
        paths[:, places[:size]] = best + row[BLANK], sounded + row[last]
        np.minimum.at(paths[1], places[size:], entered)
        if self.frames < steps(TUNING.before):
            paths[0, nodes == 0] = 0
        least, depth = paths.min(axis=0), rows["depth"][nodes]
        kept = np.flatnonzero(least < _allowed(depth) + TUNING.early_misfit)
        kept = kept[(least - TUNING.progress * depth)[kept].argsort()[: TUNING.beam_width]]
        few = rows["forks"][nodes[kept]] < TUNING.few_forks
        kept = kept[few | (np.arange(len(kept)) < TUNING.narrow_beam)]
        self._beam, self._paths, self._rows = nodes[kept], paths[:, kept], self._table.of(nodes[kept])
        if len(ended := kept[(self._rows["whole"] > 0) & (least < _allowed(depth))[kept]]):
            self._ends.append(np.array([nodes[ended], least[ended], np.full(len(ended), self.frames)]))

    def found(self, *, whole: bool = False) -> list[Found]:
        """The commands that the frames could begin with, or with `whole` could be: the best and its like."""
        ends, sounding = np.hstack(self._ends), np.array(self._sounding)
        nodes, frames = ends[::2].astype(int)
        after = sounding[np.minimum(frames + steps(TUNING.after), self.frames)] - sounding[frames]
        misfits = ends[1] + (sounding[-1] - sounding[frames] if whole else after.clip(0, TUNING.most_misfit))
        costs = misfits - _allowed(self._table.rows["depth"][nodes])
        # A command that a longer one has outrun is only a mishearing of that one's first words.
        near = np.flatnonzero(costs < np.append(costs, -self._spare()).min(initial=NEVER) + TUNING.contender)
        best: dict[Node, Found] = {}
        costs += 0 if whole else TUNING.dawdling * frames  # or its last sound could drift into later talk
        for at in near[costs[near].argsort(kind="stable")].tolist():
            node = self._table.nodes[nodes[at]]
            best.setdefault(node, Found(node, float(misfits[at]), int(frames[at])))
        return list(best.values())

    def _spare(self) -> NDArray[Any]:
        """How much less misfit than it may have, for each path in the beam."""
        return np.asarray(_allowed(self._rows["depth"]) - self._paths.min(axis=0))

    @property
    def unfinished(self) -> bool:
        """Whether the frames so far are plainly the first part of a command."""
        return any(self._table.nodes[at].open_ended for at in self._beam[self._spare() > TUNING.well_begun])
