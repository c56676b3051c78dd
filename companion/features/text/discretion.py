"""What was meant to be secret is done in secret or not at all, and no word of a secret is repeated."""

import re
from collections.abc import Callable

from companion.engine.command import Command
from companion.engine.tabletop import Tabletop
from companion.session.context import Context
from companion.tools.tool import uses
from companion.understanding.decision import Act, Confirm, Decision, Decline
from companion.understanding.safety import STOP
from companion.understanding.sentence import Sentence
from companion.understanding.tuning import TUNING
from companion.understanding.words import folded

_WORD = re.compile(r"[^\W\d_]{3,}")


def discreetly(
    decision: Decision, sentence: Sentence, context: Context, possible: Callable[[Command], bool]
) -> Decision:
    tabletop, wished = context.game.play.tabletop, sentence.may_be_secret
    if isinstance(decision, Decline):
        return Decline() if decision.unclear and (wished or _tells(decision.unclear, tabletop)) else decision
    command = decision.command
    if context.is_secret(command):
        return Decline() if isinstance(decision, Confirm) else decision
    use = uses().get(command.each[0].intent)
    # "Speak quietly" has a whiff of secrecy, and no secret that could leak.
    if command.intent != STOP and (wished if use else sentence.secrecy > TUNING.secret_game):
        return Decline()
    if use and (isinstance(decision, Confirm) or not possible(command)) and _tells(repr(command), tabletop):
        return Decline() if use.is_move else Act(command.with_slots(secret=1))
    return decision


def _tells(text: str, tabletop: Tabletop) -> bool:
    """Whether it has a word that only the game master's side of the tabletop has."""
    said, whole, shown = (
        set(_WORD.findall(folded(str(each)))) for each in (text, tabletop, tabletop.public())
    )
    return bool(said & (whole - shown) - {"true", "false", "the", "and"})
