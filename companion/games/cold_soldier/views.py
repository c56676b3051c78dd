"""What the page and the terminal show. The deck's order is in no view."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from companion.engine.cards import JOKER
from companion.engine.lines import Line, line
from companion.engine.view import Audience, Cards, Choice, Field, Form, Note, Panel, Row, Rows, Text, View
from companion.games.cold_soldier import sheet
from companion.games.cold_soldier.showdown import WINNER, hand_of
from companion.games.cold_soldier.state import CHOICES, HAND_SIZE, Side, State, high_first
from companion.games.cold_soldier.words import hand_name, rank_name, stake_name

_SIDES: tuple[Side, ...] = ("soldier", "master")


def view(state: State, audience: Audience, untold: Collection[str]) -> View:
    if WINNER in untold:
        state = replace(state, phase="endgame", winner=None)
    if JOKER in untold:
        state = replace(state, last_turn=False)
    panels: list[Panel] = [*_table(state, untold), *_holds(state, audience), _game(state), *_sheet(state)]
    if audience is Audience.GM:
        panels += _forms(state)
    return View(_step(state), _whose_turn(state), panels)


def notes(state: State, whole_evening: bool) -> list[Note]:
    parts = {"setup": "step.setup", "turn": "title.each_turn", "endgame": "title.endgame"}
    now = {"setup": "setup", "stake": "endgame", "endgame": "endgame", "over": "endgame"}.get(
        state.phase, "turn"
    )
    guide = [
        Note(line(title), [line(f"guide.{part}")])
        for part, title in parts.items()
        if whole_evening or part == now
    ]
    return [*guide, *agenda(state)]


def agenda(state: State) -> list[Note]:
    return [Note(line("title.agenda"), [state.sheet.agenda])] if state.sheet.agenda else []


def _step(state: State) -> Line:
    if state.winner:
        return line(f"step.won.{state.winner}")
    if state.phase == "setup" and state.sheet.game > 1:
        return line("step.sequel", game=state.sheet.game)
    return line(f"step.{state.phase}", turn=state.turn)


def _whose_turn(state: State) -> Text:
    if state.winner:
        return line(f"who.{state.winner}")
    if state.phase == "endgame" or (state.phase == "setup" and state.unchosen[:1] == ["era"]):
        return ""
    choosing = state.phase == "setup" and state.unchosen[:1] in (["death"], ["company"])
    soldiers = choosing or state.just_resisted or state.phase in ("obstacle", "choice", "memory", "stake")
    return line("who.soldier" if soldiers else "who.master")


def _table(state: State, untold: Collection[str]) -> Iterator[Cards]:
    for shown in _face_up(state, untold):
        if any(card in untold for card in shown.cards):
            yield Cards(shown.title, ["back" if card in untold else card for card in shown.cards])
        else:
            yield shown


def _face_up(state: State, untold: Collection[str]) -> Iterator[Cards]:
    piles = state.piles
    if piles.obstacle:
        note = line("note.to_beat", rank=rank_name(state.target))
        yield Cards(line("title.obstacle"), high_first(piles.obstacle), note, [state.target])
    if piles.current:
        yield Cards(
            line("title.current"), piles.current, line("note.ahead" if state.ahead else "note.behind")
        )
    for side, drawn in zip(_SIDES, (piles.soldier_draw, piles.master_draw), strict=True):
        if len(drawn) == HAND_SIZE and side not in untold:
            hand = hand_of(state, side)
            yield Cards(line(f"title.{side}_hand"), hand.cards, hand_name(hand))
        elif drawn:
            yield Cards(line(f"title.{side}_draw"), high_first(drawn))
    if piles.tie_break and "master" not in untold:
        yield Cards(line("title.tie_break"), piles.tie_break)


def _holds(state: State, audience: Audience) -> Iterator[Cards]:
    """The table's page is the Soldier's own screen."""
    if state.phase in ("setup", "over"):
        return
    face_up = (audience is Audience.TABLE, audience is Audience.GM)
    holds = (state.piles.soldier_hold, state.piles.master_hold)
    for side, hold, shown in zip(_SIDES, holds, face_up, strict=True):
        cards = high_first(hold) if shown else ["back"] * len(hold)
        yield Cards(line(f"title.{side}_hold"), cards, line("note.count", count=len(hold)))


def _game(state: State) -> Rows:
    rows = [Row(line("row.deck"), line("note.count", count=len(state.piles.deck)))]
    if state.weapon_took:
        rows.append(Row(line("row.weapon"), line("note.used")))
    if state.stake:
        rows.append(Row(line("row.stake"), stake_name(state.stake)))
    elif state.last_turn and state.phase != "stake":
        rows.append(Row(line("row.endgame"), line("note.last_turn")))
    if state.sheet.at_rest:
        rows.append(Row(line("row.fate"), line("at_rest")))
    return Rows(line("title.game"), rows)


def _sheet(state: State) -> Iterator[Rows]:
    if memories := state.sheet.memories:
        rows = [Row(str(n), memory.text or line("note.unwritten")) for n, memory in enumerate(memories, 1)]
        yield Rows(line("title.memories"), rows)
    if entries := sheet.entries(state.sheet):
        yield Rows(line("title.sheet"), [Row(label, value) for label, value in entries])


def _forms(state: State) -> Iterator[Form]:
    own, words = state.sheet, line("row.text")
    if state.phase == "memory":
        yield Form(
            line("title.tell_memory"),
            "remember",
            [Field("text", words, value=own.memories[-1].text)],
            draft=f"memory {len(own.memories)}",
        )
    group = line("title.edit_sheet")
    for title, intent, text in (
        ("row.weapon" if own.game == 1 else "row.new_weapon", "write_weapon", own.weapons.get(own.game, "")),
        ("row.setting", "write_setting", own.setting),
        ("title.agenda", "write_agenda", own.agenda),
    ):
        yield Form(line(title), intent, [Field("text", words, value=text)], group=group)
    yield Form(
        line("title.choices"), "correct_sheet", [_choice(state, name) for name in CHOICES], group=group
    )
    for number, memory in enumerate(own.memories, 1):
        title_line, fields = line("title.memory", number=number), [Field("text", words, value=memory.text)]
        yield Form(
            title_line,
            "edit_memory",
            fields,
            {"number": number},
            line("title.edit_memories"),
            f"memory {number}",
        )


def _choice(state: State, name: str) -> Field:
    chosen = state.sheet.choices.get(name, "")
    blank = [] if chosen else [Choice("", line("row.unchosen"))]
    choices = [Choice(value, line(f"{name}.{value}")) for value in CHOICES[name]]
    return Field(name, line(f"row.{name}"), [*blank, *choices], chosen)
