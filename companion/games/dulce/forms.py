"""The corrections and the roster, as forms on the game master's page."""

from collections.abc import Iterable, Iterator

from companion.engine.command import Slots
from companion.engine.lines import line
from companion.engine.view import Choice, Field, Form
from companion.games.dulce import cards, casualties, facts
from companion.games.dulce.corrections import CAMILLAS_SEAT
from companion.games.dulce.flow import Flow
from companion.games.dulce.notes import Briefing
from companion.games.dulce.queries import CARDS_ON_THE_TABLE
from companion.games.dulce.state import COLOURS, FATES, LEVELS, LIFE, State

_OVERRULED: Slots = {"allowed": 1}


def forms(flow: Flow, briefing: Briefing, state: State) -> Iterator[Form]:
    """All but those with a field that offers nothing to choose."""
    steps = [Choice(step.id, briefing.title(state, step)) for step in flow.order]
    go_to = _form("order", "go_to", Field("step", line("view.field.step"), steps, state.step))
    for form in (go_to, *_people(state), *_cards(state), *_overrulings(state), *_roster(state)):
        if all(field.choices or field.slot == "name" for field in form.fields):
            yield form


def _form(group: str, intent: str, *fields: Field, slots: Slots | None = None) -> Form:
    return Form(line(f"view.form.{intent}"), intent, fields, slots or {}, line(f"view.group.{group}"))


def _field(slot: str, choices: Iterable[Choice], label: str = "") -> Field:
    return Field(slot, line(f"view.field.{label or slot}"), list(choices))


def _who(state: State, slot: str, people: Iterable[str], label: str = "") -> Field:
    return _field(slot, (Choice(who, state.name(who)) for who in people), label)


def _plain(slot: str, values: Iterable[str | int]) -> Field:
    return _field(slot, (Choice(value, str(value)) for value in values))


def _specials(offered: Iterable[str]) -> Field:
    return _field("special", (Choice(card, cards.title(card)) for card in offered))


def _people(state: State) -> Iterator[Form]:
    primary, track = _who(state, "character", state.seated()), _plain("track", LEVELS)
    living, friend = state.in_play(list(state.people)), _who(state, "person", state.people, "friend")
    fallen = _who(state, "person", [who for who in state.people if who not in living])
    fates = _field("fate", (Choice(fate, line(f"view.fate.{fate}")) for fate in FATES))
    yield _form("tracks", "take_harm", primary, track, slots=_OVERRULED if state.harm_unasked else {})
    yield _form("tracks", "set_track", primary, track, _plain("level", LEVELS[LIFE][::-1]))
    yield _form("friends", "add_friend", primary, friend)
    yield _form("friends", "remove_friend", primary, friend)
    yield _form("casualties", "take_out", _who(state, "person", living))
    yield _form("casualties", "put_back", fallen)
    yield _form("casualties", "set_fate", fallen, fates, slots=_OVERRULED)


def _cards(state: State) -> Iterator[Form]:
    taken = [card for card in state.released if card not in cards.on_table(state)]
    yield _form("cards", "return_special", _specials(taken))
    if state.kind == "casualties" and not state.record.turned:
        yield _form("casualties", "name_red", _who(state, "person", casualties.threatened(state)))
    if state.kind not in CARDS_ON_THE_TABLE or state.record.cards:
        return
    holders = [who for who in state.seated() if who in state.record.facts]
    yield _form("cards", "set_reds", _plain("reds", range(1, len(casualties.threatened(state)) + 1)))
    yield _form("cards", "swap_facts", _who(state, "character", holders), _who(state, "partner", holders))
    if state.kind != "layout":
        yield _form("cards", "fact_played", _who(state, "character", facts.owing(state)))
        yield _form("cards", "fact_unplayed", _who(state, "character", state.record.played))


def _overrulings(state: State) -> Iterator[Form]:
    primary = _who(state, "character", state.in_play(state.seated()))
    if state.kind == "coping":
        for intent in ("confirm_belief", "strengthen_belief", "play_no_card"):
            yield _form("allow", intent, primary, slots=_OVERRULED)
        yield _form("allow", "play_special", primary, _specials(cards.on_table(state)), slots=_OVERRULED)
    if state.kind in ("train", "coping", "friends"):
        friend = _who(state, "person", state.in_play(list(state.people)), "friend")
        yield _form("allow", "befriend", primary, friend, slots=_OVERRULED)


def _roster(state: State) -> Iterator[Form]:
    men = [who for who in state.seated() if who != "camilla"]
    seats = [seat for seat in range(1, len(state.sheets) + 1) if seat != CAMILLAS_SEAT]
    roles = _field("soldier", [Choice("yes", line("role.soldier")), Choice("no", line("role.other"))])
    yield _form("roster", "rename", _who(state, "person", state.people), _field("name", ()))
    yield _form("roster", "set_soldier", _who(state, "person", state.secondaries()), roles)
    yield _form("roster", "set_seat", _who(state, "character", men), _plain("seat", seats))
    yield _form("roster", "set_colour", _who(state, "character", state.seated()), _plain("colour", COLOURS))
