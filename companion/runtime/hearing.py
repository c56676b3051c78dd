"""Between the session and a listener."""

from collections.abc import Callable, Iterable

from companion.listen import events
from companion.runtime.loop import Adapter
from companion.session.effects import Effect, Expected
from companion.session.game import STOP
from companion.session.inputs import Dictated, Heard, Input, Origin


def as_inputs(results: Iterable[events.Result]) -> list[Input]:
    """A stop goes first, so that nothing heard with it can delay it."""
    inputs = [_as_input(result) for result in results]
    return sorted(inputs, key=lambda each: not (isinstance(each, Heard) and each.command == STOP))


def _as_input(result: events.Result) -> Input:
    if isinstance(result, events.Dictated):
        return Dictated(result.text)
    origin = Origin.ADDRESSED if result.addressed else Origin.BARE
    if isinstance(result, events.Puzzled):
        return Heard(None, result.text, result.serial or None, origin=origin)
    return Heard(result.command, serial=result.serial, rivals=result.rivals, origin=origin)


class Expecting(Adapter):
    """Tells a listener what to listen for."""

    def __init__(self, expect: Callable[[events.Expectation], None]) -> None:
        self._expect = expect

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Expected):
            self._expect(events.Expectation(**vars(effect)))
