"""The same loose wordings, typed and then spoken after the wake word to the real listener.

python -m benchmarks.spoken_wordings [--count N] [--misses] [FILE...]

The voices are the Kokoro voices that are kept out of all training and tuning, each at a seat in a simulated
room. KOKORO_VOICES names their folder. The wait is the sound that the listener needs after the sentence, plus
the CPU time of deciding, so other load on the machine does not count.
"""

import argparse
import random
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks import wordings
from benchmarks.hearing import rooms, voices
from companion.features.hearing.feature import names_to_favour
from companion.listen import events
from companion.listen.listener import Listener
from companion.listen.sound import RATE
from companion.runtime.hearing import as_inputs
from companion.settings import Listening

HELD_OUT = (
    *("af_heart", "am_eric", "bf_alice", "bm_daniel", "af_jessica", "am_michael", "hm_omega"),
    *("af_river", "am_onyx", "bf_isabella", "bm_lewis", "if_sara", "em_alex", "ff_siwis"),
)
_BLOCK, _QUIET_SECONDS = 512, 2.5


def sample(paths, count):
    """A shorter sample is the start of a longer one, so no sentence is rendered twice."""
    cases = [case for path in paths for case in wordings.read_cases(path)]
    random.Random(0).shuffle(cases)
    return cases[:count]


def rendered(number, words):
    with patch.object(voices, "KOKORO", HELD_OUT):
        return voices.spoken(f"Companion, {words}", HELD_OUT[number % len(HELD_OUT)])


def heard_in_a_room(listener, clip, chance):
    """What the listener reports, and how long after the last word."""
    speech = rooms.at_level(rooms.through(clip, rooms.seat(chance)), 0)
    sound = rooms.hiss(chance, RATE + len(speech) + int(_QUIET_SECONDS * RATE), -40)
    rooms.add(sound, speech, 1)
    results, wait, end = [], None, RATE + len(clip)
    computing = 0.0
    for start in range(0, len(sound) - _BLOCK, _BLOCK):
        began = time.process_time()
        fresh = listener.feed(sound[start : start + _BLOCK], None)
        computing += (time.process_time() - began) * (start >= end)
        if fresh and wait is None:
            wait = (start + _BLOCK - end) / RATE + computing
        results += fresh
    return results, wait


def as_spoken(cases):
    listener, waits, spoken = Listener(Listening()), [], []
    for number, case in sorted(enumerate(cases), key=lambda each: each[1].game):
        with wordings.table_at(case) as table:
            phrases, names = table.game.phrases.without("typed"), names_to_favour(table.game.play.tabletop)
        listener.expect(replace(events.Expectation.everything(phrases), names=names))
        results, wait = heard_in_a_room(listener, rendered(number, case.say), np.random.default_rng(number))
        if any(isinstance(each, events.Puzzled) for each in results):
            waits.append(wait)
        # The table that is given them is a new one, to which this listener's serial would seem stale.
        heard = (replace(each, serial=None) for each in as_inputs(results))
        spoken.append(replace(case, heard=tuple(heard)))
    return spoken, waits


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("files", nargs="*", type=Path, default=wordings.OUR_OWN)
    arguments = parser.parse_args()
    typed = sample(arguments.files, arguments.count)
    wordings.score("typed", typed)
    spoken, waits = as_spoken(typed)
    wordings.score("spoken", spoken, misses=arguments.misses)
    print(f"{sum(not case.heard for case in spoken)} were not heard at all")
    median, slow = np.percentile(waits, [50, 95])
    print(f"From the last word to the transcript: {median:.2f} s, and {slow:.2f} s at the 95th percentile")
