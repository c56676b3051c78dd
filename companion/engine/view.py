"""What a game shows, in shapes that the page and the terminal can draw without knowing the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Literal

from companion.engine.command import Command, Slots
from companion.engine.lines import Line

Text = str | Line


class Audience(Enum):
    TABLE = "table"
    GM = "gm"


@dataclass(frozen=True)
class Row:
    label: Text
    value: Text = ""


@dataclass(frozen=True)
class Rows:
    title: Text
    rows: Sequence[Row]


@dataclass(frozen=True)
class Cards:
    """Each is a card's code, or "back", "red" or "black" where no more is known."""

    title: Text
    cards: Sequence[str]
    note: Text = ""
    marked: Sequence[str] = ()


@dataclass(frozen=True)
class Track:
    name: Text
    level: Text
    steps_left: int
    steps: int


@dataclass(frozen=True)
class Bond:
    kind: Literal["friend", "love"]
    owner: Text
    colour: str


@dataclass(frozen=True)
class Figure:
    name: Text
    note: Text = ""
    out: bool = False
    card: str = ""  # as in Cards
    bonds: Sequence[Bond] = ()
    tracks: Sequence[Track] = ()


@dataclass(frozen=True)
class Column:
    title: Text
    colour: str  # red, green, yellow or blue
    figures: Sequence[Figure]


@dataclass(frozen=True)
class Map:
    title: Text
    columns: Sequence[Column]


@dataclass(frozen=True)
class Note:
    """Prose. In the GM's view it may be secret; a handout can be shown full screen to one player."""

    title: Text
    paragraphs: Sequence[Text] = ()
    handout: bool = False
    private_text: str = ""  # the id of a text in the pack that is never read aloud, shown after them
    # A seat lights up and is covered when this changes; with none, when the words do.
    edition: str = ""


@dataclass(frozen=True)
class Choice:
    value: str | int
    label: Text


@dataclass(frozen=True)
class Field:
    slot: str
    label: Text
    choices: Sequence[Choice] = ()  # none: free text
    value: str = ""


@dataclass(frozen=True)
class Form:
    """A command whose slots are filled in on the GM's page: a correction, a name, a memory."""

    title: Text
    intent: str
    fields: Sequence[Field] = ()
    slots: Slots = field(default_factory=dict)
    group: Text = ""  # forms of one group are folded together
    draft: str = ""  # forms with the same one share what has been typed and not yet sent


Panel = Rows | Cards | Map | Note | Form


@dataclass(frozen=True)
class Button:
    label: Text  # says what it will do
    command: Command
    note: Text = ""


@dataclass(frozen=True)
class Buttons:
    title: Text
    buttons: Sequence[Button]


@dataclass(frozen=True)
class Character:
    """Someone to tap, and what can then be done to them."""

    figure: Figure
    colour: str
    buttons: Sequence[Button] = ()
    at_hand: Button | None = None  # wanted so often that it needs no first tap


@dataclass(frozen=True)
class CardCall:
    """A real card is due. The one that is picked fills the command's `card` slot."""

    title: Text
    command: Command
    cards: Sequence[str]


@dataclass(frozen=True)
class Moment:
    """The little that the GM needs now."""

    main: Button | None = None
    cue: Sequence[Text] = ()
    choices: Sequence[Buttons] = ()
    characters: Sequence[Character] = ()
    call: CardCall | None = None
    handouts: Sequence[Note] = ()
    facts: Sequence[Rows] = ()  # those of the view's panels that the game master needs at hand

    def keeping(self, legal: Callable[[Command], bool]) -> "Moment":
        """Without the buttons that would be refused, so that no game states a rule twice."""

        def kept(*buttons: Button | None) -> list[Button]:
            return [button for button in buttons if button and legal(button.command)]

        choices = [replace(group, buttons=kept(*group.buttons)) for group in self.choices]
        characters = [
            replace(each, buttons=kept(*each.buttons), at_hand=next(iter(kept(each.at_hand)), None))
            for each in self.characters
        ]
        return replace(
            self,
            main=next(iter(kept(self.main)), None),
            choices=[group for group in choices if group.buttons],
            characters=characters,
        )


@dataclass(frozen=True)
class View:
    step: Text
    whose_turn: Text = ""
    panels: Sequence[Panel] = ()
    moment: Moment | None = None  # in the GM's view alone
    proper_names: Sequence[Text] = ()  # those that its phrases hold, with their capitals
