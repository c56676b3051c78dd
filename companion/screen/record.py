"""The GM's Notes and Amend tabs: the private notes, the evening's record, the corrections and the history."""

from collections.abc import Sequence

from companion.engine.command import Command
from companion.engine.view import Audience, Note
from companion.screen import blocks
from companion.screen.desk import Desk
from companion.screen.offers import Json, Values, capital
from companion.session import papers, story
from companion.session.panels import Blank


def game_notes(desk: Desk) -> list[Json]:
    if not desk.game.pack.game.moves:
        return []

    def notes(whole_evening: bool) -> Sequence[Note]:
        return desk.game.pack.game.notes(desk.game.play.state, whole_evening, desk.private.seconds_played)

    def whole_evening(_: Values) -> Json:
        return {"sheet": "The whole evening", "blocks": desk.notes(notes(whole_evening=True))}

    return [
        *(
            desk.notes(notes(whole_evening=False))
            or [blocks.text("There are no private notes for this step.")]
        ),
        *blocks.buttons([desk.offers.action("The whole evening’s notes", whole_evening)]),
    ]


def record(desk: Desk) -> list[Json]:
    records = [
        _record(desk, "The record for everyone", Audience.TABLE),
        _record(desk, "The record with secrets", Audience.GM),
    ]
    return blocks.group("The evening so far", blocks.buttons(records)) if desk.game.is_game else []


def _record(desk: Desk, label: str, audience: Audience) -> Json:
    def read(_: Values) -> Json:
        game = desk.game
        told = game.pack.game.chronicle(game.play.state, game.play.events(audience), audience)
        sections = [*told, *story.record(game, audience)]
        name = f"{game.pack.id}-{game.number}{'-with-secrets' * (audience is Audience.GM)}.md"
        return {
            "sheet": label,
            "blocks": [desk.words.private_note(note, game.texts) for note in sections]
            or [blocks.text("Nothing has happened yet.")],
            "file": {"name": name, "text": papers.chronicle(game, audience)},
        }

    return desk.offers.action(label, read)


def amend_tab(desk: Desk) -> list[Json]:
    if not (desk.game.is_game or desk.game.play.moves):
        return []
    groups: dict[str, list[Json]] = {}
    for form in desk.forms:
        if form.group:
            groups.setdefault(desk.words(form.group), []).append(desk.form(form))
    folds = [block for title, forms in groups.items() for block in blocks.fold(title, forms)]
    return [*blocks.group("Corrections and names", folds), *blocks.group("History", [_history(desk)])]


def _history(desk: Desk) -> Json:
    moves = [capital(entry.label.rstrip(".")) for entry in desk.game.play.history()][::-1]
    if not moves:
        return blocks.text("No move has been made.")
    kept = Blank("to", "Moves to keep", [(count, "") for count in range(len(moves))])
    undo = desk.offers.command("Undo from a move", Command("undo"), [kept])
    return {"kind": "history", "label": undo["label"], "offer": undo["offer"], "moves": moves}
