"""The steps of a set, from its introduction to its coping scenes."""

from companion.engine.command import Command
from companion.engine.lines import Either, line
from companion.engine.questions import Answer, Question
from companion.engine.response import Turn
from companion.games.dulce import cards, casualties, coping, facts, harm, interludes
from companion.games.dulce.content import Step
from companion.games.dulce.stages import NEXT, Scene, Stage, before_going_on, hush
from companion.games.dulce.state import FATES, LAST_SET, MISSING, SPARED, State


class Introduction(Stage):
    runs_on, droppable = True, False

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.prompt("step.intro", number=state.set)
        for reading in step.reads:
            turn.read(reading)


class Facts(Stage):
    runs_on, droppable = True, False

    def idle(self, state: State, step: Step) -> bool:
        return not (step.plan and step.plan.facts)

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        if step.plan and not state.record.facts:
            facts.deal(state, step.plan.facts, turn)
        facts.announce(state, turn)


class Layout(Stage):
    droppable = False

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        specials = step.plan.specials if step.plan else ()
        turn.prompt("step.specials", titles=[cards.title(card) for card in specials])
        if cards.LOVE in specials:
            turn.prompt("step.price_of_love")
        casualties.tell_layout(state, turn)
        if state.set == LAST_SET and state.in_play(state.seated()):
            turn.prompt("step.last_layout")
        elif state.set < LAST_SET and state.first_time("step.first_layout"):
            turn.prompt("step.first_layout", name=state.name("tom"))


class War(Scene):
    def enter(self, state: State, step: Step, turn: Turn) -> None:
        if not state.record.cards:
            state.record.facts_forced = False
        turn.prompt("step.war")

    def close(self, state: State, step: Step, turn: Turn) -> None:
        # Harm fell in silence while the scene ran.
        harmed = {*state.harm_owed, *(who for who, _ in state.scene_harm)}
        for who in dict.fromkeys(state.record.heroes):
            if who in harmed:
                turn.say("harm.heroic", name=state.name(who))
        for who, track in dict.fromkeys(state.scene_harm):
            turn.say("track.now", change=harm.level_line(state, who, track))
        if state.in_play([who for who, _ in state.scene_harm]):
            turn.say("harm.reread")
        for who in state.seated():
            if who in state.unmourned:
                turn.say("harm.out", name=state.name(who))
                turn.silence(harm.SILENCE_AFTER_LOSS)

    def drop(self, state: State, step: Step) -> None:
        state.record.played = list(state.record.facts)


class Owed(Stage):
    """A chance to put the record right before a missed fact costs a card."""

    def idle(self, state: State, step: Step) -> bool:
        return not facts.owing(state) or bool(state.record.cards)

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        state.record.facts_forced = False
        turn.prompt(state.wording("step.owed"), facts=facts.owed_list(state))

    def close(self, state: State, step: Step, turn: Turn) -> None:
        before = casualties.reds(state)
        state.record.facts_forced = True
        if turned := casualties.reds(state) - before:
            turn.say("facts.forced", count=turned)

    def drop(self, state: State, step: Step) -> None:
        state.record.played = list(state.record.facts)


class Casualties(Stage):
    droppable = False

    def idle(self, state: State, step: Step) -> bool:
        return not casualties.threatened(state) and not state.record.cards

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        if not self._unfinished(state):
            turn.prompt("cards.all_turned")
        elif casualties.by_hand(state):
            example = state.name(next(iter(casualties.threatened(state)), "tom"))
            turn.prompt(state.wording("step.real_cards"), count=casualties.layout(state), name=example)
        else:
            as_laid_out = step.plan and casualties.reds(state) == step.plan.reds
            turn.prompt("step.dealt" if as_laid_out else "step.dealt_anew", count=casualties.layout(state))
            if state.first_time("step.first_casualties"):
                turn.prompt("step.first_casualties")

    def _unfinished(self, state: State) -> bool:
        return bool(casualties.reds_unnamed(state) if casualties.by_hand(state) else self.whose_turn(state))

    def whose_turn(self, state: State) -> str:
        return "" if casualties.by_hand(state) else next(iter(casualties.columns_left(state)), "")

    def hesitate(self, state: State) -> Question | None:
        if casualties.by_hand(state) and (count := casualties.reds_unnamed(state)):
            return before_going_on(line("ask.reds_unnamed", count=count))
        return None

    def proceed(self, state: State, turn: Turn, after_scene: bool) -> bool:
        if column := self.whose_turn(state):
            casualties.turn_column(state, Command("turn_column", {"character": column}), turn)
        return bool(column)


