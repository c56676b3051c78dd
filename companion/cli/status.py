"""`companion status`: where the game last played stands."""

import argparse
import json

from companion import control
from companion.engine.command import Command
from companion.engine.response import Say
from companion.packs import pack as packs
from companion.session.game import WAYS_OUT, OpenGame
from companion.store import games, saves
from companion.store.remembered import Remembered


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the `state` line")


def run(arguments: argparse.Namespace) -> int:
    slot = saves.last_played(Remembered())
    between = games.left_between_games()
    game = games.look_at(slot) if slot else OpenGame.in_memory(packs.idle())
    stopped = any(each.kept_as("stopped", bool, False) for each in (game, between) if each)
    state = control.ask("state")
    stopped = stopped or bool(state and state["stopped"])
    if state is None or state["game"] is None:
        legal = list(WAYS_OUT) if stopped else game.legal()
        state = {"at": 0.0, "event": "state", **game.state_line(stopped, legal)}
    if arguments.json:
        print(json.dumps(state))
        return 0
    lines = [f"{game.title}, saved game {slot.number}."] if slot else []
    lines += [game.words(each.line) for each in game.play.answer(Command("status")) if isinstance(each, Say)]
    lines += ["The game is stopped."] * stopped + ["The evening was ended here."] * game.ended
    print("\n".join(filter(None, lines)))
    return 0
