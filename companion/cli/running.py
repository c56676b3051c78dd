"""Tells the companion that is running, if one is, that its files have changed."""

import sys

from companion import control
from companion.errors import CompanionError


def tell_running_companion(intent: str = "reload_texts") -> None:
    """The change itself has succeeded, whatever the companion makes of it."""
    try:
        answer = control.ask("give", intent=intent)
        trouble = answer["reason"] if answer and not answer["accepted"] else ""
    except CompanionError as error:
        trouble = str(error)
    if trouble:
        print(f"The companion that is running will have it at its next start ({trouble}).", file=sys.stderr)
