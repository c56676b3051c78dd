"""What harm does, and how a character leaves play."""

from companion.engine.command import Command
from companion.engine.lines import Line, line
from companion.engine.questions import Asking, confirmation
from companion.engine.response import Response, Turn
from companion.games.dulce.state import BELIEF, LEVELS, LIFE, OWED, SPARED, UNDER_FIRE, State

SILENCE_AFTER_LOSS = 4.0


# What a reply shows, and the board keeps back until it is spoken.
def fall_of(who: str) -> str:
    return f"fall {who}"


def fate_of(who: str) -> str:
    return f"fate {who}"


def open_tracks(state: State, who: str) -> list[str]:
    """The tracks that can still drop, the gentler choice first."""
    tracks = state.sheets[who].tracks
    order = (LIFE, BELIEF) if tracks[LIFE] > tracks[BELIEF] else (BELIEF, LIFE)
    return [track for track in order if tracks[track] > 0]


def would_end(state: State, who: str, track: str = "") -> bool:
    """Whether one more harm puts a primary out: to this track, or whichever they choose."""
    tracks = state.sheets[who].tracks
    if track:
        return track == LIFE and tracks[LIFE] <= 1
    return sum(tracks.values()) - state.harm_owed.count(who) <= 1


def ask_before_ending(state: State, command: Command, *doomed: str) -> None:
    if doomed and not command.confirmed:
        raise Asking(confirmation(line("ask.fatal", names=state.names(list(doomed))), command))


def ask_if_fatal(state: State, command: Command, *harmed: str, track: str = "") -> None:
    ask_before_ending(state, command, *(who for who in harmed if would_end(state, who, track)))


def suffer(state: State, who: str, turn: Turn, track: str = "") -> None:
    """One harm. It waits for the player's choice only if there is one."""
    tracks = [track] if track else open_tracks(state, who)
    if len(tracks) > 1:
        state.harm_owed.append(who)
    else:
        state.harm_unasked.append(who)
        lower(state, who, tracks[0], turn)


def lower(state: State, who: str, track: str, turn: Turn) -> None:
    sheet = state.sheets[who]
    sheet.tracks[track] -= 1
    state.scene_harm.append((who, track))
    if sheet.mourning_harm == OWED and who not in state.harm_owed:
        sheet.mourning_harm, sheet.mourning_scene = track, state.scene
    turn.record("harm", character=who, track=track, level=sheet.level(track))
    turn.say("track.now", change=level_line(state, who, track))
    if sheet.tracks[LIFE] == 0:
        end_primary(state, who, turn)
    else:
        turn.say("harm.reread")


def level_line(state: State, who: str, track: str) -> Line:
    return line("track.level", name=state.name(who), track=track, level=state.sheets[who].level(track))


def end_primary(state: State, who: str, turn: Turn) -> None:
    take_out(state, who, turn)
    key = "harm.out" if state.kind in UNDER_FIRE else "harm.out_now"
    turn.reveal([fall_of(who)], key, name=state.name(who))
    turn.silence(SILENCE_AFTER_LOSS)


def take_out(state: State, who: str, turn: Turn) -> None:
    person = state.people[who]
    person.out, person.fell_in = True, state.set
    if state.kind in UNDER_FIRE:
        state.unmourned.append(who)
    turn.record("out", person=who, set=state.set)


def put_back(state: State, who: str) -> None:
    person = state.people[who]
    person.out, person.fate, person.fell_in = False, "", 0
    state.unmourned = [each for each in state.unmourned if each != who]
    if state.missing == who:
        state.missing = ""
    if state.kind == "scenes" and state.acting == who:
        state.acting = ""
    if person.primary:
        state.sheets[who].tracks[LIFE] = max(state.sheets[who].tracks[LIFE], 1)


def lovers(state: State, beloved: str) -> list[str]:
    """The primaries whom this loss could still harm."""
    sheets = state.sheets
    return [
        w for w in state.in_play(state.seated()) if sheets[w].beloved == beloved and not sheets[w].mourned
    ]


def settle(state: State, turn: Turn) -> None:
    """Let fall whatever harm has become due and needs no choice, and take back what has lost its cause."""
    while who := next((each for each in state.sheets if _mourns_wrongly(state, each)), ""):
        _take_back_mourning(state, who, turn)
    for person in state.people.values():
        dead = person.fate == "killed" or state.rules.love_mourns_any_loss
        if person.out and dead and person.id not in state.unmourned:
            for who in lovers(state, person.id):
                _mourn(state, who, turn)
    owed, state.harm_owed = state.harm_owed, []
    for who in owed:
        if not state.people[who].out:
            suffer(state, who, turn)


def _mourn(state: State, who: str, turn: Turn) -> None:
    """A fate that is corrected twice in one scene keeps the player's choice of track."""
    sheet = state.sheets[who]
    chosen = sheet.mourning_scene == state.scene and sheet.mourning_harm in open_tracks(state, who)
    track, sheet.mourned, sheet.mourning_harm = sheet.mourning_harm * chosen, True, OWED
    turn.record("mourned", character=who, person=sheet.beloved, set=state.set)
    turn.say("harm.love", name=state.name(who), beloved=state.name(sheet.beloved))
    suffer(state, who, turn, track)


def _mourns_wrongly(state: State, who: str) -> bool:
    sheet = state.sheets[who]
    beloved = state.people.get(sheet.beloved)
    lost = beloved and beloved.out and (beloved.fate in ("", "killed") or state.rules.love_mourns_any_loss)
    return sheet.mourned and not lost


def _take_back_mourning(state: State, who: str, turn: Turn) -> None:
    sheet, name = state.sheets[who], state.name(who)
    cost, sheet.mourned = sheet.mourning_harm, False
    if cost in LEVELS:
        if sheet.mourning_scene == state.scene:
            state.scene_harm.remove((who, cost))
        state.harm_unasked = [each for each in state.harm_unasked if each != who]
        _raise_track(state, who, cost)
        sheet.mourning_scene = state.scene
        outcome = line("mourning.given_back", name=name, change=level_line(state, who, cost))
    elif cost == OWED and who in state.harm_owed:
        state.harm_owed.remove(who)
        outcome = line("mourning.not_owed", name=name)
    elif cost:
        return
    else:
        outcome = line("mourning.not_known", name=name)
    turn.say("track.now", change=outcome)
    if turn.label:  # a war scene is not spoken into, and the page shows the move's name
        turn.call("label.with", move=turn.label, outcome=outcome)


def _raise_track(state: State, who: str, track: str) -> None:
    tracks = state.sheets[who].tracks
    was_ended = track == LIFE and tracks[LIFE] == 0
    tracks[track] = min(tracks[track] + 1, len(LEVELS[track]) - 1)
    if was_ended:
        put_back(state, who)


def forgive(state: State) -> None:
    """Give back all the harm of the present scene."""
    for who, track in state.scene_harm:
        _raise_track(state, who, track)
    for sheet in state.sheets.values():
        if sheet.mourning_harm == OWED or (sheet.mourning_harm and sheet.mourning_scene == state.scene):
            sheet.mourning_harm = SPARED
    state.scene_harm, state.harm_owed, state.harm_unasked = [], [], []


def ask_for_track(state: State, response: Response) -> None:
    if state.harm_owed:
        response.prompt("harm.choose", name=state.name(state.harm_owed[0]))
