"""What the game master's Play tab offers at each step. The rules weed out what is not legal."""

from collections.abc import Collection, Iterator

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.view import Button, Buttons, Character, Moment, Text
from companion.games.dulce import board, cards, casualties, coping, facts, friends, harm
from companion.games.dulce.flow import Flow, stage_of, title
from companion.games.dulce.notes import Briefing
from companion.games.dulce.stages import NEXT
from companion.games.dulce.state import FATES, LEVELS, State

_AS_THEMSELVES = ("welcome", "warm_up", "debriefing", "over")  # the phases in which nobody plays a part
_ALL_PLAYED = Button(line("view.do.all_played"), Command("all_facts_played"))


def moment(flow: Flow, briefing: Briefing, state: State, untold: Collection[str]) -> Moment:
    here, choosing_harm = flow.here(state), bool(state.harm_owed) and state.kind != "war"
    return Moment(
        main=None if choosing_harm else _main(flow, briefing, state),
        cue=briefing.cues(state, here),
        choices=[*_harms(state), *(() if choosing_harm else _choices(state))],
        characters=[
            _character(state, who, untold) for who in state.seated() if here.phase not in _AS_THEMSELVES
        ],
        handouts=list(briefing.handouts(state, here)),
    )


def _main(flow: Flow, briefing: Briefing, state: State) -> Button | None:
    """None where the players must choose first."""
    stage = stage_of(flow.here(state))
    who = stage.whose_turn(state)
    if state.step == "over":
        return None
    if stage.in_scene(state):
        return Button(line("view.do.cut"), Command("cut_scene"))
    if state.kind == "layout":
        return Button(line("view.do.start"), Command("start_scene"))
    if state.kind == "owed" and (owed := facts.owing(state)):
        forced = Button(line("view.do.force", count=len(owed)), NEXT)
        return _ALL_PLAYED if facts.none_reported(state) else forced
    if stage.hesitate(state):
        return None
    if who:
        doing = {"casualties": "column", "coping": "no_card"}.get(state.kind, "no_friend")
        return Button(line(f"view.do.{doing}", name=state.name(who)), NEXT)
    return Button(_onward(flow, briefing, state), NEXT)


def _onward(flow: Flow, briefing: Briefing, state: State) -> Text:
    step, after = flow.foresee(state)
    if step == flow.here(state) and after.acting:
        return line("view.do.scene_for", name=after.name(after.acting))
    if step.kind == "poem" or step.id == "last-poem":
        return line("view.do.poems" if len(step.reads) > 1 else "view.do.poem")
    if step.kind == "interlude":
        return line("view.do.curveball", title=briefing.title(state, step))
    if special := {"intro": "set", "silence": "silence"}.get(step.kind) or {"over": "end"}.get(step.id):
        return line(f"view.do.{special}", number=step.set)
    return line("view.do.begin", title=line(f"title.{step.part}") if step.part else title(step))


def _harm_buttons(state: State, who: str) -> Iterator[Button]:
    for track, levels in LEVELS.items():
        if track in harm.open_tracks(state, who):
            drops = line("view.drops_to", level=levels[state.sheets[who].tracks[track] - 1])
            command = Command("take_harm", {"character": who, "track": track})
            if who in state.harm_unasked and who not in state.harm_owed:
                command = command.with_slots(allowed=1)  # or it would only name the harm that has just fallen
            yield Button(line("view.do.harm", track=track), command, drops)


def _harms(state: State) -> Iterator[Buttons]:
    for who in dict.fromkeys(state.harm_owed):
        yield Buttons(line("view.choose.harm", name=state.name(who)), list(_harm_buttons(state, who)))


def _choices(state: State) -> Iterator[Buttons]:
    if state.kind == "owed" and facts.none_reported(state):
        yield Buttons("", [Button(line("view.do.force", count=len(facts.owing(state))), NEXT)])
    elif state.kind == "owed":
        yield Buttons("", [_ALL_PLAYED])
    elif state.kind == "casualties" and casualties.by_hand(state):
        yield Buttons(line("view.choose.red"), _each_person(state, Command("name_red")))
    elif state.kind in ("train", "friends") and not state.acting:
        for who in friends.waiting(state)[:1]:
            befriend = Command("befriend", {"character": who})
            yield Buttons(line("view.choose.friend", name=state.name(who)), _each_person(state, befriend))
    elif not state.acting and (who := coping.due(state)):
        yield Buttons(line("view.choose.card", name=state.name(who)), list(_coping_cards(state, who)))
        befriend = Command("befriend", {"character": who})
        yield Buttons(line("view.choose.new_friendship"), _each_person(state, befriend))
    elif state.step == "over":
        yield Buttons("", [Button(line("view.do.back"), Command("previous_step"))])
    for who in casualties.awaiting_fate(state):
        told = Command("set_fate", {"person": who})
        fates = [Button(line(f"view.fate.{fate}"), told.with_slots(fate=fate)) for fate in FATES]
        yield Buttons(line("view.choose.fate", name=state.name(who)), fates)


def _each_person(state: State, command: Command) -> list[Button]:
    return [Button(state.name(who), command.with_slots(person=who)) for who in state.people]


def _coping_cards(state: State, who: str) -> Iterator[Button]:
    def card(label: Text, intent: str, effect: str = "", **slots: str) -> Button:
        note = line(f"view.effect.{effect}") if effect else ""
        return Button(label, Command(intent, {"character": who, **slots}), note)

    yield card(cards.title(cards.CONFIRM), "confirm_belief", cards.CONFIRM)
    yield card(cards.title(cards.STRENGTHEN), "strengthen_belief", cards.STRENGTHEN)
    for special in cards.on_table(state):
        if special != cards.LOVE:
            yield card(cards.title(special), "play_special", special, special=special)
    for friend in state.sheets[who].friends:
        yield card(line("view.do.love", name=state.name(friend)), "play_love", cards.LOVE, person=friend)
        yield card(line("view.do.idol", name=state.name(friend)), "play_idol", cards.IDOL, person=friend)
    for partner in coping.partners(state, who):
        name = state.name(partner)
        yield card(line("view.do.together", name=name), "cope_together", partner=partner)
        for special in cards.on_table(state):
            label = line("view.do.share", title=cards.title(special), name=name)
            yield card(label, "share_special", special, partner=partner, special=special)
    yield Button(line("view.do.apart"), Command("cope_apart"))
    if cards.playable(state, who):
        yield Button(line("view.do.pass"), Command("play_no_card", {"character": who}), line("view.one_harm"))


def _character(state: State, who: str, untold: Collection[str]) -> Character:
    own = {"character": who}
    heroic = Button(line("view.do.heroic"), Command("heroic_effort", own), line("view.one_harm"))
    played = None
    if state.kind in ("war", "owed") and who in facts.owing(state):
        fact = facts.title(state.record.facts[who])
        played = Button(line("view.do.fact"), Command("fact_played", own), fact)
    figure = board.figure(state, who, untold)
    return Character(figure, state.sheets[who].colour, [*_harm_buttons(state, who), heroic], played)
