"""The fight as one list, and the players and their order."""

from contextlib import suppress
from functools import partial

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.engine.tabletop import Player, Tabletop
from companion.screen import blocks
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Offers
from companion.screen.players import seat_sheet
from companion.screen.tools import Controls, ToolPanel
from companion.session.panels import Blank
from companion.tools import creatures
from companion.tools.conditions import panel as conditions
from companion.tools.conditions.state import CONDITIONS
from companion.tools.counters import panel as counters
from companion.tools.counters.state import ARMOUR, TEMPORARY, Counter, hit_points, owned_by
from companion.tools.slots import LONGEST_NAME, find_player, folded
from companion.tools.turns.passing import following


def players(gm_page: GmPage) -> list[Json]:
    table, offers = gm_page.private.tabletop, gm_page.offers
    names = Blank("names", "Names, with commas between", longest=1000)
    kind = Blank("extra", "They are", [(0, "Players"), (1, "Monsters or others, with no seat")], 0)
    first = {"player": next((each.id for each in table.order if not each.hidden), "")}
    turns = [
        *[gm_page.button(Command("give_turn", first), "Begin taking turns")] * (not table.current),
        gm_page.button(Command("roll_initiative"), "Roll initiative"),
        gm_page.button(Command("pick_player"), "Pick a player", lasting=True),
        *[gm_page.button(Command("end_turns"), "End the fight")]
        * (table.only_players().order != table.order or bool(table.current)),
    ]
    seconds = f"{table.turns.seconds:g}s" if table.turns.seconds else ""
    length = Blank("length", "Time for each turn, such as 90s. Empty for none", value=seconds, longest=40)
    timed = blocks.form(
        offers.command("Set the time", Command("set_turn_time"), [length], True), "Set the time"
    )
    return [
        *blocks.listing([_row(gm_page, each) for each in table.order]),
        *blocks.buttons(turns if table.order else []),
        blocks.form(offers.command("Add", Command("add_players"), [names, kind], lasting=True), "Add"),
        *([timed] if table.order else []),
    ]


def _row(gm_page: GmPage, player: Player) -> Json:
    name = player.name
    details = [
        "" if player.initiative is None else f"initiative {player.initiative}",
        "on a phone" * (player.id in gm_page.plan.phones),
    ]

    def sheet(label: str, short: str, title: str, content: partial[list[Json]]) -> Json:
        return {**gm_page.offers.sheet(label, title, content, about=player.id), "short": short}

    seat = sheet(f"Seat of {name}", "Seat", f"{name}’s seat", partial(seat_sheet, gm_page, player))
    edit = sheet(f"Edit {name}", "Edit", name, partial(_edit, gm_page.private.tabletop, player))
    return blocks.row(name, ", ".join(filter(None, details)), [edit] if player.extra else [seat, edit])


def _edit(table: Tabletop, player: Player, offers: Offers) -> list[Json]:
    def command(label: str, intent: str, *blanks: Blank, **slots: int) -> Json:
        return offers.command(label, Command(intent, {"player": player.id, **slots}), blanks, lasting=True)

    order = table.order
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


def _in_the_fight(table: Tabletop) -> list[str]:
    """Nobody, until there is more to show than the players' names."""
    known = {*hit_points(table), *CONDITIONS.by_owner(table)}
    if not (known or table.current or table.only_players().order != table.order):
        return []
    known |= {folded(each.name) for each in table.order}
    return [name for name in creatures.everyone(table) if folded(name) in known]


