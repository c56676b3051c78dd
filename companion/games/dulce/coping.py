"""Coping: whose turn it is, and what each card does."""

from collections.abc import Iterable
from dataclasses import replace

from companion.engine.command import Command, Slots
from companion.engine.game import Move
from companion.engine.lines import Either, Line, line
from companion.engine.questions import Answer, Asking, Question, Refusal
from companion.engine.response import Response, Turn
from companion.games.dulce import cards, harm
from companion.games.dulce.cards import CONFIRM, CROWN, IDOL, LOVE, STRENGTHEN
from companion.games.dulce.state import BELIEF, LAST_SET, LIFE, State, overruled


def waiting(state: State) -> list[str]:
    """Who has yet to cope, in order. Odd sets go up the seats and even ones down."""
    seats = state.seated() if state.set % 2 else state.seated()[::-1]
    return [who for who in state.in_play(list(dict.fromkeys(state.pair + seats))) if who not in state.done]


def due(state: State) -> str:
    return next(iter(waiting(state)), "") if state.kind == "coping" else ""


def partners(state: State, who: str) -> list[str]:
    """The primaries with whom one could share a scene."""
    if state.set != LAST_SET or state.kind != "coping" or cards.second_of_pair(state, who):
        return []
    return [each for each in waiting(state) if each in state.sheets[who].friends]


def tell_cards(state: State, who: str, response: Response, key: str, offer: str = "coping.may_offer") -> None:
    if playable := cards.playable(state, who):
        if key == "coping.turn.again":  # by now the table knows that a new friendship is always to be had
            playable = [card for card in playable if card != cards.NEW_FRIENDSHIP] or playable
        response.prompt(key, name=state.name(who), titles=Either([cards.title(card) for card in playable]))
    else:
        response.prompt("coping.no_cards", name=state.name(who))
    if not state.pair and (friends := partners(state, who)):
        response.prompt(offer, names=Either(state.names(friends)))


def require_turn(state: State, command: Command) -> str:
    """The primary named, if they may play a card now."""
    who = state.primary_in(command)
    if state.kind != "coping":
        raise Refusal("refuse.not_coping")
    state.require_in_play(who)
    if state.harm_owed:
        raise Refusal("refuse.harm_first", name=state.name(state.harm_owed[0]))
    if not overruled(command):
        if who in state.done:
            raise Refusal("refuse.has_coped", name=state.name(who))
        if who != due(state):
            raise Refusal("refuse.not_their_turn", name=state.name(due(state)))
    return who


def _require_card(state: State, command: Command, who: str, card: str) -> None:
    if not overruled(command):
        cards.require_conditions(state, who, card)
        if "person" in command.slots:
            cards.require_company(state, who, state.person_in(command))
        cards.require_friend(state, who)


def _require_on_table(state: State, command: Command, who: str, card: str) -> None:
    # The same words for a later set's card as for one that does not exist.
    if card not in state.released:
        raise Refusal("refuse.not_on_table")
    if overruled(command) and card not in state.sheets[who].specials:
        return
    if card not in cards.on_table(state):
        takers = [each for each in state.seated() if card in state.sheets[each].specials]
        raise Refusal("refuse.taken", title=cards.title(card), names=state.names(takers))
    if cards.second_of_pair(state, who):
        raise Refusal("refuse.ordinary_only", name=state.name(who))


def begin(state: State, card: str, turn: Turn, *players: str, person: str = "") -> None:
    """Spend the turns of those who play a card, and open their scene."""
    if not cards.second_of_pair(state, players[0]):
        state.begin_scene()
    state.mark_done(*players)
    if players[0] not in state.pair:
        state.pair = []
    turn.call("label.cope", names=state.names(list(players)), title=cards.title(card))
    turn.record("coped", set=state.set, characters=list(players), card=card, person=person)


def finish(state: State, who: str, turn: Turn) -> None:
    """The scene can be played, unless the second of a pair has a card to name."""
    if second := [each for each in state.in_play(state.pair) if each not in state.done]:
        tell_cards(state, second[0], turn, "coping.same_scene")
    else:
        state.acting, state.pair = who, []


def _check_confirm(state: State, command: Command) -> None:
    _require_card(state, command, require_turn(state, command), CONFIRM)


