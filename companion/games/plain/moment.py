"""What the game master's Play tab offers at each step. The rules weed out what is not legal."""

from collections.abc import Iterable, Iterator, Mapping

from companion.engine.command import Command, Slots
from companion.engine.lines import line
from companion.engine.view import Button, Buttons, Moment
from companion.games.plain import roles
from companion.games.plain.content import Content
from companion.games.plain.moves import Rules
from companion.games.plain.rolls import concerns_a_player
from companion.games.plain.state import State, current_step, place_of
from companion.games.plain.views import handouts
from companion.games.plain.words import PLAYER


def moment(rules: Rules, titles: Mapping[str, str], state: State, draws: Iterable[Slots]) -> Moment:
    content = rules.content
    step = current_step(content, state)
    if step is None:
        return Moment(_main(rules, state), facts=list(roles.for_game_master(state)))
    own = [
        Button(
            key.replace(f"<{PLAYER}>", state.players.get(str(slots.get("player")), "")),
            Command("own_phrase", slots),
        )
        for key in content.phrases
        for slots in rules.ways_to_say(state, key)
    ]
    own += [
        Button(line("plain.view.do.draw", deck=str(each["deck"])), Command("draw", each)) for each in draws
    ]
    own += [
        Button(line(f"plain.view.do.{each}"), Command(each))
        for each in ("pass_card", "strike_card", "call_roles")
    ]
    choices = [Buttons("", own), *_rolls(content, state)]
    who_is_who = list(roles.for_game_master(state))
    return Moment(_main(rules, state), step.notes, choices, handouts=handouts(step, titles), facts=who_is_who)


def _main(rules: Rules, state: State) -> Button:
    content = rules.content
    step, later = current_step(content, state), content.steps[place_of(content, state) + 1 :]
    if state.in_scene and not state.goes_on:
        return Button(line("plain.view.do.cut"), Command("cut_scene"))
    if rules.awaits_deal(state):
        return Button(line("plain.view.do.deal"), Command("deal_roles"))
    if step and step.timer and not (state.scene_played or state.in_scene):
        return Button(line("plain.view.do.start"), Command("start_scene"))
    label = line("plain.view.do.step", step=later[0].title) if later else line("plain.view.do.end")
    return Button(label, Command("cut_scene" if state.in_scene else "next_step"))


def _rolls(content: Content, state: State) -> Iterator[Buttons]:
    for name, roll in content.rolls.items():
        label, command = line("plain.view.do.roll", roll=name), Command("pack_roll", {"roll": name})
        if concerns_a_player(content, roll):
            players = state.players.items()
            yield Buttons(label, [Button(who, command.with_slots(player=key)) for key, who in players])
        else:
            yield Buttons("", [Button(label, command)])
    tables = [Button(name, Command("pack_table", {"table": name})) for name in content.tables]
    yield Buttons(line("plain.view.tables"), tables)


def for_seat(content: Content, state: State, player: str) -> Iterator[Buttons]:
    """What a player can do from their own phone."""
    buttons = [
        Button(line("plain.view.do.roll", roll=name), Command("pack_roll", {"roll": name, "player": player}))
        for name in content.rolls
    ]
    if content.decks and state.whose_turn == player:
        buttons += [Button(line("plain.view.do.pass_card"), Command("pass_card"))]
    if content.decks:
        buttons += [Button(line("plain.view.do.strike_card"), Command("strike_card"))]
    if buttons:
        yield Buttons("", buttons)
