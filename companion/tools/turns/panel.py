"""The players and their order, on the page."""

from functools import partial

from companion.engine.command import Command
from companion.engine.tabletop import Player, Tabletop
from companion.screen import blocks
from companion.screen.desk import Desk
from companion.screen.offers import Json, Offers
from companion.screen.players import seat_sheet
from companion.screen.tools import Controls, ToolPanel
from companion.session.panels import Blank
from companion.tools.slots import LONGEST_NAME


def players(desk: Desk) -> list[Json]:
    table, offers = desk.private.tabletop, desk.offers
    names = Blank("names", "Names, with commas between", longest=1000)
    kind = Blank("extra", "They are", [(0, "Players"), (1, "Monsters or others, with no seat")], 0)
    first = {"player": table.order[0].id} if table.order else {}
    turns = [
        desk.button(Command("end_turns"), "Stop taking turns")
        if table.current
        else desk.button(Command("give_turn", first), "Begin taking turns"),
        desk.button(Command("roll_initiative"), "Roll initiative"),
        desk.button(Command("pick_player"), "Pick a player", lasting=True),
    ]
    seconds = f"{table.turns.seconds:g}s" if table.turns.seconds else ""
    length = Blank("length", "Time for each turn, such as 90s. Empty for none", value=seconds, longest=40)
    timed = blocks.form(
        offers.command("Set the time", Command("set_turn_time"), [length], True), "Set the time"
    )
    return [
        *blocks.listing([_row(desk, each) for each in table.order]),
        *blocks.buttons(turns if table.order else []),
        blocks.form(offers.command("Add", Command("add_players"), [names, kind], lasting=True), "Add"),
        *([timed] if table.order else []),
    ]


def _row(desk: Desk, player: Player) -> Json:
    name = player.name
    details = [
        "" if player.initiative is None else f"initiative {player.initiative}",
        "on a phone" * (player.id in desk.plan.phones),
    ]

    def sheet(label: str, short: str, title: str, content: partial[list[Json]]) -> Json:
        return {**desk.offers.sheet(label, title, content, about=player.id), "short": short}

    seat = sheet(f"Seat of {name}", "Seat", f"{name}’s seat", partial(seat_sheet, desk, player))
    edit = sheet(f"Edit {name}", "Edit", name, partial(_edit, desk, player))
    return blocks.row(name, ", ".join(filter(None, details)), [edit] if player.extra else [seat, edit])


def _edit(desk: Desk, player: Player, offers: Offers) -> list[Json]:
    def command(label: str, intent: str, *blanks: Blank, **slots: int) -> Json:
        return offers.command(label, Command(intent, {"player": player.id, **slots}), blanks, lasting=True)

    order = desk.private.tabletop.order
    initiative = "" if player.initiative is None else player.initiative
    moves = [
        command("Their turn", "give_turn"),
        *([command("Earlier", "move_player", by=-1)] if player != order[0] else []),
        *([command("Later", "move_player", by=1)] if player != order[-1] else []),
    ]
    forms = [
        command("Set", "set_initiative", Blank("initiative", "Initiative", value=initiative, longest=12)),
        command("Rename", "rename_player", Blank("name", "Name", value=player.name, longest=LONGEST_NAME)),
    ]
    return [
        *blocks.buttons(moves, look="compact"),
        *(blocks.one_line(each) for each in forms),
        *blocks.buttons([command("Remove from the table", "remove_player")], look="minor"),
    ]


def _board(tabletop: Tabletop) -> list[Json]:
    turns = [
        {"name": each.name, "initiative": each.initiative, "current": each == tabletop.current}
        for each in tabletop.order
    ]
    return (
        [{"kind": "order", "title": f"Round {tabletop.turns.round}", "turns": turns}]
        if tabletop.current
        else []
    )


def _next_turn(desk: Desk) -> Json | None:
    table = desk.private.tabletop
    if not table.current:
        return None
    after = table.order[(table.order.index(table.current) + 1) % len(table.order)]
    return desk.button(Command("next_turn"), f"Next turn: {after.name}")


def _play(desk: Desk) -> Controls:
    table = desk.private.tabletop
    order, people = list(map(blocks.panel, _board(table))), blocks.fold("Players and seats", players(desk))
    if not desk.game.pack.game.moves:
        return Controls(order, people)
    passing = (
        [] if desk.view.whose_turn else [*order, *blocks.buttons(list(filter(None, [_next_turn(desk)])))]
    )
    return Controls(passing, people) if table.order else Controls(passing, put_away=people)


PANEL = ToolPanel(board=_board, play=_play, main=_next_turn)
