"""A beam search that lets Whisper write only the phrases. It beats the spotter at a long one's slots."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from companion.listen.features import Floats
from companion.listen.grammar import Node, Phrase
from companion.listen.network import Encoded, Network, Past
from companion.listen.tuning import TUNING
from companion.listen.vocabulary import OPENING, Vocabulary

_MOST_STEPS = 48
_Moves = tuple[NDArray[np.intp], list[int], list[Node]]
_known: WeakKeyDictionary[Node, _Moves] = WeakKeyDictionary()  # so that they are freed with their tree


class _Path(NamedTuple):
    node: Node
    rows: tuple[int, ...]  # of the decoder, that it follows
    cost: float = 0.0
    column: int = -1  # its last token

    @property
    def outlook(self) -> float:
        """Paths of as many tokens have got through different amounts of the sound."""
        return self.cost - TUNING.letter_worth * len(self.node.letters)


def spell_out(network: Network, encoded: Encoded, primed: Past, tree: Node) -> list[Phrase]:
    """The phrases of a tree of letters that the whole sound could be, the likeliest first."""
    vocabulary, before, count = network.vocabulary, primed[0].shape[2], len(OPENING)
    seen = np.tri(count, before + count, before, dtype=bool)
    chances, past = network.step(encoded, primed, OPENING, range(before, before + count), seen, [count - 1])
    paths, whole = [_Path(tree, tuple(range(before + count)))], dict[Node, float]()
    for _ in range(_MOST_STEPS):
        longer: dict[Node, _Path] = {}
        for path, row in zip(paths, chances, strict=True):
            if path.node.phrases:
                ending = float(np.logaddexp.reduce(row[[*vocabulary.marks, vocabulary.end]]))
                whole[path.node] = min(path.outlook - ending, whole.get(path.node, np.inf))
            for each in _extended(path, row, vocabulary):
                longer[each.node] = min(each, longer.get(each.node, each), key=lambda one: one.cost)
        paths = sorted(longer.values(), key=lambda path: path.outlook)[: TUNING.spelling_width]
        bar = min([*whole.values(), *(path.outlook for path in paths)], default=0) + TUNING.spelling_margin
        rows = past[0].shape[2]
        paths = [
            path._replace(rows=(*path.rows, row))
            for row, path in enumerate(paths, rows)
            if path.outlook < bar
        ]
        if not paths:
            break
        seen = np.array([np.isin(np.arange(rows + len(paths)), path.rows) for path in paths])
        tokens, positions = zip(
            *((vocabulary.tokens[path.column], len(path.rows) - 1) for path in paths), strict=True
        )
        chances, past = network.step(encoded, past, tokens, positions, seen, range(len(paths)))
    best = sorted(whole, key=whole.__getitem__)[: TUNING.spelling_width]
    return [phrase for node in best for phrase in node.phrases]


def _extended(path: _Path, chances: Floats, vocabulary: Vocabulary) -> list[_Path]:
    columns, starts, targets = _known[path.node] = _known.get(path.node) or _moves(path.node, vocabulary)
    longer = []
    if targets:
        summed = np.logaddexp.reduceat(chances[columns], starts[:-1])
        for place in np.argsort(-summed)[: TUNING.spelling_width].tolist():
            alike = columns[starts[place] : starts[place + 1]]
            cost = path.cost - summed[place]
            longer.append(_Path(targets[place], path.rows, cost, alike[chances[alike].argmax()]))
    mark = vocabulary.marks[int(chances[vocabulary.marks].argmax())]
    between_words = targets and path.node.letters and path.column not in vocabulary.marks
    if between_words and chances[mark] > chances.max() - TUNING.mark_misfit:
        longer.append(path._replace(cost=path.cost - chances[mark], column=mark))
    return longer


def _moves(node: Node, vocabulary: Vocabulary) -> _Moves:
    """The tokens that lead on from a node, grouped by where they lead."""
    columns: list[int] = []
    starts, targets, waiting = [0], [], list(node.children.items())
    while waiting:
        letters, target = waiting.pop()
        if letters in vocabulary.columns_by_letters:
            columns += vocabulary.columns_by_letters[letters]
            starts.append(len(columns))
            targets.append(target)
        if vocabulary.goes_on_from(letters):
            waiting += [(letters + letter, child) for letter, child in target.children.items()]
    return np.array(columns, np.intp), starts, targets
