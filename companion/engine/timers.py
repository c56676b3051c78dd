"""Timers on a clock that is passed in. They advise; nothing in a game depends on them."""

from dataclasses import dataclass, field, replace
from typing import Literal

from companion.engine.game import SceneTimer

SCENE, MEDITATION = "scene", "meditation"  # the names that are not free
FORGOTTEN_AFTER = 5 * 60
_ENDED_SCENES_KEPT = 100


@dataclass(eq=False)
class Timer:
    name: str  # empty if it was given none
    seconds: float
    warning: float | None = None  # seconds from the start
    key: str = ""  # set for a game's scene timer
    gentle: bool = False  # bells, not the buzzer
    every: float | None = None  # interval bells, in a silent meditation
    banked: float = 0  # time run before `since`
    since: float | None = None  # when it last began to run; None while it is paused
    held: bool = False  # paused by a safety stop or a restart, so that resuming the game resumes it
    waiting: bool = False  # for the companion to finish speaking
    sounded: float = -1  # cues up to this much time run have been given
    id: int = 0  # tells two unnamed timers apart on a page
    set_for: float | None = None  # its first length, once time has been added or taken off
    bells_at: tuple[float, ...] = ()  # a silent meditation's other bells, in seconds from its start
    opening_bell: bool = True
    closing_bell: bool = True

    @property
    def running(self) -> bool:
        return self.since is not None

    def elapsed(self, now: float) -> float:
        return self.banked + (0 if self.since is None else now - self.since)

    def left(self, now: float) -> float:
        """Negative in overtime."""
        return self.seconds - self.elapsed(now)

    def forgotten(self, now: float) -> bool:
        """A free timer that rang a while ago lights no lamp, and does not come back after a restart."""
        return not self.key and self.left(now) <= -FORGOTTEN_AFTER

    def stage(self, now: float) -> Literal["running", "paused", "warning", "over"]:
        if self.left(now) <= 0:
            return "over"
        if not self.running:
            return "paused"
        return "warning" if self.warning is not None and self.elapsed(now) >= self.warning else "running"

    def pause(self, now: float) -> None:
        self.banked, self.since, self.held, self.waiting = self.elapsed(now), None, False, False

    def run(self, now: float) -> None:
        self.pause(now)
        self.since = now

    def add(self, seconds: float, now: float) -> None:
        """In overtime, the time is added from now. The warning keeps its distance from the end."""
        more = seconds + max(0, -self.left(now))
        self.set_for = self.set_for or self.seconds
        self.seconds += more
        self.warning = None if self.warning is None else self.warning + more
        self.sounded = self.elapsed(now)

    def cues(self) -> list[tuple[float, str]]:
        """Those still to come, each with the time run at which it is due."""
        cues = [(self.seconds, "time_up")]
        if self.warning is not None:
            cues.append((self.warning, "warning"))
        regular = [self.every * n for n in range(1, int(self.seconds / self.every) + 1)] if self.every else []
        cues += [(at, "bell") for at in {*regular, *self.bells_at} if at < self.seconds]
        return sorted(cue for cue in cues if cue[0] > self.sounded)


@dataclass(frozen=True)
class Due:
    at: float
    cue: str
    timer: Timer


@dataclass
class Timers:
    active: list[Timer] = field(default_factory=list)  # oldest first
    ended: list[Timer] = field(default_factory=list)  # scene timers that an undo may bring back
    scene_key: str = ""  # of the scene timer last asked for, even if someone has cancelled it

    def start(self, timer: Timer, now: float) -> None:
        """It takes the place of a timer of the same name, and of free timers that have run out."""
        self.active = [
            other
            for other in self.active
            if not (other.name and other.name == timer.name) and (other.key or other.left(now) > 0)
        ]
        self.active.append(timer)
        if not timer.waiting:
            timer.run(now)

    def follow(self, wanted: SceneTimer | None, now: float, *, afresh: bool) -> Timer | None:
        """Match the scene timer to the game. Returns it if it is new: started if `afresh`, else paused."""
        if (wanted.key if wanted else "") == self.scene_key:
            return None
        self.scene_key = wanted.key if wanted else ""
        for scene in [timer for timer in self.active if timer.key]:
            scene.pause(now)
            self.active.remove(scene)
            self.ended = [*(t for t in self.ended if t.key != scene.key), scene][-_ENDED_SCENES_KEPT:]
        if wanted is None:
            return None
        timer = Timer(SCENE, wanted.seconds, wanted.warning, wanted.key, wanted.gentle)
        if afresh:
            timer.waiting = wanted.after_speech
            self.start(timer, now)
        else:
            timer = next((earlier for earlier in self.ended if earlier.key == wanted.key), timer)
            self.active.append(timer)
        return timer

    def freeze(self, now: float) -> None:
        for timer in self.active:
            if timer.running or timer.waiting:
                timer.pause(now)
                timer.held = True

    def thaw(self, now: float) -> None:
        for timer in self.active:
            if timer.held:
                timer.run(now)

    def due(self, now: float) -> list[Due]:
        """The cues that have fallen due since the last call, in order. Each is given once."""
        due = []
        for timer in self.active:
            if timer.since is not None:
                for at, cue in timer.cues():
                    # The margin keeps rounding from holding a cue back on a simulated clock.
                    if at <= timer.elapsed(now) + 1e-6:
                        timer.sounded = at
                        due.append(Due(timer.since + at - timer.banked, cue, timer))
        return sorted(due, key=lambda each: each.at)

    def for_saving(self, now: float) -> "Timers":
        """A frozen copy, which means the same on any clock."""
        copy = replace(self, active=[replace(timer) for timer in self.active if not timer.forgotten(now)])
        copy.freeze(now)
        for timer in copy.active:
            if timer.left(now) < -FORGOTTEN_AFTER:  # a scene left running all night must not wear the card
                timer.banked = timer.seconds + (timer.banked - timer.seconds) // 60 * 60
        return copy
