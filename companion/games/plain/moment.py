"""What the game master's Play tab offers at each step. The rules weed out what is not legal."""

from collections.abc import Iterable, Mapping

from companion.engine.command import Command, Slots
from companion.engine.lines import line
from companion.engine.view import Button, Buttons, Moment
from companion.games.plain.content import Content
from companion.games.plain.state import State, current_step, place_of, value_of
from companion.games.plain.views import handouts


def moment(content: Content, titles: Mapping[str, str], state: State, draws: Iterable[Slots]) -> Moment:
    step = current_step(content, state)
    if step is None:
        return Moment(_main(content, state))
    own = [Button(words, Command("own_phrase", {"phrase": words})) for words in content.phrases]
    own += [
        Button(line("plain.view.do.draw", deck=str(each["deck"])), Command("draw", each)) for each in draws
    ]
    counters = [_counter(name, value_of(content, state, name)) for name in content.counters]
    return Moment(
        _main(content, state), step.notes, [Buttons("", own), *counters], handouts=handouts(step, titles)
    )


def _main(content: Content, state: State) -> Button:
    step, later = current_step(content, state), content.steps[place_of(content, state) + 1 :]
    if state.in_scene:
        return Button(line("plain.view.do.cut"), Command("cut_scene"))
    if step and step.timer and not state.scene_played:
        return Button(line("plain.view.do.start"), Command("start_scene"))
    label = line("plain.view.do.step", step=later[0].title) if later else line("plain.view.do.end")
    return Button(label, Command("next_step"))


def _counter(name: str, value: int) -> Buttons:
    buttons = [
        Button(line(f"plain.view.do.{way}", counter=name), Command(f"{way}_counter", {"counter": name}))
        for way in ("lower", "raise")
    ]
    return Buttons(line("plain.view.counter", counter=name, value=value), buttons)
