"""What each of the GM's tabs is built with: one snapshot, and the making of its buttons and forms."""

from collections.abc import Sequence
from functools import reduce

from companion.engine import view as views
from companion.engine.command import Command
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


class Desk:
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
        self.forms = [panel for panel in view.panels if isinstance(panel, Form) and self.playing]

    def button(self, command: Command, label: str = "", *, lasting: bool = False, note: str = "") -> Json:
        """With no label, it goes by its phrase."""
        plain = " ".join([command.intent.replace("_", " "), *map(str, command.slots.values())])
        label = label or with_capitals(self.game.phrases.phrase_for(command) or plain, self.view)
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
        offer = self.offers.command(
            self.words(form.title), Command(form.intent, form.slots), self.words.blanks(form)
        )
        return blocks.form(offer, draft=form.draft)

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
