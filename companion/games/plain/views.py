"""What a plain game shows: counters and cards for the table, notes and roles for those who may see them."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from companion.engine.lines import line
from companion.engine.response import Event
from companion.engine.view import Audience, Choice, Field, Form, Note, Panel, Row, Rows, Text, View
from companion.games.plain import roles
from companion.games.plain.acting import RESULT_SHOWN
from companion.games.plain.content import Content, Cue, Step
from companion.games.plain.decks import Pile, card_shown
from companion.games.plain.state import State, current_step, place_of, words_for
from companion.games.plain.words import Words

_CARDS_SHOWN = 8


class Views:
    def __init__(self, content: Content, words: Words, titles: Mapping[str, str]) -> None:
        self._content, self._words, self._titles = content, words, titles

    def view(self, state: State, audience: Audience, untold: Collection[str]) -> View:
        content, step = self._content, current_step(self._content, state)
        panels = list(self._for_the_table(state, step, untold))
        if audience is Audience.GM:
            panels += [*roles.for_game_master(state), *self.notes(state, False), *self._forms(state)]
        return View(
            step.title if step else line("plain.view.over") if state.over else content.title, "", panels
        )

    def _for_the_table(self, state: State, step: Step | None, untold: Collection[str]) -> Iterator[Panel]:
        content = self._content
        if step:
            words = words_for(content, state, step)
            if words := self._words.shown(state.said if self._words.has_gaps(words) else words):
                yield Note(step.title, (words,))
        if state.result and RESULT_SHOWN not in untold:
            yield Note(line("plain.view.result"), (state.result,))
        for name, deck in content.decks.items():
            title = line("plain.view.deck", deck=name, count=Pile(name, deck, state).left)
            drawn = enumerate(state.drawn.get(name, []), 1)
            told = [card for place, card in drawn if card_shown(name, place) not in untold]
            yield Rows(title, [Row(self._words.shown(card)) for card in told[::-1][:_CARDS_SHOWN]])

    def notes(self, state: State, whole_evening: bool) -> list[Note]:
        steps = self._content.steps
        here = len(steps) if state.over else place_of(self._content, state)
        shown: list[Note] = []
        for place, step in enumerate(steps):
            if whole_evening or place in (here, here + 1):
                is_next = place > here and not whole_evening
                title = line("plain.view.next", step=step.title) if is_next else step.title
                paragraphs = [*step.notes, *map(self._cue, step.cues)] or [line("plain.view.no_notes")]
                shown += [Note(title, tuple(paragraphs)), *handouts(step, self._titles)]
        return shown

    def _cue(self, cue: Cue) -> Text:
        heard = [f"“{self._words.shown(cue.say)}”"] * bool(cue.say) + ["(bell)"] * cue.bell
        heard += [
            f"({name})"
            for name in (*map(self._titles.get, cue.read), *cue.draw, *cue.change, cue.sound)
            if name
        ]
        minutes, seconds = divmod(round(cue.at), 60)
        return line("plain.view.cue", time=f"{minutes}:{seconds:02}", text=" ".join([*heard, *cue.notes]))

    def _asking_for_names(self, state: State) -> Iterator[Form]:
        """Until the roles can be dealt, or there is someone to keep counters for."""
        content, count = self._content, len(state.players)
        if content.roles and not (state.roles or state.over or roles.cast_for(content, count)):
            key = "plain.view.other_number" if count else "plain.view.names_for_roles"
            title = line(key, numbers=roles.numbers_of_players(content), count=count)
        elif content.player_counters and not (count or state.over):
            title = line("plain.view.names")
        else:
            return
        yield Form(title, "add_players", [Field("names", line("plain.view.names_field"))])

    def _forms(self, state: State) -> Iterator[Form]:
        content, group = self._content, line("plain.view.corrections")
        yield from self._asking_for_names(state)
        steps = [Choice(step.id, step.title) for step in content.steps]
        yield Form(
            line("plain.view.go_to"),
            "go_to_step",
            [Field("step", line("plain.view.step"), steps)],
            group=group,
        )
        if state.over:
            return
        if state.roles:
            yield Form(line("plain.view.do.deal"), "deal_roles", group=group)

    def chronicle(self, events: Sequence[Event]) -> list[Note]:
        struck = [event.data for event in events if event.kind == "struck"]
        chapters: list[tuple[str, list[Text]]] = [(self._content.title, [])]
        for event in events:
            data, happened = event.data, chapters[-1][1]
            if event.kind == "step":
                chapters.append((data["step"], []))
            elif event.kind == "drawn" and data not in struck:
                happened.append(
                    line("plain.story.drawn", deck=data["deck"], card=self._words.shown(data["card"]))
                )
            elif event.kind == "dealt":
                happened += [
                    line("plain.story.dealt", name=name, role=role) for name, role in data["roles"].items()
                ]
            elif event.kind in ("counted", "player_counted", "phrase", "result"):
                happened.append(line(f"plain.story.{event.kind}", **data))
        return [
            Note(title, happened) for place, (title, happened) in enumerate(chapters) if place or happened
        ]


def handouts(step: Step, titles: Mapping[str, str]) -> list[Note]:
    return [Note(titles[text_id], handout=True, private_text=text_id) for text_id in step.handout]
