"""A whole table in this process: the real loop, with real saves and a silent narrator."""

from companion.engine.view import Audience
from companion.runtime.loop import Adapter
from companion.runtime.script import script_clock
from companion.runtime.table import Table
from companion.signals.lamps import Lamps
from companion.store.games import Games
from tests.rig import load_pack


class Events(list):
    def of(self, kind):
        return [event for event in self if event["event"] == kind]

    @property
    def said(self):
        return " ".join(event["text"] for event in self.of("said"))

    @property
    def refused(self):
        return " ".join(event["reason"] for event in self.of("refused"))

    @property
    def cues(self):
        return [(event["name"], event["at"]) for event in self.of("cue")]


class Effects(Adapter, list):
    """Keeps the effects of these kinds."""

    def __init__(self, seated, *kinds):
        self._kinds = kinds
        seated.loop.adapters.append(self)

    def perform(self, effect):
        if isinstance(effect, self._kinds):
            self.append(effect)


class Seated:
    def __init__(self, game=None, seed=0, new=False, mode="silent", threads=False, paced=False):
        self.events, self.notices = Events(), []
        games = Games()
        opened = games.open_pack(load_pack(game), new=new, seed=seed) if game else games.between_games()
        self.table = Table(
            opened, games, mode, self, speech_takes_time=paced or mode != "silent", threads=threads
        )
        self.loop = self.table.loop
        self.opening = self.give(self.table.beginning())

    def event(self, line, phrase="", look=None):
        self.events.append(line)

    def notice(self, text):
        self.notices.append(text)

    @property
    def snapshot(self):
        """The game master's."""
        return self.loop.snapshot(Audience.GM)

    @property
    def game(self):
        return self.snapshot.private.game

    @property
    def state(self):
        return self.snapshot.state

    @property
    def lamps(self):
        return Lamps.of(self.snapshot, self.loop.now)

    def give(self, given):
        """Any input. Returns the events that it gives."""
        start = len(self.events)
        self.loop.post(given)
        self.loop.step(self.loop.now)
        return Events(self.events[start:])

    def type(self, *lines):
        """Give each line in turn, and return the events of the last."""
        for text in lines:
            start = len(self.events)
            self.loop.run(script_clock(self.loop, [text]))
        return Events(self.events[start:])

    def wait(self, seconds):
        return self.type(f"wait {seconds}s")

    def close(self):
        self.table.close()


def play_at_random(table, chooser, lingering=0.0, watch=lambda table: None, limit=3000):
    """Returns how many phrases it took. `lingering` is the chance of passing over those that move on."""
    for count in range(limit):
        state = table.state
        if state["phase"] == "over" and not state["legal"]:
            return count
        staying = [each for each in state["legal"] if not each.startswith(("next", "cut", "call"))]
        phrase = chooser.choice(staying if staying and chooser.random() < lingering else state["legal"])
        events = table.type(phrase)
        assert not events.refused, (phrase, events.refused)
        assert (events[0]["event"], events[-1]["event"]) == ("heard", "state")
        watch(table)
    raise AssertionError("the game did not end")
