"""`companion setup`: downloads the models, voices and poems, and can render the narration ahead."""

import argparse
import dataclasses
import shlex
import shutil
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion.books import RERANKER
from companion.errors import CompanionError
from companion.fetch import attempts, models
from companion.fetch.catalogue import Model, catalogue
from companion.fetch.condition import condition, recorded_edition
from companion.fetch.poems import fetch_poems, missing_poems
from companion.fetch.sounds import fetch_sounds, missing_sounds
from companion.files.document import suggest
from companion.listen.models import SECOND_OPINION, WHISPER
from companion.settings import Settings, Speaking
from companion.speak import KOKORO
from companion.store.preferences import load_settings

POEMS = "poems"
SOUNDS = "sounds"
_WITHOUT = {
    WHISPER: "commands must be typed",
    SECOND_OPINION: "more commands will be missed",
    "minilm": "only the phrases on the sheets are understood",
    RERANKER: "nothing can be looked up in a rulebook",
    "vosk-en": "the spotter alone finds commands",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parts = ", ".join([*catalogue(), POEMS, SOUNDS])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these, from: {parts}")
    parser.add_argument(
        "--sassoon", action="store_true", help="also Sassoon's poem, which is in copyright in many countries"
    )
    parser.add_argument("--render", action="store_true", help="then render the narration, for a slow board")
    parser.add_argument(
        "--if-needed", action="store_true", help="check quickly and silently, and leave what failed before"
    )


def run(arguments: argparse.Namespace) -> int:
    """Exits 1 if it cannot hear, or if a part asked for by name is not there. The rest has stand-ins."""
    known, settings = catalogue(), _settings()
    for part in arguments.parts:
        if part not in known and part not in (POEMS, SOUNDS):
            raise CompanionError(
                f"there is no part called '{part}'; {suggest(part, [*known, POEMS, SOUNDS])}"
            )
    named = [*arguments.parts, *([POEMS] if arguments.sassoon else [])]
    parts = list(dict.fromkeys(named if arguments.parts else [*_usual(known, settings), POEMS, SOUNDS]))
    if arguments.if_needed:
        parts = [part for part in parts if _is_needed(part, known, arguments.sassoon)]

    failed = []
    if parts:
        with attempts.alone(lambda: _tell("Waiting for another set-up to finish.")):
            for part in parts:
                done = _fetch(part, known, arguments.sassoon)
                attempts.note_outcome(part, failed=not done)
                failed += [] if done else [part]
    if "minilm" in parts and "minilm" not in failed:
        _learn()
    if failed:
        again = [_program(), "setup", *failed, *(["--sassoon"] if arguments.sassoon else [])]
        _tell(f"To try again: {shlex.join(again)}")
    if arguments.render:
        _render(settings.speaking)
    elif KOKORO in named and KOKORO not in failed:
        _tell(f"{KOKORO}: it reads what it has rendered; run `{_program()} setup --render`, which takes long")
    return int(any(part in failed for part in (WHISPER, *named)))


def _fetch(part: str, known: dict[str, Model], sassoon: bool) -> bool:
    if part in (POEMS, SOUNDS):
        return _poems(sassoon) if part == POEMS else _sounds()
    if (done := _model(known[part])) and known[part].kind == "voice":
        from companion.speak.piper_network import halves

        with suppress(Exception):  # the voice also speaks whole
            halves(known[part].folder / f"{part}.onnx", afresh=True)
    return done


def _program() -> str:
    """After scripts/play the command is in .venv, not on the path."""
    return "companion" if shutil.which("companion") else str(Path(sys.prefix, "bin", "companion"))


def _tell(line: str) -> None:
    print(line, flush=True)


def _complain(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _settings() -> Settings:
    try:
        return load_settings()
    except CompanionError as error:
        _complain(f"{error}; going on with the usual parts")
        return Settings()


def _usual(known: dict[str, Model], settings: Settings) -> list[str]:
    chosen = [voice.partition(":")[0] for voice in dataclasses.astuple(settings.speaking.voices)]
    unwanted = None if settings.listening.second_opinion else SECOND_OPINION
    return [
        name for name, model in known.items() if (model.by_default or name in chosen) and name != unwanted
    ]


def _is_needed(part: str, known: dict[str, Model], sassoon: bool) -> bool:
    if attempts.has_failed(part):
        return False
    if part == POEMS:
        return bool(missing_poems(sassoon))
    if part == SOUNDS:
        return bool(missing_sounds(thorough=False))
    return recorded_edition(known[part]) != known[part].edition or condition(known[part]) != "whole"


def _model(model: Model) -> bool:
    try:
        if models.is_current(model):
            _tell(f"{model.name}: in place")
            return True
        state = condition(model, thorough=True)
        was = "" if state in ("missing", "whole") else f"was {state}; "
        _tell(f"{model.name}: {was}downloading {model.megabytes} MB ({model.about})")
        if remark := models.install(model):
            _tell(f"{model.name}: {remark}")
        return True
    except CompanionError as error:
        without = _WITHOUT.get(model.name, "another voice speaks")
        instead = "" if condition(model) == "whole" else f", so {without}"
        _complain(f"{model.name}: not downloaded{instead}: {error}")
        return False


def _poems(sassoon: bool) -> bool:
    wanted = missing_poems(sassoon)
    for poem in wanted:
        if poem.damaged:
            _tell(f"{POEMS}: {poem.title} was damaged")
    failures = fetch_poems(sassoon)
    for failure in failures:
        _complain(f"{POEMS}: not downloaded, so the players read {failure}")
    if not failures:
        _tell(f"{POEMS}: {len(wanted)} downloaded" if wanted else f"{POEMS}: in place")
    return not failures


def _sounds() -> bool:
    wanted = missing_sounds()
    failures = fetch_sounds(wanted)
    if failures:
        _complain(f"{SOUNDS}: {', '.join(failures)} not downloaded: {next(iter(failures.values()))}")
    else:
        _tell(f"{SOUNDS}: {len(wanted)} downloaded" if wanted else f"{SOUNDS}: in place")
    return not failures


def _learn() -> None:
    from companion.understanding.learning import learn_installed_packs

    _tell("minilm: learning the games' wordings, which a small board may take minutes to do")
    learn_installed_packs()


def _render(speaking: Speaking) -> None:
    from companion.cli.progress import show_rendering
    from companion.packs import pack
    from companion.readings.library import Library
    from companion.speak.narrator import render_ahead, render_with_kokoro

    packs = []
    for folder in pack.installed().values():
        try:
            packs.append(pack.load(folder))
        except CompanionError as error:
            _complain(f"narration: left out {folder.name}: {error}")
    replies = dict.fromkeys(wording for each in packs for wording in each.replies.wordings())
    readings = [reading for each in packs for reading in Library(each.reading_folders).all()]
    _tell("narration: rendering; if this is cut short, what is done is kept")
    jobs = {
        "narration": partial(render_ahead, speaking, replies, readings),
        KOKORO: partial(render_with_kokoro, speaking, readings),
    }
    if all(show_rendering(name, job) for name, job in jobs.items()):
        _tell("narration: rendered")
