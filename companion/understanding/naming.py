"""Finds names that no list holds yet, of people and of clocks and counters, by where they stand."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.understanding.mentions import DICE, LABEL, NAME, NAMES, NUMBER, STANDINGS, Mention
from companion.understanding.words import Words

HIT_POINTS = "hit points"
_LONGEST = 3  # words


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_VERBS = _set("""
    takes took take loses lost lose gains gained gain gets got get has had have is was are heals healed
    recovers recovered regains regained spends spent uses used pays paid earns earned finds found suffers
    suffered receives received drops dropped goes went go starts started rolls rolled joins joined leaves
    left acts picks picked marks marked needs wants plays comes came rises falls increases decreases ticks
    advances moves will should can gives hits deals does
""")
_FOR_A_PERSON = _set("""
    to from for on at give heal hit damage add remove drop kick rename with is does has about skip put set
    award grant restore dock charge take hurt of call hits make let
""")
_FOR_A_LABEL = _set("tick untick advance hide reveal unhide track tracking count counting many much")
_TALLIES = _set("clock counter tracker tally meter track countdown")
_EMPTYING = _set("reset empty wipe clear")
_DISTANCES = _set("feet foot inches yards metres meters miles squares hexes paces floors storeys")
_NAMING = _set("called named labelled labeled titled")
_HEALTH = re.compile(r"(?:hit ?points?|h ?p|health(?: points?)?|life(?: points?)?|damage|healing)(?!\S)")
_NEVER_NAMES = (_VERBS | _FOR_A_PERSON | _FOR_A_LABEL | _TALLIES | _NAMING) | _set("""
    , ? % 's a an the my our your his her their its this that these those it me us him them i we you he she
    they who whose what which where when why how if whether and or but so then than as not no yes nobody
    everyone everybody someone somebody anyone all both each every some any another other more less few
    in into off out up down by back over after before between under there here now again too also just only
    still already yet today tonight please thanks okay well oh sorry actually lets be been being am were do
    did would could shall may might must going want need like say says said tell show read keep start begin
    create new open end stop change move reset clear delete erase get rid increase decrease raise lower
    reduce bump fill mark subtract minus plus roll rolling throw pick choose join joining leave leaving
    playing play player players people name names game session table party group fight combat battle order
    initiative turn turns round next first second third last followed part parts segment segments step steps
    piece pieces section sections slice slices wedge wedges box boxes notch notches stage stages point points
    total score value number current currently remaining extra twice once time times timer clocks counters
    hidden secret secretly private privately public visible dice die coin card cards doing stand stands
    remember note starting full empty ready done away home gone dead instead anymore longer left right
""")
_ALSO_NAMES = _set("will mark grant may")
_AFTER_A_NAME = _set(", ? 's and then got took lost rolled are tonight today")
_PRONOUNS = _set("he she it that this there here who what which everyone everybody someone anyone time")
_LEADS_IN = _set("the a an our my")
_BETWEEN_NAMES = _set(", and then the followed by plus also a an finally last next is goes first after that")
_BEFORE_A_SCORE = _set(", got gets has rolled rolls is at on with a an initiative of goes")

Run = tuple[int, int]


def is_name(words: Words) -> bool:
    """Whether these words could be a name and no more. A monster may have a number: "goblin 2"."""
    plain = words[:-1] if len(words) > 1 and words[-1].isdecimal() else words
    return 0 < len(plain) <= _LONGEST and all(
        word.isalpha() and (word not in _NEVER_NAMES or word in _ALSO_NAMES) for word in plain
    )


def is_verb(words: Words, place: int) -> bool:
    """As in "Ann will go" and "mark two", but not "Will takes two" or "Ann and Mark"."""
    before, after = (",", *words)[place], (*words, ",")[place + 1]
    named = after in _AFTER_A_NAME or (after in _VERBS and after.endswith("s")) or after.endswith("ing")
    return words[place] in _ALSO_NAMES and not named and before not in _FOR_A_PERSON


def stands_for_a_name(words: Words, place: int) -> bool:
    """Whether a word that is no name is where one should be."""
    before, after = (",", *words)[place], (*words, ",")[place + 1]
    fits = (place == 0 and after in _VERBS and after.endswith("s")) or (
        before in ("is", "does") and after in ("doing", "have")
    )
    return fits and words[place] in _NEVER_NAMES - _PRONOUNS


def label_of(words: Words) -> str | None:
    """A counter's name, if these words are one and no more."""
    text = re.sub(r"^(?:the |more |points? of )+| (?:clock|counter)$", "", " ".join(words))
    return HIT_POINTS if _HEALTH.fullmatch(text) else text if is_name(tuple(text.split())) else None


def new_mentions(words: Words, known: Sequence[Mention]) -> list[Mention]:
    """`known` are the values found in lists or by other rules."""
    ours = [each for each in known if each.kind in (NAME, LABEL)]
    health = [each for each in _health(words) if not any(map(each.overlaps, ours))]
    found = [*health]
    runs = _runs(words, [*ours, *health])
    others = [each for each in known if each.kind not in (NAME, LABEL, NUMBER, "timer")]
    for start, end in runs:
        if mention := _by_place(words, start, end, [*ours, *health]):
            plainly_named = mention.kind == LABEL and not _TALLIES.isdisjoint(words)
            # "A d20 for perception" names nobody.
            if any(each.kind == DICE for each in known) and _VERBS.isdisjoint(words[end : end + 1]):
                continue
            if plainly_named or not any(map(mention.overlaps, others)):
                found.append(mention)
    for label in [each for each in (*ours, *found) if each.kind == LABEL]:
        before = " ".join(words[: label.start])
        one = re.search(r"\b(?:an?|another)(?= points? of$|$)", before)
        if one and _TALLIES.isdisjoint(words[label.end : label.end + 1]):
            place = before.count(" ", 0, one.start())
            found.append(Mention(NUMBER, place, place + 1, 1))
    found += [Mention(NUMBER, at, at + 1, 2) for at, word in enumerate(words) if word == "twice"]
    if any(each.kind == LABEL for each in ours) and all(each.kind != NUMBER for each in known):
        emptying = (at for at, word in enumerate(words) if word in _EMPTYING)
        found += [Mention(NUMBER, at, at + 1, 0, certain=False, new=True) for at in emptying]
    return [*found, *_lists(words, runs, [*ours, *found])]


