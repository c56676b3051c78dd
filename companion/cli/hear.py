"""`companion hear`: the commands in a recording, as the listener of `play` hears them."""

import argparse
import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from companion.listen.events import Expectation, Heard, Result
from companion.packs.phrases import Phrasebook


def add_arguments(parser: argparse.ArgumentParser) -> None:
    grammar = parser.add_mutually_exclusive_group(required=True)
    grammar.add_argument("--game", help="listen for every command of this game")
    grammar.add_argument("--phrases", type=Path, metavar="FILE", help="listen for a hassil intents file")
    parser.add_argument("audio", type=Path, metavar="AUDIO", help="a WAV, FLAC, Ogg/Opus or MP3 recording")


def run(arguments: argparse.Namespace) -> int:
    from companion.listen.listener import Listener
    from companion.listen.recording import read_recording
    from companion.listen.vosk_words import unknown_to_vosk
    from companion.packs.pack import find, phrases_for
    from companion.store.preferences import load_settings

    phrases = Phrasebook.load(arguments.phrases) if arguments.phrases else phrases_for(arguments.game)
    blocks = read_recording(arguments.audio)
    settings = replace(load_settings().listening, mode="open")
    listener = Listener(settings)
    if not settings.check:
        for warning in unknown_to_vosk(phrases, arguments.phrases or find(arguments.game), settings):
            print(f"warning: {warning}", file=sys.stderr)
    listener.expect(Expectation.everything(phrases))
    for block in blocks:
        _print(listener.feed(block))
    _print(listener.finish())
    return 0


def _print(results: Iterable[Result]) -> None:
    for result in results:
        if isinstance(result, Heard):
            line = {
                "at": round(result.at, 2),
                "intent": result.command.intent,
                "slots": dict(result.command.slots),
            }
            print(json.dumps(line), flush=True)