def _confirm(state: State, command: Command, turn: Turn) -> None:
    who = command.text("character")
    begin(state, CONFIRM, turn, who)
    turn.say("coping.played", name=state.name(who))
    turn.prompt("scene.confirm")
    finish(state, who, turn)


def _check_strengthen(state: State, command: Command) -> None:
    who = require_turn(state, command)
    if not state.sheets[who].creed:
        raise Refusal("refuse.no_belief", name=state.name(who))
    _require_card(state, command, who, STRENGTHEN)
    harm.ask_if_fatal(state, command, who, track=LIFE)


def _strengthen(state: State, command: Command, turn: Turn) -> None:
    who = command.text("character")
    begin(state, STRENGTHEN, turn, who)
    state.sheets[who].tracks[BELIEF] = 2
    turn.say("coping.strengthened", name=state.name(who))
    harm.suffer(state, who, turn, LIFE)
    turn.prompt("scene.strengthen")
    finish(state, who, turn)


def _check_special(state: State, command: Command) -> None:
    who, card = require_turn(state, command), command.text("special")
    _require_on_table(state, command, who, card)
    if card == LOVE:
        _check_love(state, replace(command, intent="play_love"))
    else:
        _require_card(state, command, who, card)


def _special(state: State, command: Command, turn: Turn) -> None:
    who, card = command.text("character"), command.text("special")
    if card == LOVE:
        _love(state, command, turn)
        return
    begin(state, card, turn, who)
    turn.say("coping.took", names=[state.name(who)], title=cards.title(card))
    _keep(state, who, card, turn)
    turn.prompt(f"scene.{card}")
    finish(state, who, turn)


def _keep(state: State, who: str, card: str, turn: Turn, beloved: str = "") -> None:
    sheet = state.sheets[who]
    sheet.specials.append(card)
    if card == LOVE:
        sheet.beloved, sheet.mourned, sheet.mourning_harm = beloved, False, ""
    faith_lost = sheet.creed == "christ" and sheet.level(BELIEF) == "destroyed"
    if card == CROWN and not (faith_lost and state.rules.lost_faith_stays_lost):
        sheet.creed, sheet.tracks[BELIEF] = "christ", 2
        turn.say("coping.crowned", name=state.name(who))


def ask_whom(question: Line, command: Command, people: Iterable[str]) -> Asking:
    answers = (
        Answer(Command("name_friend", {"person": who}), command.with_slots(person=who)) for who in people
    )
    return Asking(Question(question, tuple(answers)))


def _check_love(state: State, command: Command) -> None:
    who = require_turn(state, command)
    _require_on_table(state, command, who, LOVE)
    if command.intent == "play_idol":
        # Even the game master's word cannot move a track past its end.
        cards.require_conditions(state, who, IDOL)
    if "person" not in command.slots:
        cards.require_friend(state, who)
        if len(friends := cards.company(state, who)) > 1:
            raise ask_whom(line("ask.beloved", names=Either(state.names(friends))), command, friends)
        return
    beloved = state.require_in_play(state.person_in(command))
    if beloved == who:
        raise Refusal("refuse.same_twice")
    if overruled(command) or beloved in cards.company(state, who):
        return
    if beloved not in state.sheets[who].friends:
        raise Refusal("refuse.not_friends", name=state.name(who), friend=state.name(beloved))
    _require_partner(state, command, who, beloved)


def _love(state: State, command: Command, turn: Turn) -> None:
    who, idol = command.text("character"), command.intent == "play_idol"
    beloved = command.text("person") or cards.company(state, who)[0]
    if beloved in partners(state, who):
        state.pair = [who, beloved]
    begin(state, IDOL if idol else LOVE, turn, who, person=beloved)
    _keep(state, who, LOVE, turn, beloved)
    turn.say("coping.loves", name=state.name(who), beloved=state.name(beloved))
    if idol:
        state.sheets[who].tracks[LIFE] += 1
        harm.suffer(state, who, turn, BELIEF)
        turn.say("track.now", change=harm.level_line(state, who, LIFE))
    turn.prompt("scene.love")
    finish(state, who, turn)


def may_pass(state: State, who: str) -> bool:
    return state.rules.pass_coping or cards.second_of_pair(state, who) or not cards.playable(state, who)


