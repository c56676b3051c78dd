"""The evening as a story to keep. A scene dropped for safety leaves no mark on it."""

from collections.abc import Iterator, Mapping, Sequence

from companion.engine.lines import Line, line
from companion.engine.response import Event
from companion.engine.view import Audience, Note, Text
from companion.games.dulce import cards, casualties, facts
from companion.games.dulce.notes import renamed
from companion.games.dulce.queries import belief
from companion.games.dulce.state import LIFE, State


def chronicle(
    state: State, events: Sequence[Event], audience: Audience, secret_titles: Mapping[str, str]
) -> Iterator[Note]:
    lost_early = [_fall(state, who) for who in state.people if _fell_in(state, who, 0)]
    if prologue := [*_friendships(state, events, "train"), *lost_early]:
        yield Note(line("view.story.prologue"), prologue)
    standing = _without_mourning_taken_back(state, events)
    for number in sorted(state.sets):
        happened = [event for event in standing if event.data.get("set") == number]
        told: list[Text] = [*_set(state, number, happened)]
        if audience is Audience.GM:
            played = dict.fromkeys(event.data["step"] for event in happened if event.kind == "interlude")
            titles = (renamed(state, secret_titles.get(step, step)) for step in played)
            told += [line("view.secret.story", title=title) for title in titles]
        if number == 4:
            told += _friendships(state, events, "friends")
        if told:
            yield Note(line("view.story.set", number=number), told)
    yield Note(line("view.story.became"), [_became(state, who) for who in state.seated()])
    if left := state.in_play(state.secondaries()):
        yield Note(line("view.story.left"), [line("view.story.names", names=state.names(left))])


def _without_mourning_taken_back(state: State, events: Sequence[Event]) -> list[Event]:
    latest = {event.data["character"]: event for event in events if event.kind == "mourned"}
    standing = [event for who, event in latest.items() if state.sheets[who].mourned]
    return [each for each in events if each.kind != "mourned" or any(each is kept for kept in standing)]


def _friendships(state: State, events: Sequence[Event], step: str) -> Iterator[Line]:
    for event in events:
        if event.kind == "friends" and event.data["step"] == step:
            who, friend = event.data["character"], event.data["person"]
            yield line("view.story.friends", name=state.name(who), friend=state.name(friend))


def _set(state: State, number: int, events: Sequence[Event]) -> Iterator[Line]:
    record = state.sets[number]
    if record.facts:
        held = [line("facts.entry", name=state.name(w), fact=facts.title(f)) for w, f in record.facts.items()]
        yield line("view.story.facts", facts=held)
    for who in record.heroes:
        yield line("view.story.heroic", name=state.name(who))
    if record.facts_forced and (missed := [who for who in record.facts if who not in record.played]):
        yield line("view.story.missed", facts=[facts.title(record.facts[who]) for who in missed])
    # Somebody who was put back in play may have fallen twice, or not at all.
    falls = {event.data["person"]: event for event in events if event.kind == "out"}
    for event in events:
        who = event.data.get("person", "")
        if event is falls.get(who) and _fell_in(state, who, number):
            yield _fall(state, who)
        elif event.kind == "mourned":
            yield line("view.story.mourned", name=state.name(event.data["character"]), friend=state.name(who))
        elif event.kind == "coped":
            card, friend = event.data["card"], state.name(who) if who else ""
            special = card in state.released and not friend
            key = "view.story.took" if special else f"view.story.card.{card}"
            yield line(
                key,
                names=state.names(event.data["characters"][: 1 if friend else None]),
                title=cards.title(card),
                friend=friend,
            )


def _fell_in(state: State, who: str, number: int) -> bool:
    return state.people[who].out and state.people[who].fell_in == number


def _fall(state: State, who: str) -> Line:
    friends = [each for each in state.seated() if who in state.sheets[each].friends]
    key = "view.story.friend_fell" if friends else "fate.told"
    return line(key, name=state.name(who), fate=casualties.fate(state, who), names=state.names(friends))


def _became(state: State, who: str) -> Line:
    sheet, person = state.sheets[who], state.people[who]
    parts = [line("how.tracks", name=person.name, life=sheet.level(LIFE), belief=belief(sheet))]
    if person.out:
        parts.append(line("view.story.fate", name=person.name, fate=casualties.fate(state, who)))
    if sheet.specials:
        parts.append(line("view.story.specials", titles=[cards.title(card) for card in sheet.specials]))
    if sheet.beloved:
        parts.append(line("view.story.loved", friend=state.name(sheet.beloved)))
    living = state.in_play(sheet.friends)
    if living:
        parts.append(line("how.friends", names=state.names(living)))
    if lost := [each for each in sheet.friends if each not in living]:
        parts.append(line("view.story.lost", names=state.names(lost)))
    whole = parts[0]
    for part in parts[1:]:
        whole = line("view.story.joined", first=whole, second=part)
    return whole
