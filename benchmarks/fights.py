"""A fight, measured.

cost    what a move costs among 4 creatures and among 40, with ten conditions each
spoken  a five-round fight and a heist, said to the real listener by synthetic voices in a simulated room.
        The players' names are typed, since new names are spelt as they sound.
        The voices are held out, and need KOKORO_VOICES. What is declined is said again in the next voice,
        and what is read back wrongly is undone first. Prints the transcripts, how often that was needed, and
        whether the numbers end as those of a tally kept apart.
turns   how long the narrator takes over each of that fight's announcements of a turn
"""

import argparse
import statistics
import time
import zlib
from contextlib import closing

import numpy as np

from benchmarks.folders import fresh_data_folder
from benchmarks.spoken_wordings import heard_in_a_room, rendered
from companion import speak
from companion.engine.command import Command
from companion.listen.listener import Listener
from companion.readings.delivery.steps import DELIVERY, Silence
from companion.runtime.hearing import Expecting, as_inputs
from companion.session.inputs import Equipment, Given, Typed
from companion.settings import Listening
from companion.speak.script import reply_steps
from companion.speak.voices import render
from companion.tools.conditions.state import CONDITIONS as KEPT_CONDITIONS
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
MOST_TRIES = 4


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


def _standing(table):
    tabletop = table.game.play.tabletop
    return (
        evenings.as_the_product_has_it(tabletop),
        tabletop.order,
        tabletop.turns,
        KEPT_CONDITIONS.on(tabletop),
    )


def _meant(evening):
    """How things should stand after each step, which is what a game master checks a read-back against."""
    with fresh_data_folder(), closing(Seated("any-game")) as table:
        return [table.type(step.words) and _standing(table) for step in evening]


def spoken():
    listener, chance = Listener(Listening()), np.random.default_rng(0)

    def say(table, words, tries=0):
        results, _ = heard_in_a_room(listener, rendered(zlib.crc32(words.encode()) + tries, words), chance)
        events = Events(event for given in as_inputs(results) for event in table.give(given))
        heard = " ".join(getattr(each, "text", "") for each in results)
        print(f"> {words}{f'  [{heard}]' * bool(heard)}\n  {events.said or '(nothing)'}", flush=True)
        return events

    for name, evening in (("fight", evenings.FIGHT), ("heist", evenings.HEIST)):
        meant, tally, repeats, undone = _meant(evening), {}, 0, 0
        with fresh_data_folder(), closing(Seated("any-game")) as table:
            table.loop.adapters.append(Expecting(listener.expect))
            table.give(Equipment(listener=True, listening=True))
            table.type(evening[0].words)
            for step, standing in zip(evening[1:], meant[1:], strict=True):
                moves = table.state["moves"]
                for tries in range(MOST_TRIES):
                    repeats += tries > 0
                    events = say(table, step.words, tries)
                    events = say(table, "Yes.") if events.said.startswith("Did you mean") else events
                    if events.of("heard") and _standing(table) == standing:
                        break
                    if table.state["moves"] > moves:
                        undone += 1
                        say(table, "Undo.")
                evenings.keep_tally(tally, step, events)
            kept = evenings.as_the_product_has_it(table.game.play.tabletop)
        print(f"The {name}: {len(evening) - 1} sentences, {repeats} said again, {undone} undone.")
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
