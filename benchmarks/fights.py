"""A fight, measured.

cost    what a move costs among 4 creatures and among 40, with ten conditions each
spoken  a five-round fight and a heist, said to the real listener by synthetic voices in a simulated room.
        The players' names are typed, since new names are spelt as they sound.
        What is declined is said again in the next voice. Prints the transcripts, and whether the numbers end
        as those of a tally kept apart.
turns   how long the narrator takes over each of that fight's announcements of a turn
"""

import argparse
import statistics
import time
from itertools import cycle

import numpy as np

from benchmarks.folders import fresh_data_folder
from benchmarks.hearing import voices
from benchmarks.spoken_wordings import heard_in_a_room
from companion import speak
from companion.engine.command import Command
from companion.listen.listener import Listener
from companion.readings.delivery.steps import DELIVERY, Silence
from companion.runtime.hearing import Expecting, as_inputs
from companion.session.inputs import Equipment, Given, Typed
from companion.settings import Listening
from companion.speak.script import reply_steps
from companion.speak.voices import render
from tests.seated import Events, Seated
from tests.tools import evenings

CONDITIONS = "prone, blinded, charmed, deafened, poisoned, stunned, slowed, cursed, burning, marked"
MOVES = {
    "Goblin 2 loses 1, typed": Typed("goblin 2 loses 1 hit points"),
    "Next player, typed": Typed("next player"),
    "Damage, as a command": Given(Command("lose", {"owner": "goblin 2", "amount": 1})),
    "Next player, as a command": Given(Command("next_turn")),
    "A condition, as a command": Given(Command("add_condition", {"owner": "goblin 2", "name": "prone"})),
}
REPEATS = 40
SPEAKERS = (voices.JOHN, voices.LINDA)
MOST_TRIES = 3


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


def cost():
    few, many = costs(4), costs(40)
    print("| Move | 4 creatures | 40 | Ratio |\n|---|---|---|---|")
    for name in MOVES:
        small, large = few[name] * 1000, many[name] * 1000
        print(f"| {name} | {small:.1f} ms | {large:.1f} ms | {large / small:.1f} |")


def spoken():
    listener, speakers, chance = Listener(Listening()), cycle(SPEAKERS), np.random.default_rng(0)

    def say(table, words):
        results, _ = heard_in_a_room(listener, voices.spoken(f"Companion, {words}", next(speakers)), chance)
        events = Events(event for given in as_inputs(results) for event in table.give(given))
        heard = " ".join(getattr(each, "text", "") for each in results)
        print(f"> {words}{f'  [{heard}]' * bool(heard)}\n  {events.said or '(nothing)'}", flush=True)
        return events

    for name, evening in (("fight", evenings.FIGHT), ("heist", evenings.HEIST)):
        with fresh_data_folder():
            table, tally, repeats = Seated("any-game"), {}, 0
            table.loop.adapters.append(Expecting(listener.expect))
            table.give(Equipment(listener=True, listening=True))
            table.type(evening[0].words)
            for step in evening[1:]:
                for tries in range(MOST_TRIES):
                    repeats += tries > 0
                    events = say(table, step.words)
                    events = say(table, "yes.") if table.snapshot.question else events
                    if events.of("heard"):
                        break
                evenings.keep_tally(tally, step, events)
            kept = evenings.as_the_product_has_it(table.game.play.tabletop)
            table.close()
        print(f"The {name}: {len(evening) - 1} sentences, {repeats} said again.")
        print(
            "The numbers agree." if kept == tally else f"They differ: {sorted(kept.items() ^ tally.items())}"
        )


def turns():
    def seconds(step):
        if isinstance(step, Silence):
            return step.seconds
        return len(render(step.phrase.text, speed=DELIVERY["reply"].speed)) / speak.RATE

    told = {step.says for step in evenings.FIGHT if step.command.intent == "next_turn"}
    # The last step is the breath before the next reply.
    for length, words in sorted((sum(map(seconds, reply_steps(each)[:-1])), each) for each in told):
        print(f"{length:.1f} s  {words}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    measures = {each.__name__: each for each in (cost, spoken, turns)}
    parser.add_argument("what", choices=measures)
    measures[parser.parse_args().what]()
