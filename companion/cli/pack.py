"""`companion pack`: start a pack for another game, or check one."""

import argparse
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from companion.errors import FileError
from companion.packs import check, pack
from companion.packs.findings import BrokenPack
from companion.packs.template import KINDS, write_example
from companion.paths import data_dir


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    new = actions.add_parser("new", help="write a small working game into a new folder")
    new.add_argument("folder", metavar="DIR")
    new.add_argument("--like", metavar="KIND", help=f"the kind of game: {', '.join(KINDS)}")
    actions.add_parser("check", help="list the mistakes, and warn of what may not be meant").add_argument(
        "folder", metavar="DIR"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "check":
        return _check(arguments.folder)
    _new(Path(arguments.folder).expanduser(), arguments.like)
    return 0


def _new(folder: Path, kind: str | None) -> None:
    write_example(folder, kind)
    quoted = shlex.quote(str(folder))
    print(f"Wrote a small working game. To make it yours, edit {folder / pack.HEADER}")
    print(f"To check it: companion pack check {quoted}")
    print(f"To play it:  companion play {quoted}")
    if folder.resolve().parent != (data_dir() / "packs").resolve():
        print(f"To start it by voice, move the folder into {data_dir() / 'packs'}")


def _check(name: str) -> int:
    try:
        loaded = pack.load(name)
    except BrokenPack as broken:
        for mistake in broken.mistakes:
            print(f"companion: {mistake}", file=sys.stderr)
        _report(name, len(broken.mistakes), broken.warnings)
        return 2
    _report(loaded.header.title, 0, check.warnings(loaded))
    return 0


def _report(title: str, mistakes: int, warnings: Sequence[FileError]) -> None:
    for warning in warnings:
        print(f"warning: {warning}")
    print(f"{title}: {_counted(mistakes, 'mistake')}, {_counted(len(warnings), 'warning')}.")


def _counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'s' * (count != 1)}"
