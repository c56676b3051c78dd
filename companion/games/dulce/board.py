"""What the whole table may see: the map, the cards, the facts and the specials."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from companion.engine.lines import line
from companion.engine.view import Bond, Cards, Column, Figure, Map, Panel, Row, Rows, Text, Track
from companion.games.dulce import cards, casualties, coping, facts, harm
from companion.games.dulce.queries import CARDS_ON_THE_TABLE
from companion.games.dulce.state import BELIEF, LEVELS, LIFE, Person, State

ACE_OF_HEARTS = "AH"


def panels(state: State, untold: Collection[str]) -> Iterator[Panel]:
    if state.harm_owed:
        rows = [Row(state.name(who), line("view.harm_choice")) for who in state.harm_owed]
        yield Rows(line("view.harm_owed"), rows)
    if who := coping.due(state):
        playable = [
            Row(cards.title(card), line(f"view.effect.{card}")) for card in cards.playable(state, who)
        ]
        yield Rows(line("view.can_play", name=state.name(who)), playable or [Row(line("view.no_cards"))])
    if state.kind in CARDS_ON_THE_TABLE:
        yield from _laid_out(state)
    yield Map(line("view.map"), [_column(state, who, untold) for who in state.seated()])
    if specials := cards.on_table(state):
        yield Rows(
            line("view.specials"), [Row(cards.title(card), line(f"needs.{card}")) for card in specials]
        )


def _laid_out(state: State) -> Iterator[Panel]:
    reds, record = casualties.reds(state), state.record
    faces = [ACE_OF_HEARTS, *["red"] * (reds - 1)][:reds] + ["black"] * casualties.blacks(state)
    if faces:
        yield Cards(line("view.cards"), faces, casualties.layout(state))
    rows = [
        Row(
            line("view.fact", name=state.name(who), fact=facts.title(record.facts[who])),
            line("view.played" if who in record.played else "view.owed"),
        )
        for who in state.seated()
        if who in record.facts
    ]
    if rows:
        yield Rows(line("view.facts"), rows)


def _column(state: State, who: str, untold: Collection[str]) -> Column:
    sheet = state.sheets[who]
    heading = line("view.column", seat=sheet.seat, name=state.name(who))
    return Column(heading, sheet.colour, [figure(state, each, untold) for each in state.column(who)])


def figure(state: State, who: str, untold: Collection[str]) -> Figure:
    person, card = state.people[who], _card(state, who)
    if harm.fall_of(who) in untold:
        person, card = replace(person, out=False), card and "back"
    elif harm.fate_of(who) in untold:
        person = replace(person, fate="")
    bonds = [
        Bond("love" if sheet.beloved == who else "friend", state.name(owner), sheet.colour)
        for owner, sheet in state.sheets.items()
        if who in sheet.friends or who == sheet.beloved
    ]
    return Figure(person.name, _note(state, person), person.out, card, bonds, _tracks(state, who))


def _note(state: State, person: Person) -> Text:
    sheet = state.sheets.get(person.id)
    if person.out:
        return line(f"view.fate.{person.fate or 'untold'}")
    if sheet:
        return (
            line("view.list", items=[cards.title(card) for card in sheet.specials]) if sheet.specials else ""
        )
    return "" if person.soldier else line("role.other")


def _card(state: State, who: str) -> str:
    if state.kind != "casualties" or who not in (state.record.cards or casualties.threatened(state)):
        return ""
    record = state.record
    if record.real_cards:
        return "red" if record.cards[who] else "back" if casualties.reds_unnamed(state) else "black"
    if state.people[who].column not in record.turned:
        return "back"
    return "red" if record.cards[who] else "black"


def _tracks(state: State, who: str) -> list[Track]:
    sheet = state.sheets.get(who)
    if not sheet:
        return []
    names = {LIFE: line("view.life")}
    if sheet.creed:
        names[BELIEF] = line("view.belief", creed=line(f"creed.{sheet.creed}"))
    return [Track(name, sheet.level(t), sheet.tracks[t], len(LEVELS[t]) - 1) for t, name in names.items()]
