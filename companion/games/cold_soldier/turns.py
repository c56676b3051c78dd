"""The Soldier's options once a card is drawn, and the three ways in which a turn ends."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import Either, Line, line
from companion.engine.questions import Answer, Asking, Question, Refusal
from companion.engine.response import Turn
from companion.games.cold_soldier import deck, memories
from companion.games.cold_soldier.limits import require_card_drawn, require_room_in_holds
from companion.games.cold_soldier.state import State, high_first
from companion.games.cold_soldier.words import card_name, explain_once, rank_name, tell_standing

Outcome = Literal["success", "failure", "resistance"]


def _pick(command: Command, cards: list[str]) -> str | None:
    """The card among these that the command names: in full, by rank, or as the lowest or highest."""
    ordered, name = high_first(cards), command.text("card")
    if ordered and name in ("lowest", "highest"):
        return ordered[-1 if name == "lowest" else 0]
    return next((card for card in ordered if card == name or rank_name(card) == command.text("rank")), None)


def _names_a_card(command: Command) -> bool:
    return "card" in command.slots or "rank" in command.slots


def _which_card(state: State, command: Command, cards: list[str], key: str) -> Asking:
    """If holds are unspoken, neither the question nor its answers, which help reads out, name a card."""
    if state.rules.holds == "screen":
        asked, names = line("which.unspoken"), ["lowest", "highest"]
    else:
        names = ["lowest", *reversed(high_first(cards))]
        asked = line(key, cards=Either([card_name(card) for card in names[1:]]))
    answers = (Answer(Command("name_card", {"card": name}), command.with_slots(card=name)) for name in names)
    return Asking(Question(asked, tuple(answers)))


def _weapon_card(state: State, command: Command) -> str:
    require_card_drawn(state)
    if state.weapon_took:
        raise Refusal("not.weapon_twice")
    require_room_in_holds(state)
    card = _pick(command, state.piles.obstacle) if _names_a_card(command) else state.target
    if card is None:
        raise Refusal("not.in_obstacle")
    if state.rules.weapon_takes == "highest" and rank_name(card) != rank_name(state.target):
        raise Refusal("not.weapon_lower")
    return card


def _check_weapon(state: State, command: Command) -> None:
    _weapon_card(state, command)


def _use_weapon(state: State, command: Command, turn: Turn) -> None:
    card = state.weapon_took = _weapon_card(state, command)
    state.piles.obstacle.remove(card)
    state.piles.master_hold.append(card)
    turn.record("weapon", card=card)
    turn.call("move.weapon", card=card_name(card))
    turn.say("weapon", card=card_name(card))
    tell_standing(state, "standing", turn)


def _lower_obstacle_cards(state: State) -> Iterator[Slots]:
    yield from ({"card": card} for card in high_first(state.piles.obstacle)[1:])


def _resisting_card(state: State, command: Command) -> str:
    require_card_drawn(state)
    hold, target = state.piles.soldier_hold, rank_name(state.target)
    able = [card for card in hold if state.beats_obstacle(card)]
    if not hold:
        raise Refusal("not.hold_empty")
    if not able:
        raise Refusal("not.high_enough", rank=target)
    if not _names_a_card(command):
        if len(able) > 1:
            raise _which_card(state, command, able, "which.resist")
        return able[0]
    if card := _pick(command, able):
        return card
    raise Refusal("not.that_card", rank=target) if _pick(command, hold) else Refusal("not.in_hold")


def _check_resist(state: State, command: Command) -> None:
    _resisting_card(state, command)


def _resist(state: State, command: Command, turn: Turn) -> None:
    card = _resisting_card(state, command)
    turn.call("move.resist", card=card_name(card))
    turn.say("outcome.resistance", card=card_name(card))
    explain_once(state, "narrate.resistance", turn)
    _conclude(state, "resistance", card, turn)
    state.just_resisted = True


def _chosen_discard(state: State, command: Command) -> str | None:
    """The card that failure costs, unless there is none or chance is to pick it."""
    hold, by_chance = state.piles.soldier_hold, state.rules.failure_discard == "random"
    if _names_a_card(command):
        if state.ahead or by_chance:
            raise Refusal("not.failing" if state.ahead else "not.your_discard")
        if card := _pick(command, hold):
            return card
        raise Refusal("not.in_hold")
    if state.ahead or by_chance or not hold:
        return None
    if len(hold) > 1:
        raise _which_card(state, command, hold, "which.discard")
    return hold[0]


def _check_end(state: State, command: Command) -> None:
    if not state.just_resisted:
        require_card_drawn(state)
        _chosen_discard(state, command)


def _end_turn(state: State, command: Command, turn: Turn) -> None:
    if state.just_resisted:
        state.just_resisted = False
        turn.call("move.end_turn", turn=state.turn - 1)
        turn.prompt("ask.stake" if state.phase == "stake" else "turn.closed")
        return
    lost, hold = _chosen_discard(state, command), state.piles.soldier_hold
    if hold and not (lost or state.ahead):
        lost = turn.random(f"discard {state.sheet.game} {state.turn}").choice(sorted(hold))
    outcome: Outcome = "success" if state.ahead else "failure"
    turn.call(f"move.{outcome}", turn=state.turn)
    turn.say(f"outcome.{outcome}")
    if lost and state.rules.holds == "screen":
        turn.say("discarded.unspoken")
    elif lost:
        turn.say("discarded", card=card_name(lost))
    explain_once(state, f"narrate.{outcome}", turn)
    _conclude(state, outcome, lost, turn)


def _conclude(state: State, outcome: Outcome, spent: str | None, turn: Turn) -> None:
    piles = state.piles
    if spent:
        piles.soldier_hold.remove(spent)
        piles.discards.append(spent)
        turn.record("spent", secret=True, card=spent)
    turn.record(
        "turn",
        game=state.sheet.game,
        turn=state.turn,
        outcome=outcome,
        obstacle=list(piles.obstacle),
        weapon_took=state.weapon_took,
        card=piles.current[0],
    )
    _clear_table(state)
    state.turn += 1
    state.phase = "stake" if state.last_turn else "command"
    turn.prompt("endgame.next" if state.last_turn else "turn.over")


def _clear_table(state: State) -> None:
    deck.discard(state.piles, state.piles.obstacle, state.piles.current)
    state.weapon_took, state.memories_told, state.calling = "", 0, False


def _always(state: State, command: Command) -> None:
    """The way out of a safety stop is never refused."""


def _drop_scene(state: State, command: Command, turn: Turn) -> None:
    """The Soldier keeps what was banked, the GM gives up what the weapon took, and the story is struck."""
    piles = state.piles
    turn.call("move.drop")
    if state.phase == "endgame":
        deck.discard(piles, piles.soldier_draw, piles.master_draw, piles.tie_break)
        state.phase, state.stake, state.calling = "stake", "", False
        turn.say("dropped.endgame")
    elif state.phase in ("command", "obstacle", "choice", "memory"):
        if state.weapon_took:
            piles.master_hold.remove(state.weapon_took)
            piles.discards.append(state.weapon_took)
        del state.sheet.memories[len(state.sheet.memories) - state.memories_told :]
        _clear_table(state)
        state.phase, state.just_resisted = "command", False
        turn.say("dropped.turn")
    else:
        turn.say("dropped.nothing")


def open_options(state: State) -> list[Line]:
    """What the Soldier could say now."""
    options = ["use_weapon"] if _passes(MOVES["use_weapon"], state) else []
    options += ["remember"] if _passes(memories.MOVES["remember"], state) else []
    options += ["resist"] if _passes(MOVES["resist"], state) else []
    return [line(f"may.{option}") for option in (*options, "end_turn")]


def _passes(move: Move[State], state: State) -> bool:
    try:
        move.check(state, Command(""))
    except Refusal:
        return False
    except Asking:
        pass
    return True


MOVES: dict[str, Move[State]] = {
    "use_weapon": Move(_check_weapon, _use_weapon),
    # Taking a lower card never helps, so it is allowed but kept out of help.
    "aim_weapon": Move(_check_weapon, _use_weapon, _lower_obstacle_cards, forward=False),
    "resist": Move(_check_resist, _resist),
    "end_turn": Move(_check_end, _end_turn),
    "drop_scene": Move(_always, _drop_scene, forward=False),
}
