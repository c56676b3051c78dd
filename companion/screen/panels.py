"""Puts a game's panels into words, as plain data for the page to draw."""

from companion.engine import cards
from companion.engine.lines import Line
from companion.engine.view import Cards, Figure, Form, Map, Note, Rows, Text
from companion.packs.phrases import capitalised
from companion.packs.replies import Replies
from companion.screen.offers import Json
from companion.session.game import Texts
from companion.session.panels import Blank
from companion.session.snapshot import Snapshot

_ONE_LINE = 30
_UNSEEN = {"back": "a face-down card", "red": "a red card", "black": "a black card"}


class Wording:
    def __init__(self, replies: Replies) -> None:
        self._replies = replies

    def __call__(self, text: Text) -> str:
        """The users' own words keep their case."""
        return self._replies.render(text) if isinstance(text, Line) else text

    def board(self, panel: Rows | Cards | Map | Note) -> Json:
        """Nothing here can reach a private text."""
        title = self(panel.title)
        match panel:
            case Rows():
                rows = [[self(row.label), self(row.value)] for row in panel.rows]
                return {"kind": "rows", "title": title, "rows": rows}
            case Cards():
                drawn = [{**card_face(code), "marked": code in panel.marked} for code in panel.cards]
                return {"kind": "cards", "title": title, "cards": drawn, "note": self(panel.note)}
            case Map():
                columns = [
                    {
                        "title": self(column.title),
                        "colour": column.colour,
                        "figures": [self.figure(figure) for figure in column.figures],
                    }
                    for column in panel.columns
                ]
                return {"kind": "map", "title": title, "columns": columns}
            case Note():
                return {"kind": "note", "title": title, "paragraphs": list(map(self, panel.paragraphs))}

    def private_note(self, note: Note, texts: Texts) -> Json:
        text = texts.private_text(note.private_text).split("\n\n") if note.private_text else []
        return {**self.board(note), "text": text, "handout": note.handout}

    def blanks(self, form: Form) -> list[Blank]:
        return [
            Blank(
                field.slot,
                self(field.label),
                [(choice.value, self(choice.label)) for choice in field.choices],
                field.value,
                lines=4 if len(field.value) > _ONE_LINE else 1,
            )
            for field in form.fields
        ]

    def figure(self, figure: Figure) -> Json:
        return {
            "name": self(figure.name),
            "note": self(figure.note),
            "out": figure.out,
            "card": card_face(figure.card) if figure.card else None,
            "bonds": [{"kind": b.kind, "owner": self(b.owner), "colour": b.colour} for b in figure.bonds],
            "tracks": [
                {"name": self(t.name), "level": self(t.level), "left": t.steps_left, "steps": t.steps}
                for t in figure.tracks
            ],
        }


def card_face(code: str) -> Json:
    if code in cards.DECK:
        return {"face": cards.SUITS[cards.suit(code)], "rank": code[:-1], "name": cards.name(code)}
    return {"face": code, "rank": "", "name": _UNSEEN.get(code, code)}


def with_capitals(phrase: str, snapshot: Snapshot) -> str:
    names = map(snapshot.replies.fill, snapshot.view.proper_names if snapshot.view else ())
    return capitalised(phrase, [*names, *(player.name for player in snapshot.tabletop.order), snapshot.title])
