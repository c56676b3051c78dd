"""Streams a scene through the listener, and counts what it got right."""

import gc
import json
import time
from collections import deque
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from benchmarks.hearing.rooms import Scene
from benchmarks.hearing.voices import SHARED
from companion.listen.events import Expectation, Heard, Puzzled
from companion.listen.listener import Listener
from companion.listen.recording import whole_recording
from companion.listen.sound import RATE
from companion.packs.pack import phrases_for
from companion.packs.phrases import Phrasebook
from companion.settings import Listening

GRACE = 2.0
BLOCK = 512


@cache
def phrases(name):
    return Phrasebook.load(SHARED / "speech" / name) if name.endswith(".yaml") else phrases_for(name)


def labelled(name):
    """A labelled scene, and the name of its phrases."""
    labels = json.loads((SHARED / "speech" / f"{name}.json").read_text())
    sound = whole_recording(SHARED / "speech" / labels["audio"])
    scene = Scene(name, sound, labels["expect"], wake_word=labels.get("wake_word", "companion"))
    return scene, labels.get("game") or labels["phrases"]


def middle(scene):
    """Nothing is trained or fitted on the scenes, but errors before this second were studied."""
    ends = [each["end"] for each in scene.expect if each["end"] < scene.seconds / 2]
    return max(ends) + 0.9 if ends else scene.seconds / 2


def first_part(scene, seconds):
    return _part(scene, 0, min(seconds, middle(scene)))


def held_out(scene, seconds=np.inf):
    return _part(scene, middle(scene), seconds)


def _part(scene, start, seconds):
    inside = [each for each in scene.expect if start < each["start"] and each["end"] + 1 < start + seconds]
    end = inside[-1]["end"] + 1.2 if inside else min(scene.seconds, start + seconds)
    moved = [{**each, "start": each["start"] - start, "end": each["end"] - start} for each in inside]
    return replace(scene, sound=scene.sound[int(start * RATE) : int(end * RATE)], expect=moved)


@dataclass
class Outcome:
    name: str
    seconds: float
    cpu: float = 0.0
    right: list = field(default_factory=list)  # each label, with `wait` and `computing`
    missed: list = field(default_factory=list)
    false: list = field(default_factory=list)
    puzzled: int = 0


class SlowThread(Executor):
    """Does each job at once, but gives its result when a slower core of its own would."""

    def __init__(self, slowdown):
        self.slowdown, self.now, self.cpu = slowdown, 0.0, 0.0
        self._free, self._pending = 0.0, deque()

    def submit(self, job, /, *arguments):
        began = time.process_time()
        result = job(*arguments)
        self.cpu += (cost := time.process_time() - began)
        self._free = max(self._free, self.now) + self.slowdown * cost
        self._pending.append((self._free, future := Future(), result))
        self.reach(self.now)
        return future

    def reach(self, now):
        self.now = now
        while self._pending and self._pending[0][0] <= now:
            _, future, result = self._pending.popleft()
            future.set_result(result)


def listen(scene, book, settings=None, patches=(), slowdown=0):
    """With `slowdown`, results come when two cores that many times slower would give them."""
    with ExitStack() as stack:
        for patch in patches:
            stack.enter_context(patch)
        thread = SlowThread(0)
        listener = Listener(
            replace(settings or Listening(), wake_word=scene.wake_word), thread if slowdown else None
        )
        listener.suit_the_board(lambda: slowdown * time.process_time())
        listener.expect(Expectation.everything(book))
        thread.slowdown = slowdown
        gc.freeze()  # as the live worker does
        stack.callback(gc.unfreeze)
        said, results, costs, lags, busy_until = list(scene.said), [], [], [], 0.0
        for start in range(0, len(scene.sound), BLOCK):
            while said and said[0][0] * RATE <= start:
                listener.saying(said.pop(0)[1])
            now = (start + BLOCK) / RATE
            played = None if scene.played is None else scene.played[start : start + BLOCK]
            thread.reach(max(busy_until, now))
            listener.behind, aside, began = max(0.0, busy_until - now), thread.cpu, time.process_time()
            fresh = listener.feed(scene.sound[start : start + BLOCK], played)
            costs.append(time.process_time() - began)
            busy_until = max(busy_until, now) + slowdown * (costs[-1] - (thread.cpu - aside))
            lags.append(busy_until - now)
            results += [replace(result, at=busy_until) for result in fresh]
        thread.reach(np.inf)
        results += listener.finish()
    outcome = score(scene, results, costs)
    outcome.lags = lags
    return outcome


def score(scene, results, costs=()):
    outcome = Outcome(scene.name, scene.seconds, sum(costs))
    outcome.puzzled = sum(isinstance(result, Puzzled) for result in results)
    unmatched = [result for result in results if isinstance(result, Heard)]
    for wanted in scene.expect:
        heard = next((each for each in unmatched if _matches(wanted, each)), None)
        if heard is None:
            outcome.missed.append(wanted)
            continue
        unmatched.remove(heard)
        first, last = (
            round(moment * RATE / BLOCK) for moment in (min(wanted["end"], heard.at) - 0.3, heard.at)
        )
        wait, computing = heard.at - wanted["end"], sum(costs[first:last])
        outcome.right.append({**wanted, "wait": wait, "computing": computing, "asks": bool(heard.rivals)})
    outcome.false = [{"start": each.at, "text": each.text, "asks": bool(each.rivals)} for each in unmatched]
    return outcome


def _matches(wanted, heard):
    slots = {name: str(value).lower() for name, value in heard.command.slots.items()}
    return (
        heard.command.intent == wanted["intent"]
        and wanted["start"] <= heard.at <= wanted["end"] + GRACE
        and all(slots.get(name) == str(value) for name, value in wanted["slots"].items())
    )


def share(outcomes, keep=lambda label: True):
    right = sum(keep(label) for outcome in outcomes for label in outcome.right)
    total = right + sum(keep(label) for outcome in outcomes for label in outcome.missed)
    return f"{right}/{total} ({right / total:.1%})" if total else "-"


def spread(values, scale=1, digits=2):
    """The median and the 95th percentile."""
    return (
        " / ".join(f"{value * scale:.{digits}f}" for value in np.percentile(values, [50, 95]))
        if values
        else "-"
    )


def table(title, header, rows):
    lines = [header, ["---"] * len(header), *rows]
    print(f"\n{title}\n", *(f"| {' | '.join(map(str, line))} |" for line in lines), sep="\n", flush=True)
