"""Puts the values that a sentence names into the slots of a command."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from companion.engine.command import Command
from companion.understanding.forms import Form, Meaning, Slot
from companion.understanding.mentions import LENGTH, NUMBER, Mention, Value

_MOST_OF_A_KIND = 5


@dataclass(frozen=True)
class Filling:
    command: Command
    missing: tuple[Slot, ...] = ()
    certain: bool = True  # no value is in doubt, and none that matters is left over


def fillings(
    meaning: Meaning, forms: Sequence[Form], mentions: Sequence[Mention], distinctive: Collection[str]
) -> list[Filling]:
    """Those that use the most of what was named: whole ones first, then with values in the order said."""
    ranked: list[tuple[tuple[int, int, int, bool], Filling]] = []
    kinds = {slot.kind for form in forms for slot in form.slots}
    mattering = {*kinds, LENGTH, NUMBER, *(distinctive if kinds & set(distinctive) else ())}
    given = dict(meaning.slots)
    for form in forms:
        fixed = dict(form.fixed)
        if any(given.get(name) != value for name, value in fixed.items()):
            continue
        if not set(given) <= {*fixed, *(slot.name for slot in form.slots)}:
            continue
        slots = [slot for slot in form.slots if slot.name not in given]
        for chosen in _choices(slots, mentions, ()):
            used = [mention for mention in chosen if mention]
            missing = tuple(slot for slot, mention in zip(slots, chosen, strict=True) if not mention)
            spare = [each for each in mentions if not any(map(each.overlaps, used))]
            # Any other name, card or number may be a second request, or the one that was meant.
            left_over = any(
                each.kind in mattering and (each.certain or each.kind in kinds) and each.value != 1
                for each in spare
                if not any(each.value == other.value for other in used) and each.value not in given.values()
            )
            command = Command(form.intent, given | _slots(slots, chosen))
            filling = Filling(command, missing, not left_over and all(each.certain for each in used))
            shuffled = used != sorted(used, key=lambda each: each.start)
            ranked.append(((-len(used), len(missing), -sum(each.size for each in used), shuffled), filling))
    ranked.sort(key=lambda each: each[0])
    best: list[Filling] = []
    for rank, filling in ranked:
        if rank[0] == ranked[0][0][0] and filling not in best:
            best.append(filling)
    return best


def _choices(
    slots: Sequence[Slot], mentions: Sequence[Mention], chosen: tuple[Mention | None, ...]
) -> Iterator[tuple[Mention | None, ...]]:
    if len(chosen) == len(slots):
        yield chosen
        return
    kind, used = slots[len(chosen)].kind, [each for each in chosen if each]
    fitting = [each for each in mentions if each.kind == kind][:_MOST_OF_A_KIND]
    free = [each for each in fitting if not any(map(each.overlaps, used)) and not _repeats(each, used)]
    # Three of a kind are a list, which keeps its order.
    if sum(slot.kind == kind for slot in slots) > 2:
        yield from _choices(slots, mentions, (*chosen, free[0] if free else None))
        return
    for mention in (*free, None):
        yield from _choices(slots, mentions, (*chosen, mention))


def _repeats(mention: Mention, used: Sequence[Mention]) -> bool:
    return isinstance(mention.value, str) and any(mention.value == each.value for each in used)


def _slots(slots: Sequence[Slot], chosen: Sequence[Mention | None]) -> dict[str, Value]:
    filled: dict[str, Value] = {}
    for slot, mention in zip(slots, chosen, strict=True):
        if mention:
            filled |= mention.value if isinstance(mention.value, Mapping) else {slot.name: mention.value}
    return filled
