"""Does the session's jobs of understanding. The model is loaded by the first that needs it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from companion.errors import CompanionError
from companion.features.text.loose import Interpret, PrepareToInterpret
from companion.packs.pack import Pack
from companion.understanding.candidates import Interpretation

if TYPE_CHECKING:
    from companion.understanding.interpreter import Interpreter


def performers(*, ahead_of_need: bool) -> Mapping[type, Callable[[Any], Any]]:
    return {Interpret: _interpret, PrepareToInterpret: _prepare if ahead_of_need else lambda job: None}


def _interpreter(pack: Pack) -> "Interpreter":
    from companion.understanding.interpreter import interpreter_for

    return interpreter_for(pack.phrases, pack.example_files)


def _interpret(job: Interpret) -> Interpretation:
    return _interpreter(job.pack).interpret(job.text, job.phrases)


def _prepare(job: PrepareToInterpret) -> None:
    """A missing model is reported when a sentence needs it."""
    with suppress(CompanionError):
        _interpreter(job.pack)
