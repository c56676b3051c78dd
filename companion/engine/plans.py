"""What a game wants done with nobody asking: at a time in its scene, or once the companion falls silent."""

from dataclasses import dataclass

from companion.engine.command import Command


@dataclass(frozen=True)
class Plan:
    key: str  # it is carried out once for as long as the status holds a plan with this key
    command: Command
    at: float | None = None  # seconds into the scene's timer
    at_end: bool = False  # of that timer, however much time is added. With neither: when speech has ended.
    note: str = ""  # shown from then on to the game master alone
