"""What each of the GM's tabs is built with: one snapshot, and the making of its buttons and forms."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import product
from math import prod
from typing import Any

from companion.engine import view as views
from companion.engine.command import Command
from companion.engine.play import Play
from companion.engine.questions import Asking, Refusal
from companion.engine.view import Form, Note, View
from companion.screen import blocks
from companion.screen.offers import Json, Offers, Values
from companion.screen.panels import Wording, with_capitals
from companion.screen.seating import Seating, SeatingPlan
from companion.screen.surroundings import Surroundings
from companion.session.inputs import Adjust
from companion.session.panels import (
    Blank,
    Button,
    Buttons,
    CommandForm,
    Control,
    Listing,
    Place,
    SettingChoice,
    TimerButtons,
)
from companion.session.snapshot import Private, Snapshot
from companion.session.wording import as_said

_Choosing = tuple[str | int, ...]  # a value for each of a form's fields


@lru_cache(32)  # the forms of one move: the page is drawn again at every caption
def _accepted_choices(
    play: Play[Any],
    intent: str,
    slots: tuple[tuple[str, Any], ...],
    choices: tuple[tuple[str, _Choosing], ...],
) -> list[_Choosing]:
    names = [name for name, _ in choices]
    return [
        chosen
        for chosen in product(*(values for _, values in choices))
        if play.allows(Command(intent, dict([*slots, *zip(names, chosen, strict=True)])))
    ]


class GmPage:
    def __init__(
        self,
        snapshot: Snapshot,
        private: Private,
        view: View,
        offers: Offers,
        surroundings: Surroundings,
        seating: Seating,
        plan: SeatingPlan,
    ) -> None:
        self.seating, self.plan = seating, plan
        self.snapshot, self.private, self.game, self.view = snapshot, private, private.game, view
        self.offers, self.surroundings, self.words = offers, surroundings, Wording(snapshot.replies)
        self.playing = not (snapshot.stopped or snapshot.ended)
        forms = (panel for panel in view.panels if isinstance(panel, Form) and self.playing)
        self.forms = [form for form in forms if self._accepted(form) != []]

    def button(self, command: Command, label: str = "", *, lasting: bool = False, note: str = "") -> Json:
        """With no label, it goes by its phrase."""
        plain = command.intent.replace("_", " ")
        label = label or with_capitals(as_said(command, self.game.phrases) or plain, self.snapshot)
        if question := self._private_question(command):
            return {**self.offers.command(label, command.confirm(), note=note), "confirm": question}
        return self.offers.command(label, command, lasting=lasting, note=note)

    def move(self, button: views.Button) -> Json:
        return self.button(button.command, self.words(button.label), note=self.words(button.note))

    def _private_question(self, command: Command) -> str:
        """What a secret move asks cannot be asked aloud, so the page asks it."""
        try:
            if self.game.is_secret(command):
                self.game.pack.game.moves[command.intent].check(self.game.play.state, command)
        except Asking as asking:
            return self.words(asking.question.line)
        except Refusal:
            pass
        return ""

    def form(self, form: Form) -> Json:
        """It offers only what the rules accept, and tells the page which choices go together."""
        blanks, accepted, more = self.words.blanks(form), self._accepted(form), {}
        if accepted:
            blanks = [
                replace(blank, choices=[each for each in blank.choices if each[0] in values])
                for blank, values in zip(blanks, zip(*accepted, strict=True), strict=True)
            ]
            if len(accepted) < prod(len(blank.choices) for blank in blanks):
                more["accepted"] = accepted
        offer = self.offers.command(self.words(form.title), Command(form.intent, form.slots), blanks)
        return {**blocks.form(offer, draft=form.draft), **more}

    def _accepted(self, form: Form) -> list[_Choosing] | None:
        """None unless it is a move of the game in which nothing is typed, and nothing chosen already."""
        choices = {each.slot: tuple(choice.value for choice in each.choices) for each in form.fields}
        blank = all(each.choices and each.value not in choices[each.slot] for each in form.fields)
        if not blank or form.intent not in self.game.pack.game.moves:
            return None
        return _accepted_choices(
            self.game.play, form.intent, tuple(form.slots.items()), tuple(choices.items())
        )

    def notes(self, notes: Sequence[Note]) -> list[Json]:
        shown = [self.words.private_note(note, self.game.texts) for note in notes]
        return [note for place, note in enumerate(shown) if note not in shown[:place]]

    def panels(self, place: Place) -> dict[str, list[Json]]:
        """The features' controls, by the title of their panel."""
        drawn: dict[str, list[Json]] = {}
        for panel in self.private.panels:
            for control in panel.controls if panel.place == place else ():
                drawn.setdefault(panel.title, []).extend(self.control(control))
        return drawn

    def control(self, control: Control) -> list[Json]:
        match control:
            case Buttons():
                return blocks.buttons(
                    self._row(control.buttons), control.title, "minor" if control.minor else ""
                )
            case TimerButtons():
                row = self._row(control.buttons)
                return [{"kind": "timer", "id": str(control.timer), "title": control.title, "buttons": row}]
            case Listing():
                rows = [blocks.row(each.title, each.detail, self._row(each.buttons)) for each in control.rows]
                return blocks.listing(rows)
            case CommandForm():
                offer = self.offers.command(control.label, control.command, control.blanks, control.lasting)
                return [blocks.form(offer, control.label)]
            case SettingChoice():
                return [self._setting(control)]

    def _row(self, buttons: Sequence[Button]) -> list[Json]:
        return [
            {
                "short": each.short,
                "confirm": each.confirm,
                **self.button(each.command, each.label, lasting=each.lasting),
            }
            for each in buttons
        ]

    def _setting(self, setting: SettingChoice) -> Json:
        def adjust(values: Values) -> Json:
            self.offers.send(Adjust(dict.fromkeys(setting.names, values["value"])), lasting=True)
            return {}

        choices = setting.choices
        now = str(reduce(getattr, setting.names[0].split("."), self.snapshot.settings) or choices[0][0])
        shown = choices if any(str(value) == now for value, _ in choices) else [*choices, (now, now)]
        return blocks.setting(
            self.offers.action(setting.label, adjust, [Blank("value", setting.label, shown, now)])
        )
