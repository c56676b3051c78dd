"""What the lamps are asked to show, and the colour that this makes at each moment."""

from dataclasses import dataclass
from typing import Literal

from companion.session.snapshot import Snapshot

TimerLamp = Literal["off", "running", "paused", "warning", "over"]
Flash = Literal["heard", "refused"]
Colour = Literal["dark", "blue", "green", "amber", "red", "purple", "white"]

FLASH_SECONDS: dict[Flash, float] = {"heard": 0.25, "refused": 0.75}
_TIMER_NAMES = {"running": "timer running", "paused": "timer paused", "warning": "warning", "over": "time up"}
_URGENCY: tuple[TimerLamp, ...] = ("off", "paused", "running", "warning", "over")
_GLOW = 0.15
_DIMMED = 0.2


@dataclass(frozen=True)
class Lamps:
    listening: bool = False
    muted: bool = False
    stopped: bool = False
    timer: TimerLamp = "off"
    dimmed: bool = False  # during a meditation
    fault: bool = False

    @classmethod
    def of(cls, snapshot: Snapshot, now: float) -> "Lamps":
        """The timer's lamp is that of the most pressing one."""
        stages: list[TimerLamp] = [timer.stage(now) for timer in snapshot.timers if not timer.forgotten(now)]
        return cls(
            listening=snapshot.listening,
            muted=snapshot.muted,
            stopped=snapshot.stopped,
            timer=max(stages, key=_URGENCY.index, default="off"),
            dimmed=snapshot.meditating or snapshot.asleep,
            fault=bool(snapshot.faulty) and not snapshot.meditating,
        )

    @property
    def names(self) -> tuple[str, ...]:
        shown = {
            "listening": self.listening and not self.muted,
            "muted": self.muted,
            "stopped": self.stopped,
            _TIMER_NAMES.get(self.timer, ""): self.timer != "off",
            "fault": self.fault,
        }
        return tuple(name for name, on in shown.items() if on)


@dataclass(frozen=True)
class Light:
    colour: Colour = "dark"
    brightness: float = 1.0


DARK = Light()


def light(lamps: Lamps, now: float, flash: Flash | None = None, flash_age: float = 0.0) -> Light:
    """One colour at a time, so that one RGB lamp can say all that three lamps can."""
    calm = lamps.dimmed and not lamps.stopped
    if flash == "heard":
        shown = Light("white")
    elif flash == "refused":
        shown = _twice("red", flash_age)
    elif lamps.fault and not calm and now % 4 < 0.75:
        shown = _twice("amber", now % 4)
    else:
        shown = _standing(lamps, now, calm)
    return Light(shown.colour, shown.brightness * _DIMMED) if calm and shown != DARK else shown


def _twice(colour: Colour, age: float) -> Light:
    """Two blinks with darkness round them, which show even on a lamp that was already lit."""
    return Light(colour) if int(age / 0.15) in (1, 3) else DARK


def _standing(lamps: Lamps, now: float, calm: bool) -> Light:
    # Muting turns the safety phrase off, so it takes turns with whatever else there is to show.
    if lamps.muted and (calm or now % 4 >= 2 or not (lamps.stopped or lamps.timer != "off")):
        return Light("purple")
    if lamps.stopped:
        return Light("red")
    match lamps.timer:
        case "over":
            return Light("red") if calm or now % 1 < 0.5 else DARK
        case "warning":
            return Light("amber")
        case "running":
            return Light("green")
        case "paused":
            return Light("green") if calm or now % 2 < 1 else DARK
    return Light("blue", _GLOW) if lamps.listening else DARK
