"""Timers and lengths of time, as they are spoken."""

from companion.engine.lines import Line, line
from companion.engine.timers import Timer, Timers
from companion.tools.lengths import length


def timer_name(timer: Timer, among: Timers) -> Line:
    if timer.name:
        return line("named_timer", name=timer.name)
    return line("only_timer") if len(among.active) < 2 else line("timer_for", length=length(timer.seconds))


def time_left(timer: Timer, among: Timers, now: float) -> Line:
    left, name = timer.left(now), timer_name(timer, among)
    if left <= 0:
        return line("timer_over" if left <= -1 else "timer_up", timer=name, length=length(-left))
    if not (timer.running or timer.waiting):
        return line("timer_paused_left", timer=name, length=length(left))
    return line("time_left" if len(among.active) == 1 else "timer_left", timer=name, length=length(left))
