"""How each kind of step begins, goes on and ends. Those within a set are in set_stages."""

from companion.engine.command import Command
from companion.engine.lines import Either, Line, line
from companion.engine.questions import NO, YES, Answer, Question
from companion.engine.response import Turn
from companion.games.dulce import friends, harm, interludes
from companion.games.dulce.content import Step
from companion.games.dulce.state import State

NEXT = Command("next_step")
SILENCE_AFTER_POEM = 6.0
SILENCE_AFTER_CURVEBALL = 5.0
POETS = ("charles", "rupert")


def before_going_on(question: Line) -> Question:
    """A second "next step" counts as yes, so that those two words alone always get through."""
    onward = NEXT.confirm()
    return Question(question, (Answer(YES, onward), Answer(NO, None), Answer(NEXT, onward)), lapses=True)


def hush(turn: Turn, seconds: float) -> None:
    """End a hard scene in silence. Two words show that the cut was heard."""
    turn.prompt("step.hush")
    turn.silence(seconds)


class Stage:
    """A step that is announced, reads what it has to read, and is over at "next step"."""

    runs_on = False  # into the next step, without waiting
    droppable = True  # whether "drop this scene" moves on from it

    def idle(self, state: State, step: Step) -> bool:
        """Whether there is nothing to do, so that the step passes in silence."""
        return False

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.prompt(f"step.{step.key}")
        for reading in step.reads:
            turn.read(reading)

    def in_scene(self, state: State) -> bool:
        """Whether the players are acting a scene that can be cut."""
        return bool(state.acting)

    def whose_turn(self, state: State) -> str:
        """The primary whose player acts or chooses now."""
        return state.acting

    def hesitate(self, state: State) -> Question | None:
        """What to ask before "next step" passes over something."""
        return None

    def close(self, state: State, step: Step, turn: Turn) -> None:
        """End the scene, with its consequences."""
        state.acting = ""

    def drop(self, state: State, step: Step) -> None:
        """End the scene, with none."""
        state.acting = ""

    def proceed(self, state: State, turn: Turn, after_scene: bool) -> bool:
        """Do the next thing within the step. False if there is none."""
        return False


class Scene(Stage):
    def in_scene(self, state: State) -> bool:
        return True


class Casting(Stage):
    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.prompt("step.casting", names=state.names(state.seated()))


class Nightmares(Scene):
    def enter(self, state: State, step: Step, turn: Turn) -> None:
        home = state.sheets["charles"].home_friend or line("home.friend")
        turn.prompt("step.nightmares", name=state.name("charles"), home=home)


class Break(Stage):
    def idle(self, state: State, step: Step) -> bool:
        return not state.rules.breaks


class Silence(Stage):
    def idle(self, state: State, step: Step) -> bool:
        return not state.rules.poem_silence

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.name(step.coming)
        turn.prompt(state.wording("step.silence"))


class Poem(Stage):
    def enter(self, state: State, step: Step, turn: Turn) -> None:
        for poem in step.reads:
            turn.read(poem)
            turn.silence(SILENCE_AFTER_POEM)
        turn.after_reading("step.poets", names=Either([state.name(who) for who in POETS]))


class Round(Stage):
    """One scene for each primary."""

    def order(self, state: State) -> list[str]:
        return state.seated()

    def announce(self, state: State, who: str, turn: Turn) -> None:
        turn.prompt("turn.next", name=state.name(who))

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        state.had_turn.pop(step.id, None)
        super().enter(state, step, turn)
        self.proceed(state, turn, after_scene=False)

    def proceed(self, state: State, turn: Turn, after_scene: bool) -> bool:
        who = next((each for each in self.order(state) if each not in state.done), "")
        if who:
            state.mark_done(who)
            state.begin_scene(who)
            self.announce(state, who, turn)
        return bool(who)


class Farewells(Round):
    def order(self, state: State) -> list[str]:
        return sorted(state.in_play(state.seated()), key=lambda who: who == "charles")


def survivors(state: State) -> list[str]:
    people = state.people
    return [who for who in state.seated() if not people[who].out or people[who].fate in ("wounded", "broken")]


class Survivors(Stage):
    def enter(self, state: State, step: Step, turn: Turn) -> None:
        names = state.names(survivors(state))
        turn.prompt("step.rest-of-war" if names else "step.no_survivors", names=names)


class Homecomings(Round):
    def announce(self, state: State, who: str, turn: Turn) -> None:
        home = state.sheets[who].home_friend or line("home.friend")
        if who in survivors(state):
            turn.prompt("home.returns", name=state.name(who))
        else:
            turn.prompt(
                "home.dead" if state.people[who].fate else "home.untold", name=state.name(who), home=home
            )


class Befriending(Stage):
    """Each primary may make one friend, free of harm."""

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.say("step.friends")
        self.proceed(state, turn, after_scene=True)

    def whose_turn(self, state: State) -> str:
        return state.acting or next(iter(friends.waiting(state)), "")

    def proceed(self, state: State, turn: Turn, after_scene: bool) -> bool:
        if not after_scene:
            state.mark_done(*friends.waiting(state)[:1])
        waiting = friends.waiting(state)
        if waiting:
            state.begin_scene()
            key = state.wording("friends.turn") if state.kind == "train" else "friends.turn.again"
            turn.prompt(key, name=state.name(waiting[0]))
        return bool(waiting)


class Train(Befriending):
    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.prompt("step.train")
        # The table must know the names that are listened for.
        for who in state.seated():
            if names := state.names(state.in_play(state.column(who)[1:])):
                turn.prompt(state.wording("step.column"), name=state.name(who), names=names)
        self.proceed(state, turn, after_scene=True)

    def hesitate(self, state: State) -> Question | None:
        who = "" if state.acting else self.whose_turn(state)
        return before_going_on(line("ask.no_friend", name=state.name(who))) if who else None


class Interlude(Scene):
    def idle(self, state: State, step: Step) -> bool:
        return interludes.skipped(state, step)

    def enter(self, state: State, step: Step, turn: Turn) -> None:
        turn.record("interlude", secret=True, step=step.id, set=step.set)
        turn.prompt("step.interlude")

    def in_scene(self, state: State) -> bool:
        return not state.done

    def close(self, state: State, step: Step, turn: Turn) -> None:
        if not state.done:
            hush(turn, SILENCE_AFTER_CURVEBALL)
        # The game master may have named the harm already.
        harmed = {*state.done, *state.harm_owed, *(who for who, _ in state.scene_harm)}
        state.mark_done(step.target)
        if step.target not in harmed and not state.people[step.target].out:
            harm.suffer(state, step.target, turn)

    def drop(self, state: State, step: Step) -> None:
        state.mark_done(step.target)
