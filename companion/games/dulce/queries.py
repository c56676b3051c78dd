"""Questions about the table. They change nothing, and their answers are for everyone."""

from companion.engine.command import Command
from companion.engine.game import Query
from companion.engine.lines import Line, line
from companion.engine.questions import Refusal
from companion.engine.response import Response
from companion.games.dulce import cards, casualties, coping, facts, harm
from companion.games.dulce.flow import Flow, stage_of, title
from companion.games.dulce.state import BELIEF, LIFE, Sheet, State

CARDS_ON_THE_TABLE = ("layout", "war", "owed", "casualties")
_RULES = (
    "sets", "facts", "not-all-bad", "war-scene", "heroic-effort", "casualties", "casualty-scenes",
    "real-cards", "harm", "lust-for-life", "belief", "friends", "coping", "confirm", "strengthen",
    "new-friendship", "specials", "poems", "corrections", "interludes",
)  # fmt: skip
_NEW_RULES = ("together", "last-set")


def whose_turn(flow: Flow, state: State) -> Line | None:
    if state.kind == "scenes" and state.acting:
        return line("turn.casualty", name=state.name(state.acting))
    if who := stage_of(flow.here(state)).whose_turn(state):
        key = "turn.column" if state.kind == "casualties" else "turn.scene" if state.acting else "turn.player"
        return line(key, name=state.name(who))
    return None


def belief(sheet: Sheet) -> Line:
    if not sheet.creed:
        return line("track.no_belief")
    return line("track.belief", creed=line(f"creed.{sheet.creed}"), level=sheet.level(BELIEF))


def _who_owes(state: State, command: Command, response: Response) -> None:
    if state.kind in CARDS_ON_THE_TABLE and facts.owing(state):
        response.say("facts.still_owed", names=facts.owed_list(state))
    else:
        response.say("facts.none_owed")


def _what_can_play(state: State, command: Command, response: Response) -> None:
    who = state.require_in_play(state.primary_in(command))
    if state.kind == "coping" and who in state.done:
        response.say("refuse.has_coped", name=state.name(who))
    else:
        coping.tell_cards(state, who, response, "coping.can_play", offer="coping.can_offer")


def _how_is(state: State, command: Command, response: Response) -> None:
    person = state.people[state.person_in(command)]
    if person.out:
        response.say("fate.told", name=person.name, fate=casualties.fate(state, person.id))
        return
    if sheet := state.sheets.get(person.id):
        response.say("how.tracks", name=person.name, life=sheet.level(LIFE), belief=belief(sheet))
        friends = state.in_play(sheet.friends)
    else:
        response.say("how.secondary", name=person.name, player=state.name(person.column))
        friends = [who for who in state.in_play(state.seated()) if person.id in state.sheets[who].friends]
    response.say("how.friends" if friends else "how.friendless", names=state.names(friends))
    if sheet and sheet.specials:
        response.say("how.specials", titles=[cards.title(card) for card in sheet.specials])


def _table(state: State, command: Command, response: Response) -> None:
    if state.kind in CARDS_ON_THE_TABLE:
        casualties.tell_layout(state, response)
    specials = [cards.title(card) for card in cards.on_table(state)]
    response.say("table.specials" if specials else "table.no_specials", titles=specials)


def _who_is_left(state: State, command: Command, response: Response) -> None:
    left = state.in_play(state.seated() + state.secondaries())
    response.say("table.left" if left else "table.none_left", names=state.names(left))


def _who_has_fallen(state: State, command: Command, response: Response) -> None:
    fallen = sorted((each for each in state.people.values() if each.out), key=lambda each: each.fell_in)
    response.say("table.fallen" if fallen else "table.none_fallen", names=[each.name for each in fallen])


def _match_sheets(state: State, command: Command, response: Response) -> None:
    for who in state.seated():
        sheet = state.sheets[who]
        response.say("how.tracks", name=state.name(who), life=sheet.level(LIFE), belief=belief(sheet))
    response.say("roster.how", name=state.name("tom"), secondary=state.name("tom-1"))


def _ready(state: State, command: Command, response: Response) -> None:
    if not state.sheets_checked:
        response.say("roster.unchecked")


def _allow(state: State, command: Command, response: Response) -> None:
    raise Refusal("refuse.nothing_to_allow")


def queries(flow: Flow) -> dict[str, Query[State]]:
    def status(state: State, command: Command, response: Response) -> None:
        response.say("status.step", title=title(flow.here(state)))
        if turn := whose_turn(flow, state):
            response.say("status.turn", turn=turn)
        if state.kind in CARDS_ON_THE_TABLE:
            casualties.tell_layout(state, response)
        if state.kind in ("war", "owed") and state.record.facts:
            facts.tell_owed(state, response)
        harm.ask_for_track(state, response)

    def turn(state: State, command: Command, response: Response) -> None:
        response.say("status.turn", turn=whose_turn(flow, state) or line("turn.nobody"))

    def explain(state: State, command: Command, response: Response) -> None:
        topic, first = command.text("topic"), next(step.plan for step in flow.order if step.plan)
        new_rules = _NEW_RULES if state.rules_changed else ()
        if topic not in (*_RULES, *first.specials, *state.released, *new_rules):
            raise Refusal("refuse.not_yet")
        response.say(f"explain.{topic}")

    return {
        "explain": explain,
        "status": status,
        "whose_turn": turn,
        "who_owes": _who_owes,
        "what_can_play": _what_can_play,
        "how_is": _how_is,
        "table": _table,
        "who_is_left": _who_is_left,
        "who_has_fallen": _who_has_fallen,
        "match_sheets": _match_sheets,
        "ready": _ready,
        "allow": _allow,
    }
