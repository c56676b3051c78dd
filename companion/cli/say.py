"""`companion say`: one command for the companion that is running."""

import argparse

from companion import control
from companion.errors import CompanionError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORDS", help="the command, as it would be typed")


def run(arguments: argparse.Namespace) -> int:
    answer = control.ask("say", text=" ".join(arguments.words))
    if answer is None:
        raise CompanionError("no companion is running; start one with `companion play`")
    for reply in answer["reply"] if answer["accepted"] else [answer["reason"]]:
        print(reply)
    return 0 if answer["accepted"] else 1