def framers(state: State, who: str) -> list[str]:
    """The primaries whose players could frame a casualty's scene. None means the game master."""
    if who in state.sheets:
        return [who]
    friends = [each for each in state.seated() if who in state.sheets[each].friends]
    lovers = [each for each in friends if state.sheets[each].beloved == who]
    return lovers or state.in_play(friends) or friends


class CasualtyScenes(Stage):
    def idle(self, state: State, step: Step) -> bool:
        return not state.unmourned

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        if state.first_time("step.scenes"):
            turn.prompt("step.scenes")
        self.proceed(state, turn, after_scene=True)

    def whose_turn(self, state: State) -> str:
        players = framers(state, state.acting) if state.acting else []
        return players[0] if len(players) == 1 else ""

    def hesitate(self, state: State) -> Question | None:
        """A fate can be left untold, unless Love hangs on it."""
        if not self._fate_matters(state):
            return None
        cuts = {fate: Command("cut_scene", {"fate": fate}, confirmed=True) for fate in FATES}
        answers = [Answer(NEXT, cuts["killed"])]
        answers += [Answer(Command("name_fate", {"fate": fate}), cut) for fate, cut in cuts.items()]
        in_full = Command("set_fate", {"person": state.acting})
        answers += [Answer(in_full.with_slots(fate=fate), cut) for fate, cut in cuts.items()]
        return Question(line("ask.fate", name=state.name(state.acting)), tuple(answers))

    def _fate_matters(self, state: State) -> bool:
        untold = bool(state.acting) and not state.people[state.acting].fate
        return untold and bool(harm.lovers(state, state.acting)) and not state.rules.love_mourns_any_loss

    def close(self, state: State, step: Step, turn: Turn) -> None:
        if state.acting and state.people[state.acting].fate in ("", "killed"):
            hush(turn, harm.SILENCE_AFTER_LOSS)
        self._end(state)

    def drop(self, state: State, step: Step) -> None:
        for who in harm.lovers(state, state.acting) if state.acting else ():
            state.sheets[who].mourned, state.sheets[who].mourning_harm = True, SPARED
        self._end(state)

    def _end(self, state: State) -> None:
        state.unmourned = [who for who in state.unmourned if who != state.acting]
        state.acting = ""

    def proceed(self, state: State, turn: Turn, after_scene: bool) -> bool:
        if not state.unmourned:
            return False
        # The missing man comes last, which leaves the game master time to choose another.
        missing = interludes.missing_man(state)
        who = min(state.unmourned, key=lambda each: (each == missing, each in state.sheets))
        state.begin_scene(who)
        name, players = state.name(who), state.names(framers(state, who))
        if who == missing and not state.people[who].fate:
            state.missing = who
            casualties.seal_fate(state, who, MISSING, turn)
            turn.reveal([harm.fate_of(who)], "scenes.missing", name=name)
            self._end(state)
        elif who in state.sheets:
            turn.prompt("scenes.primary", name=name)
        elif players:
            turn.prompt(state.wording("scenes.friend"), name=name, players=Either(players))
        else:
            turn.prompt(state.wording("scenes.friendless"), name=name)
        return True


class Coping(Stage):
    def idle(self, state: State, step: Step) -> bool:
        return not state.in_play(state.seated())

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.prompt("step.coping" if coping.waiting(state) else "coping.all_done")
        if not state.done and state.first_time("step.first_coping"):
            turn.prompt("step.first_coping", name=state.name(coping.due(state)))
        self.proceed(state, turn, after_scene=True)

    def whose_turn(self, state: State) -> str:
        return state.acting or coping.due(state)

    def hesitate(self, state: State) -> Question | None:
        who = "" if state.acting else coping.due(state)
        if who and cards.playable(state, who):
            return before_going_on(line("ask.no_card", name=state.name(who)))
        return None

    def drop(self, state: State, step: Step) -> None:
        if not state.acting:
            state.mark_done(*(state.pair or coping.waiting(state)[:1]))
        state.acting, state.pair = "", []

    def proceed(self, state: State, turn: Turn, after_scene: bool) -> bool:
        if not after_scene and (who := coping.due(state)):
            if not cards.playable(state, who):
                coping.no_card(state, who, turn)
                return True
            state.mark_done(who)
        state.pair = []
        if who := coping.due(state):
            state.begin_scene()
            coping.tell_cards(state, who, turn, "coping.turn.again" if state.set > 1 else "coping.turn")
        return bool(who)