def _health(words: Words) -> Iterator[Mention]:
    """The first only: "takes five damage off her hit points" names one counter."""
    text = " ".join(words)
    if said := re.search(rf"(?<=\s){_HEALTH.pattern}", text):
        yield Mention(LABEL, text.count(" ", 0, said.start()), text.count(" ", 0, said.end()) + 1, HIT_POINTS)


def _runs(words: Words, taken: Sequence[Mention]) -> list[Run]:
    def is_free(place: int) -> bool:
        named = is_name(words[place : place + 1]) and not is_verb(words, place)
        return named and not any(each.start <= place < each.end for each in taken)

    groups = (list(places) for free, places in groupby(range(len(words)), is_free) if free)
    return [(places[0], places[-1] + 1) for places in groups]


def _by_place(words: Words, start: int, end: int, ours: Sequence[Mention]) -> Mention | None:
    lead = start - (start > 0 and words[start - 1] in _LEADS_IN)
    before, after = " ".join(words[:lead]), (*words[end:], "", "")
    last = words[lead - 1] if lead else ","
    if any(each.start == end and each.value == HIT_POINTS for each in ours) and last.isdecimal():
        return None  # "five fire damage"
    if last.isdecimal() and words[start] in _DISTANCES:
        return None
    if (
        last in _NAMING | _FOR_A_LABEL | {"'s"}
        or after[0] in _TALLIES
        or re.search(r"\b(?:call|name) it$|\b(?:clock|counter|tracker|tally|track) (?:for|of|on)$", before)
        or (lead == start and re.search(r"\d(?: more| extra)?(?: points?(?: of)?)?$", before))
        or (lead < start and last in _VERBS and any(each.kind == NAME for each in ours))
    ):
        kind = LABEL if last not in _NAMING or not {"player", "monster"} & set(words) else NAME
        kind = NAME if after[0] == "'s" else kind
    elif last in (",", "and", "so", "okay", "now", "that") and (after[0] in _VERBS or after[0] == "'s"):
        kind = NAME
    elif last == "," and after[0].isdecimal() and after[1] in _VERBS:
        kind, end = NAME, end + 1
    elif last == "," and after[0].isdecimal() and end - start > 1 and words[end - 1].endswith(("s", "ed")):
        kind, end = NAME, end - 1  # the last word is a verb
    elif last in _FOR_A_PERSON or after[0] == "'s":
        kind = NAME
    else:
        return None
    return (
        Mention(kind, start, end, " ".join(words[start:end]), new=True) if is_name(words[start:end]) else None
    )


def _lists(words: Words, runs: Sequence[Run], found: Sequence[Mention]) -> Iterator[Mention]:
    """People one after another, and the same with a number after each."""
    known = {(e.start, e.end): str(e.value) for e in found if e.kind == NAME and not e.new}
    people = sorted([*known, *runs])
    chains: list[list[Run]] = []
    for run in people:
        if chains and _BETWEEN_NAMES.issuperset(words[chains[-1][-1][1] : run[0]]):
            chains[-1].append(run)
        else:
            chains.append([run])
    chain = max(reversed(chains), key=len, default=[])
    if len(chain) > 1 or (chain and {"player", "players", "playing"} & set(words)) or _is_named(chain, found):
        start, end = chain[0][0], chain[-1][1]
        # Without commas, "Ann Bob and Cara" are three.
        apart = "," not in words[start:end] and (len(chain) > 1 or end - start > 2 or "players" in words)
        names = [
            name
            for run in chain
            for said in [words[run[0] : run[1]]]
            for name in ([known[run]] if run in known else said if apart else [" ".join(said)])
        ]
        if all(name.count(" ") < _LONGEST for name in names):
            # One name may have been missed; and "the players are tired" names nobody.
            certain = "and" not in (*words[end : end + 1], *words[max(start - 1, 0) : start])
            certain = certain and (len(names) > 1 or "are" not in words)
            yield Mention(NAMES, start, end, ", ".join(names), certain, new=not set(chain) <= set(known))
    scores = []
    for start, end in people:
        at = next((at for at in range(end, len(words)) if words[at] not in _BEFORE_A_SCORE), None)
        if at and re.fullmatch(r"-?\d+", words[at]):
            scores.append(
                (start, at + 1, f"{known.get((start, end), ' '.join(words[start:end]))} {words[at]}")
            )
    if len(scores) > 1:
        yield Mention(
            STANDINGS, scores[0][0], scores[-1][1], ", ".join(said for _, _, said in scores), new=True
        )


def _is_named(chain: Sequence[Run], found: Sequence[Mention]) -> bool:
    return any(each.kind == NAME and (each.start, each.end) in chain for each in found)


def whole_answer(words: Words) -> Iterator[Mention]:
    """What a short answer to "Who?" or "What is it called?" may be, though nothing round it says so."""
    runs = _runs(words, ())
    if len(runs) == 1 and is_name(said := words[runs[0][0] : runs[0][1]]):
        yield from (Mention(kind, *runs[0], " ".join(said), new=True) for kind in (NAME, NAMES, LABEL))
