"""What the step in hand does with nobody asking: its cues, and going on by itself."""

from companion.engine.command import Command
from companion.engine.plans import Plan
from companion.games.plain.content import Cue, Step
from companion.games.plain.state import State
from companion.games.plain.words import Words


def plans(step: Step, state: State, words: Words) -> list[Plan]:
    found = [
        Plan(
            f"cue {number} of scene {state.scenes}",
            _command(cue, number, state, words),
            cue.at,
            note=_note(cue),
        )
        for number, cue in enumerate(step.cues if state.in_scene else ())
    ]
    if state.goes_on:
        onward = Command("by_itself", {"beat": state.beat})
        found.append(Plan(f"beat {state.beat}", onward, at_end=state.in_scene))
    return found


def _command(cue: Cue, number: int, state: State, words: Words) -> Command:
    """A cue that changes nothing is no move, so that "undo" still means what was last asked for."""
    slots = {"cue": number, "scene": state.scenes}
    changes = cue.draw or cue.change or cue.sound or words.has_gaps(cue.say)
    return Command("give_cue" if changes else "tell_cue", slots)


def _note(cue: Cue) -> str:
    return " ".join(cue.notes)
