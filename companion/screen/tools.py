"""Where the Play tab puts the tools that any game can use. One that is not in use is under More."""

from dataclasses import dataclass

from companion.engine.command import Command
from companion.screen import blocks, look_up, tabletop
from companion.screen.counters import counter_rows, new_counters
from companion.screen.desk import Desk
from companion.screen.dice import dice_tray
from companion.screen.offers import Json
from companion.screen.players import players


@dataclass(frozen=True)
class Tools:
    in_use: list[Json]
    at_hand: list[Json]
    put_away: list[Json]


def tools(desk: Desk) -> Tools:
    search = look_up.search_box(desk)
    if not desk.playing:
        return Tools([], [], search)
    table, offers = desk.private.tabletop, desk.offers
    dice = [dice_tray(offers, list(table.rolls.values()))]
    people = blocks.fold("Players and seats", players(desk))
    making = blocks.fold("A new clock or counter", new_counters(offers, table))
    order = [blocks.panel(tabletop.order(table))] if table.current else []
    counters = counter_rows(offers, tabletop.by_owner(table), gm=True)
    if not desk.game.pack.game.moves:
        session = [] if desk.game.is_game else [desk.button(Command("start_session"), "Start a session")]
        return Tools([*blocks.buttons(session), *order, *dice, *counters, *search], [*people, *making], [])
    passing = [] if desk.view.whose_turn else [*order, *blocks.buttons(list(filter(None, [next_turn(desk)])))]
    at_hand, put_away = (people, []) if table.order else ([], people)
    return Tools([*passing, *counters], at_hand, [*search, *blocks.fold("Dice", dice), *put_away, *making])


def next_turn(desk: Desk) -> Json | None:
    table = desk.private.tabletop
    if not (desk.playing and table.current):
        return None
    after = table.order[(table.order.index(table.current) + 1) % len(table.order)]
    return desk.button(Command("next_turn"), f"Next turn: {after.name}")
