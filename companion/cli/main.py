"""Picks the subcommand, and turns a mendable error into one line and exit status 2."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from typing import NoReturn

from companion.errors import CompanionError
from companion.files.parsed import compiling_once
from companion.terminal.text_only import printable, text_only

# Only the chosen module is imported: some of them load large libraries.
_SUBCOMMANDS = {
    "play": ("play", "play a game, by voice or by keyboard"),
    "say": ("say", "give one command to the companion that is running"),
    "status": ("status", "say where the game last played stands"),
    "notes": ("notes", "show the game master's private notes"),
    "saves": ("saves", "list, resume, export or delete saved games"),
    "read": ("read", "read a poem, a script or a text file aloud"),
    "timer": ("timer", "run a scene timer alone"),
    "phone": ("phone", "show the address and the code that open the game master's page"),
    "import": ("import_", "add your own rulebook, poem or script"),
    "look-up": ("look_up", "find the answer to a question in your rulebooks"),
    "books": ("books", "list your rulebooks, open one to the table, or remove one"),
    "pack": ("pack", "start or check a pack for another game"),
    "hear": ("hear", "list the commands heard in a recording"),
    "setup": ("setup", "download the models, voices and poems"),
    "doctor": ("doctor", "check the device, and say how to mend what is wrong"),
}


class _Parser(argparse.ArgumentParser):
    """Its own help may be in colour, but its errors quote what was typed."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = _Parser(prog="companion", description="An offline voice companion for the role-playing table.")
    parser.add_argument("--version", action="version", version="" if chosen in _SUBCOMMANDS else _version())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module_name, summary) in _SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if name == chosen:
            with compiling_once():
                module = importlib.import_module(f"companion.cli.{module_name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def _version() -> str:
    from importlib.metadata import version  # slow to import

    return version("table-companion")


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack the letters of a name or a poem
    # Neither what is imported nor what is left at the end is worth searching for garbage.
    gc.disable()
    try:
        arguments = _parser(words[0] if words else None).parse_args(words)
    finally:
        gc.freeze()
        gc.enable()
    atexit.register(gc.freeze)
    with text_only(sys.stdout, sys.stderr):
        return _run(arguments)


def _run(arguments: argparse.Namespace) -> int:
    try:
        return int(arguments.run(arguments))
    except CompanionError as error:
        print(f"companion: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"companion: {place}{error.strerror or error}", file=sys.stderr)
        return 2
