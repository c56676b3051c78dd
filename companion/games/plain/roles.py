"""Secret roles. All that is spoken follows from the cast, which everyone knows, and never from the deal."""

from collections.abc import Iterator

from companion.engine.lines import Line, line
from companion.engine.response import Turn
from companion.engine.view import Note, Panel, Row, Rows, Text
from companion.games.plain.content import Content
from companion.games.plain.spans import ENDLESS, span_of
from companion.games.plain.state import State

THE_REST = "the rest"


def cast_for(content: Content, count: int) -> dict[str, int]:
    """How many of each role are shuffled for so many players. Empty if the game is not for that number."""
    for numbers, written in content.players.items():
        if count and not span_of(numbers).distance(count):
            rest = count - sum(int(each) for each in written.values() if each != THE_REST)
            cast = {role: rest if each == THE_REST else int(each) for role, each in written.items()}
            return {role: copies for role, copies in cast.items() if copies > 0}
    return {}


def numbers_of_players(content: Content) -> str:
    spans = sorted(map(span_of, content.players))
    runs = [[max(1, spans[0].first), spans[0].last]]
    for span in spans[1:]:
        if span.first == runs[-1][1] + 1:
            runs[-1][1] = span.last
        else:
            runs.append([span.first, span.last])
    return " or ".join(
        f"{first} or more" if last == ENDLESS else f"{first} to {last}" if last > first else str(first)
        for first, last in runs
    )


def why_not_dealt(content: Content, state: State) -> Line | None:
    if cast_for(content, len(state.players)):
        return None
    key = "plain.wrong_number" if state.players else "plain.players_first"
    return line(key, numbers=numbers_of_players(content), count=len(state.players))


def deal(content: Content, state: State, turn: Turn) -> None:
    players = sorted(state.players)
    state.cast = cast_for(content, len(players))
    cards = [role for role, copies in state.cast.items() for _ in range(copies)]
    turn.random(f"roles:{state.deals}:{players}").shuffle(cards)
    state.roles, state.deals, state.nights = dict(zip(players, cards, strict=False)), state.deals + 1, 0
    turn.record("dealt", secret=True, roles={name: state.roles[key] for key, name in state.players.items()})
    turn.say("plain.dealt", count=len(players))
    if spare := len(cards) - len(players):
        turn.say("plain.spare", count=spare)


def calls(content: Content, state: State) -> list[str]:
    """A spare role is called too: its silence would tell the table that nobody has it."""
    return [
        role.call
        for name, role in content.roles.items()
        if name in state.cast and role.call and (state.nights <= 1 or not role.first_night_only)
    ]


def for_seat(content: Content, state: State, player: str) -> Iterator[Panel]:
    if player not in state.roles:
        return
    role = content.roles.get(state.roles[player])
    paragraphs: list[Text] = list(role.about) if role else []
    for known in (name for name in (role.knows if role else ()) if name in state.cast):
        others = [
            name for key, name in state.players.items() if key != player and state.roles.get(key) == known
        ]
        paragraphs.append(
            line("plain.view.known" if others else "plain.view.none_known", role=known, names=others)
        )
    # The same for every seat, or those that light up would tell the table whose role or allies had changed.
    edition = f"deal {state.deals} to {sorted(state.roles)}"
    yield Note(line("plain.view.role", role=state.roles[player]), paragraphs, edition=edition)


def for_game_master(state: State) -> Iterator[Rows]:
    if state.roles:
        rows = [
            Row(name, state.roles.get(key) or line("plain.view.no_role"))
            for key, name in state.players.items()
        ]
        dealt = list(state.roles.values())
        spare = [role for role, copies in state.cast.items() for _ in range(copies - dealt.count(role))]
        yield Rows(
            line("plain.view.roles"), [*rows, *(Row(line("plain.view.spare"), role) for role in spare)]
        )
