"""Does the session's jobs of understanding. Each model is loaded by the first job that needs it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from companion.errors import CompanionError
from companion.features.text.jobs import Interpret, PrepareToInterpret, Tag
from companion.packs.pack import Pack
from companion.understanding.candidates import Interpretation
from companion.understanding.sentence import Known, Sentence

if TYPE_CHECKING:
    from companion.understanding.interpreter import Interpreter


def performers(*, ahead_of_need: bool) -> Mapping[type, Callable[[Any], Any]]:
    return {
        Tag: _tag,
        Interpret: _interpret,
        PrepareToInterpret: _prepare if ahead_of_need else lambda job: None,
    }


def _tag(job: Tag) -> Sentence:
    from companion.understanding.tagger import tagger

    return tagger().read(job.text, job.known)


def _interpreter(pack: Pack) -> "Interpreter":
    from companion.understanding.interpreter import interpreter_for

    return interpreter_for(pack.phrases, pack.example_files)


def _interpret(job: Interpret) -> Interpretation:
    return _interpreter(job.pack).interpret(job.sentence, job.phrases)


def _prepare(job: PrepareToInterpret) -> None:
    """A missing model is reported when a sentence needs it."""
    with suppress(CompanionError):
        _tag(Tag("ready", Known()))
        _interpreter(job.pack)
