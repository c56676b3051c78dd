"""What a move costs in a fight of 4 creatures and in one of 40, with ten conditions each."""

import statistics
import time

from benchmarks.folders import fresh_data_folder
from companion.engine.command import Command
from companion.session.inputs import Given, Typed
from tests.seated import Seated

CONDITIONS = "prone, blinded, charmed, deafened, poisoned, stunned, slowed, cursed, burning, marked"
MOVES = {
    "Goblin 2 loses 1, typed": Typed("goblin 2 loses 1 hit points"),
    "Next player, typed": Typed("next player"),
    "Damage, as a command": Given(Command("lose", {"owner": "goblin 2", "amount": 1})),
    "Next player, as a command": Given(Command("next_turn")),
    "A condition, as a command": Given(Command("add_condition", {"owner": "goblin 2", "name": "prone"})),
}
REPEATS = 40


def costs(creatures):
    """The median CPU time of each move, with its save."""
    with fresh_data_folder():
        table = Seated("any-game")
        for intent, slots in (
            ("add_creatures", {"name": "goblins", "count": creatures, "value": 900}),
            ("add_condition", {"owner": "goblins", "name": CONDITIONS, "rounds": 900}),
        ):
            table.give(Given(Command(intent, slots)))
        medians = {
            name: statistics.median(_cost(table, move) for _ in range(REPEATS))
            for name, move in MOVES.items()
        }
        table.close()
    return medians


def _cost(table, move):
    moves, began = table.game.play.moves, time.process_time()
    table.give(move)
    seconds = time.process_time() - began
    assert table.game.play.moves == moves + 1
    return seconds


def main():
    few, many = costs(4), costs(40)
    print("| Move | 4 creatures | 40 | Ratio |\n|---|---|---|---|")
    for name in MOVES:
        small, large = few[name] * 1000, many[name] * 1000
        print(f"| {name} | {small:.1f} ms | {large:.1f} ms | {large / small:.1f} |")


if __name__ == "__main__":
    main()