def _fighter(table: Tabletop, name: str, *, numbers: bool) -> Json:
    """Without `numbers`, its hit points are only a word."""
    player, theirs = find_player(table, name), owned_by(table, name)
    health = next((each for each in theirs if each.is_hit_points), None)
    more = [each for each in theirs if numbers and each.value]
    details = [
        *["hidden"] * bool(player and player.hidden),
        *["hit points hidden"] * bool(health and health.hidden and not (player and player.hidden)),
        *(f"{each.value} temporary" for each in more if each.name == TEMPORARY),
        *(f"AC {each.value}" for each in more if each.name == ARMOUR and player and player.extra),
        *(conditions.label(table, each) for each in CONDITIONS.of(table, name)),
    ]
    return {
        "name": name,
        "initiative": ""
        if not player or player.initiative is None
        else str(player.initiative).replace("-", "−"),
        "current": bool(player and player == table.current),
        "details": ", ".join(details),
        "health": "" if not health else counters.tally(health)["value"] if numbers else _in_a_word(health),
        "down": bool(health and health.is_spent),
    }


def _in_a_word(health: Counter) -> str:
    return "down" if health.is_spent else "hurt" if health.value < health.full else "unhurt"


def _title(table: Tabletop) -> str:
    return f"Round {table.turns.round}" if table.current else "Who is here"


def _board(table: Tabletop) -> list[Json]:
    monsters = set(creatures.monsters(table))
    fighters = [_fighter(table, name, numbers=name not in monsters) for name in _in_the_fight(table)]
    return [{"kind": "order", "title": _title(table), "fighters": fighters}] if fighters else []


def _fight(table: Tabletop, offers: Offers) -> list[Json]:
    health = hit_points(table)
    fighters = [
        {
            **_fighter(table, name, numbers=True),
            "open": offers.sheet(
                name, _heading(name, health.get(folded(name))), partial(_sheet, table, name)
            ),
            "steps": counters.steps(offers, health[folded(name)]) if folded(name) in health else [],
        }
        for name in _in_the_fight(table)
    ]
    return [{"kind": "fight", "title": _title(table), "fighters": fighters}] if fighters else []


def _heading(name: str, health: Counter | None) -> str:
    return f"{name}: {counters.tally(health)['value']}" if health else name


def _sheet(table: Tabletop, name: str, offers: Offers) -> list[Json]:
    player, whose, health = find_player(table, name), {"owner": name}, hit_points(table).get(folded(name))
    commands = {"Down": Command("fell", whose)}
    if health:
        commands["Back to full"] = Command("restore", whose)
    if player and player == table.current:
        commands["Delay"] = Command("delay_turn")
    if player and player.extra:
        commands["Reveal" if player.hidden else "Hide"] = Command(
            "hide_counter", {**whose, "hidden": int(not player.hidden)}
        )
    ways = {
        "Half": Command("lose", {**whose, "half": 1}),
        "Temp": Command("put_counter", {**whose, "name": TEMPORARY}),
    }
    more = [
        *(_edit(table, player, offers) if player else ()),
        *blocks.buttons(
            counters.keeping(offers, health, "the hit points") if health and not health.of_the_game else [],
            look="minor",
        ),
    ]
    return [
        counters.amount_form(offers, whose, ways),
        *blocks.buttons([offers.command(*each, lasting=True) for each in commands.items()], look="compact"),
        *conditions.on_sheet(offers, table, name),
        *blocks.fold("More", more),
    ]


def _next_turn(gm_page: GmPage) -> Json | None:
    table = gm_page.private.tabletop
    with suppress(Refusal):
        if table.current:
            return gm_page.button(
                Command("next_turn"), f"Next turn: {following(table, table.current)[0][-1].name}"
            )
    return None


def _play(gm_page: GmPage) -> Controls:
    table = gm_page.private.tabletop
    fight, people = _fight(table, gm_page.offers), blocks.fold("Players and seats", players(gm_page))
    if not gm_page.game.pack.game.moves:
        return Controls(fight, people)
    if not gm_page.view.whose_turn:
        fight += blocks.buttons(list(filter(None, [_next_turn(gm_page)])))
    elif not (hit_points(table) or CONDITIONS.on(table)):
        fight = []  # the game says whose turn it is, and there is nothing else to show
    return Controls(fight, people) if table.order else Controls(fight, put_away=people)


PANEL = ToolPanel(board=_board, play=_play, main=_next_turn)
