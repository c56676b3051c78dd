"""A pack's rolls: the dice that a command asks for, and the outcome of a total."""

from dataclasses import replace

from companion.engine import dice
from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.games.plain.content import Action, Content, Roll, as_action
from companion.games.plain.spans import span_of
from companion.games.plain.state import number_in
from companion.games.plain.words import PLAYER


def dice_for(roll: Roll, command: Command) -> dice.Dice:
    """Saying "with three dice" changes how many of the first kind are thrown."""
    if "unclear" in command.slots:
        raise Refusal("plain.unclear_number")
    count = number_in(command, "dice")
    try:
        parsed = dice.parse(dice.with_count(roll.dice, count) if count else roll.dice)
    except dice.BadDice as error:
        raise Refusal("plain.bad_dice", cause=str(error)) from None
    return replace(parsed, modifier=parsed.modifier + number_in(command, "bonus"))


def outcome_of(roll: Roll, total: int) -> Action:
    """A bonus can carry a total past the last outcome, which then stands for it."""
    nearest = min(roll.outcomes, key=lambda totals: span_of(totals).distance(total), default=None)
    return Action() if nearest is None else as_action(roll.outcomes[nearest])


def concerns_a_player(content: Content, roll: Roll) -> bool:
    return any(
        f"<{PLAYER}>" in outcome.say or outcome.change.keys() & content.player_counters
        for outcome in map(as_action, roll.outcomes.values())
    )
