"""`companion saves`: list, resume, export and delete saved games."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from companion import control
from companion.engine.view import Audience
from companion.errors import CompanionError
from companion.files.text import write_atomically
from companion.session import printouts
from companion.session.jobs import Summary
from companion.store import games, saves
from companion.store.lock import own_data_folder
from companion.store.remembered import Remembered
from companion.store.texts import with_texts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="list the saved games (the default)")
    resume = actions.add_parser("resume", help="make this the game that `companion play` goes on with")
    export = actions.add_parser("export", help="print a game's chronicle as Markdown")
    delete = actions.add_parser("delete", help="delete a game, after asking")
    for subparser, action in ((resume, _resume), (export, _export), (delete, _delete)):
        subparser.add_argument("number", type=int, metavar="NUMBER", help="as in the list")
        subparser.set_defaults(action=action)
    export.add_argument("--secrets", action="store_true", help="include what only the game master knows")
    export.add_argument("--output", metavar="FILE", type=Path, help="write to a file")
    delete.add_argument("--yes", action="store_true", help="do not ask")


def run(arguments: argparse.Namespace) -> int:
    saves.check_listable()
    arguments.action(arguments)
    return 0


def _list(arguments: argparse.Namespace) -> None:
    last = saves.last_played(Remembered())
    for slot in saves.slots():
        each = games.summary_of(slot)
        where = each.problem or f"{each.started}  move {each.moves:<4} {'over' if each.over else each.where}"
        print(f"{'*' if slot == last else ' '}{each.number:3}  {each.title:18} {where}")
    if last is None:
        print("There are no saved games.")


def _ask_running(intent: str, number: int) -> bool:
    answer = control.ask("give", intent=intent, slots={"number": number})
    if answer and not answer["accepted"]:
        raise CompanionError(answer["reason"])
    return answer is not None


def _resume(arguments: argparse.Namespace) -> None:
    slot = saves.numbered(arguments.number)
    if _ask_running("resume_save", slot.number):
        print(f"Saved game {slot.number} is on the table.")
        return
    with own_data_folder():
        games.take_up(slot)
        saves.mark_played(Remembered(), slot)
    print(f"`companion play` will now go on with saved game {slot.number}.")


def _export(arguments: argparse.Namespace) -> None:
    game = with_texts(games.look_at(saves.numbered(arguments.number)))
    text = printouts.chronicle(game, Audience.GM if arguments.secrets else Audience.TABLE)
    if arguments.output:
        write_atomically(arguments.output, text)
    else:
        print(text, end="")


def _delete(arguments: argparse.Namespace) -> None:
    slot = saves.numbered(arguments.number)
    if not (arguments.yes or _agreed(games.summary_of(slot))):
        print("Nothing was deleted.")
        return
    if not _ask_running("delete_save", slot.number):
        with own_data_folder():
            saves.delete(slot)
    print(f"Saved game {slot.number} is deleted.")


def _agreed(game: Summary) -> bool:
    question = f"Delete saved game {game.number} ({game.title}, at move {game.moves}) for good? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    with suppress(EOFError):
        return input().strip().lower() in ("y", "yes")
    return False