def _check_no_card(state: State, command: Command) -> None:
    who = require_turn(state, command)
    if not may_pass(state, who) and not overruled(command):
        titles = Either([cards.title(card) for card in cards.playable(state, who)])
        raise Refusal("refuse.must_play", name=state.name(who), titles=titles)
    if cards.playable(state, who):
        harm.ask_if_fatal(state, command, who)


def no_card(state: State, who: str, turn: Turn, track: str = "") -> None:
    begin(state, "none", turn, who)
    if track:
        harm.lower(state, who, track, turn)
    else:
        harm.suffer(state, who, turn)
    finish(state, who, turn)


def _require_partner(state: State, command: Command, who: str, partner: str) -> None:
    if state.set != LAST_SET:
        raise Refusal("refuse.not_now")
    if partner == who:
        raise Refusal("refuse.same_twice")
    state.require_in_play(partner)
    if overruled(command):
        return
    if partner in state.done:
        raise Refusal("refuse.has_coped", name=state.name(partner))
    if cards.second_of_pair(state, who):
        raise Refusal("refuse.ordinary_only", name=state.name(who))
    if partner not in state.sheets[who].friends:
        raise Refusal("refuse.not_friends", name=state.name(who), friend=state.name(partner))


def _check_together(state: State, command: Command) -> None:
    who, partner = require_turn(state, command), state.primary_in(command, "partner")
    _require_partner(state, command, who, partner)
    if state.pair == [who, partner]:
        raise Refusal("refuse.no_change")


def _together(state: State, command: Command, turn: Turn) -> None:
    who = command.text("character")
    state.begin_scene()
    state.pair = [who, command.text("partner")]
    turn.call("label.together", names=state.names(state.pair))
    turn.say("coping.together", names=state.names(state.pair))
    tell_cards(state, who, turn, "coping.turn")


def _check_apart(state: State, command: Command) -> None:
    if state.kind != "coping" or not state.pair or state.pair[0] in state.done:
        raise Refusal("refuse.not_now")


def _apart(state: State, command: Command, turn: Turn) -> None:
    who, state.pair = state.pair[0], []
    turn.call("label.apart")
    tell_cards(state, who, turn, "coping.turn")


def _check_share(state: State, command: Command) -> None:
    who, partner = require_turn(state, command), state.primary_in(command, "partner")
    _require_partner(state, command, who, partner)
    _require_on_table(state, command, who, command.text("special"))
    if not overruled(command):
        for each in [who] if state.rules.only_taker_qualifies else [who, partner]:
            cards.require_conditions(state, each, command.text("special"))


def _share(state: State, command: Command, turn: Turn) -> None:
    both, card = [command.text("character"), command.text("partner")], command.text("special")
    state.pair = []
    begin(state, card, turn, *both)
    turn.say("coping.took", names=state.names(both), title=cards.title(card))
    for who, other in (both, both[::-1]):
        _keep(state, who, card, turn, beloved=other)
    turn.prompt(f"scene.{card}")
    finish(state, both[0], turn)


def _own(state: State) -> list[Slots]:
    return [{"character": who}] if (who := due(state)) else []


def _special_options(state: State) -> Iterable[Slots]:
    specials = [card for card in cards.on_table(state) if card != LOVE]
    return [{**own, "special": card} for own in _own(state) for card in specials]


def _love_options(state: State) -> Iterable[Slots]:
    return [{**own, "person": each} for own in _own(state) for each in state.sheets[due(state)].friends]


def _partner_options(state: State) -> Iterable[Slots]:
    return [{**own, "partner": each} for own in _own(state) for each in partners(state, due(state))]


def _share_options(state: State) -> Iterable[Slots]:
    return [{**pair, "special": card} for pair in _partner_options(state) for card in cards.on_table(state)]


MOVES: dict[str, Move[State]] = {
    "confirm_belief": Move(_check_confirm, _confirm, _own),
    "strengthen_belief": Move(_check_strengthen, _strengthen, _own),
    "play_special": Move(_check_special, _special, _special_options),
    "play_love": Move(_check_love, _love, _love_options),
    "play_idol": Move(_check_love, _love, _love_options),
    "play_no_card": Move(_check_no_card, lambda s, c, turn: no_card(s, c.text("character"), turn), _own),
    "cope_together": Move(_check_together, _together, _partner_options),
    "cope_apart": Move(_check_apart, _apart),
    "share_special": Move(_check_share, _share, _share_options),
}
