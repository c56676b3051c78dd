"""The GM's tabs that follow the game: its moves, its private notes, its history and its corrections."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile

from companion.engine.command import Command
from companion.engine.questions import Asking, Refusal
from companion.engine.view import Form, Map, Note, View
from companion.screen import blocks
from companion.screen.offers import Json, Offers, Values, capital
from companion.screen.panels import Wording
from companion.session.inputs import Adjust, Typed
from companion.session.panels import Blank, Button, Buttons, CommandForm, Control, Place, SettingChoice
from companion.session.snapshot import Private, Snapshot

LONGEST_TYPED = 10_000


class Desk:
    def __init__(self, snapshot: Snapshot, private: Private, offers: Offers, view: View) -> None:
        self._snapshot, self._private, self._game, self._offers = snapshot, private, private.game, offers
        self._history = [entry.label for entry in private.game.play.history()][::-1]
        self._words = Wording(snapshot.replies)
        self._playing = not (snapshot.stopped or snapshot.ended)
        self._forms = [panel for panel in view.panels if isinstance(panel, Form) and self._playing]
        # Phrases are in lower case, as they are listened for.
        columns = (column for panel in view.panels if isinstance(panel, Map) for column in panel.columns)
        names = (self._words(figure.name) for column in columns for figure in column.figures)
        self._names = {name.lower(): name for name in names}

    def play(self) -> list[Json]:
        now, question = self.panels("now"), self._snapshot.question
        first = [*self._question(), *now.pop("Going on", ()), *now.pop("Reading", ())]
        if self._snapshot.stopped:
            return first
        forward, secret, other = self._moves_by_kind()
        moves = self._moves(forward, leading=question is None)
        return [
            *first,
            *(blocks.group("Or instead", moves) if question else moves),
            *(self._form(form) for form in self._forms if not form.group),
            *(block for inner in now.values() for block in inner),
            *blocks.buttons(list(self._taking_back()), look="minor"),
            *blocks.fold("Other moves", self._moves(other)),
            *blocks.fold("Unannounced moves", self._moves(secret)),
            *(block for title, inner in self.panels("more").items() for block in blocks.fold(title, inner)),
            *blocks.fold("Type a command", [self._typing()]),
            *self._ignored(),
        ]

    def panels(self, place: Place) -> dict[str, list[Json]]:
        """The features' controls, by the title of their panel."""
        drawn: dict[str, list[Json]] = {}
        for panel in self._private.panels:
            for control in panel.controls if panel.place == place else ():
                drawn.setdefault(panel.title, []).extend(self.control(control))
        return drawn

    def control(self, control: Control) -> list[Json]:
        match control:
            case Buttons():
                row = [self._panel_button(button) for button in control.buttons]
                return blocks.buttons(row, control.title, "minor" if control.minor else "")
            case CommandForm():
                offer = self._offers.command(control.label, control.command, control.blanks, control.lasting)
                return [blocks.form(offer, control.label)]
            case SettingChoice():
                return [self._setting(control)]

    def _panel_button(self, button: Button) -> Json:
        drawn = self._button(button.command, button.label, button.lasting)
        return {**drawn, "short": button.short} if button.short else drawn

    def _setting(self, setting: SettingChoice) -> Json:
        def adjust(values: Values) -> Json:
            self._offers.send(Adjust(dict.fromkeys(setting.names, values["value"])), lasting=True)
            return {}

        choices = setting.choices
        now = str(reduce(getattr, setting.names[0].split("."), self._snapshot.settings) or choices[0][0])
        shown = choices if any(str(value) == now for value, _ in choices) else [*choices, (now, now)]
        return blocks.setting(
            self._offers.action(setting.label, adjust, [Blank("value", setting.label, shown, now)])
        )

    def notes(self, shown_in_view: Sequence[Note]) -> list[Json]:
        notes = self._notes([*shown_in_view, *self._game_notes(whole_evening=False)])
        if not notes:
            return [blocks.text("There are no private notes for this step.")]

        def whole_evening(_: Values) -> Json:
            return {"sheet": "The whole evening", "blocks": self._notes(self._game_notes(whole_evening=True))}

        return [*notes, *blocks.buttons([self._offers.action("The whole evening’s notes", whole_evening)])]

    def amend(self) -> list[Json]:
        groups: dict[str, list[Json]] = {}
        for form in self._forms:
            if form.group:
                groups.setdefault(self._words(form.group), []).append(self._form(form))
        folds = [block for title, forms in groups.items() for block in blocks.fold(title, forms)]
        return [*blocks.group("Corrections and names", folds), *blocks.group("History", [self._past_moves()])]

    def _question(self) -> list[Json]:
        question = self._snapshot.question
        if question is None:
            return []
        answers = [self._button(answer.said) for answer in question.answers]
        return [blocks.text(self._words(question.line), "asking"), *blocks.buttons(answers, look="compact")]

    def _moves_by_kind(self) -> tuple[list[Command], list[Command], list[Command]]:
        forward: list[Command] = []
        secret: list[Command] = []
        other: list[Command] = []
        question = self._snapshot.question
        for command in self._game.play.offers() if self._playing else ():
            move = self._game.pack.game.moves[command.intent]
            if not (question and question.answer_to(command)):
                (secret if move.secret else forward if move.forward else other).append(command)
        return forward, secret, other

    def _moves(self, commands: Sequence[Command], leading: bool = False) -> list[Json]:
        """The plainest next move comes first. Moves that differ only in a name share a heading."""
        game, state = self._game.pack.game, self._game.play.state
        first = (game.default_move(state) or next(iter(commands), None)) if leading else None
        by_intent: dict[str, list[Command]] = {}
        for command in commands:
            by_intent.setdefault(command.intent, []).append(command)
        alone: list[Json] = []
        families: list[Json] = []
        for family in by_intent.values():
            if len(family) > 1:
                families += _under_one_heading([self._button(command) for command in family])
            elif family[0] == first:
                alone.insert(0, {**self._button(family[0]), "primary": True})
            else:
                alone.append(self._button(family[0]))
        return [*blocks.buttons(alone), *families]

    def _button(self, command: Command, label: str = "", lasting: bool = False) -> Json:
        slots = " ".join(map(str, command.slots.values()))
        label = (
            label or self._game.phrases.phrase_for(command) or f"{command.intent.replace('_', ' ')} {slots}"
        )
        label = re.sub(r"\w+", lambda word: self._names.get(word[0], word[0]), label)
        if question := self._private_question(command):
            return {**self._offers.command(label, command.confirm()), "confirm": question}
        return self._offers.command(label, command, lasting=lasting)

    def _private_question(self, command: Command) -> str:
        """What a secret move asks cannot be asked aloud, so the page asks it."""
        move = self._game.pack.game.moves.get(command.intent)
        try:
            if move and move.secret:
                move.check(self._game.play.state, command)
        except Asking as asking:
            return self._words(asking.question.line)
        except Refusal:
            pass
        return ""

    def _form(self, form: Form) -> Json:
        command = Command(form.intent, form.slots)
        return blocks.form(self._offers.command(self._words(form.title), command, self._words.blanks(form)))

    def _taking_back(self) -> Iterator[Json]:
        if self._playing and self._history:
            yield self._button(Command("undo"), f"Undo: {self._history[-1].rstrip('.')}")
        if self._playing and self._game.play.can_redo:
            yield self._button(Command("redo"))
        if self._snapshot.caption:
            yield self._button(Command("repeat"), lasting=True)

    def _past_moves(self) -> Json:
        if not self._history:
            return blocks.text("No move has been made.")
        kept = Blank("to", "Moves to keep", [(count, "") for count in range(len(self._history))])
        undo = self._offers.command("Undo from a move", Command("undo"), [kept])
        moves = [capital(label.rstrip(".")) for label in self._history]
        return {"kind": "history", "label": undo["label"], "offer": undo["offer"], "moves": moves}

    def _typing(self) -> Json:
        def typed(values: Values) -> Json:
            return self._offers.send(Typed(str(values["words"])))

        blank = Blank("words", "Anything that can be said", longest=LONGEST_TYPED)
        return blocks.form(self._offers.action("Type a command", typed, [blank], lasting=False), "Send")

    def _ignored(self) -> list[Json]:
        if self._private.ignored is None:
            return []
        phrase, why = self._private.ignored
        return blocks.group("Last ignored", [blocks.text(f"“{phrase}”: {why}" if phrase else why)])

    def _game_notes(self, whole_evening: bool) -> Sequence[Note]:
        game, state = self._game.pack.game, self._game.play.state
        return game.notes(state, whole_evening, self._private.seconds_played)

    def _notes(self, notes: Sequence[Note]) -> list[Json]:
        shown = [self._words.private_note(note, self._game.texts) for note in notes]
        return [note for place, note in enumerate(shown) if note not in shown[:place]]


def _under_one_heading(family: list[Json]) -> list[Json]:
    """As "Heroic effort for…" over "Tom" and "Rupert". A screen reader still gets each whole phrase."""
    phrases = [button["label"].split() for button in family]
    columns = zip(*(words[:-1] for words in phrases), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    if not shared:
        return blocks.buttons(family, look="compact")
    short = [
        {**each, "short": capital(" ".join(words[shared:]))}
        for each, words in zip(family, phrases, strict=True)
    ]
    return blocks.buttons(short, " ".join(phrases[0][:shared]) + "…", look="compact")
