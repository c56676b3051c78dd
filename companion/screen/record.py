"""The GM's Notes and Amend tabs: the private notes, the evening's record, the corrections and the history."""

from collections.abc import Iterator, Sequence

from companion.engine.command import Command
from companion.engine.view import Audience, Form, Note
from companion.screen import blocks
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Values, capital
from companion.session import printouts, story
from companion.session.game import OpenGame
from companion.session.panels import Blank
from companion.tools.conditions.state import REMINDERS
from companion.tools.counters.state import COUNTERS
from companion.tools.encounters.state import FOES
from companion.tools.notes.state import NOTES

_LONGEST_QUOTE = 60
_MOST_NAMED = 30


def game_notes(gm_page: GmPage) -> list[Json]:
    if not gm_page.game.pack.game.moves:
        return []

    def notes(whole_evening: bool) -> Sequence[Note]:
        return gm_page.game.pack.game.notes(
            gm_page.game.play.state, whole_evening, gm_page.private.seconds_played
        )

    def whole_evening(_: Values) -> Json:
        return {"sheet": "The whole evening", "blocks": gm_page.notes(notes(whole_evening=True))}

    return [
        *(
            gm_page.notes(notes(whole_evening=False))
            or [blocks.text("There are no private notes for this step.")]
        ),
        *blocks.buttons([gm_page.offers.action("The whole evening’s notes", whole_evening)]),
    ]


def record(gm_page: GmPage) -> list[Json]:
    records = [
        _record(gm_page, "The record for everyone", Audience.TABLE),
        _record(gm_page, "The record with secrets", Audience.GM),
    ]
    return blocks.group("The evening so far", blocks.buttons(records)) if gm_page.game.is_game else []


def _record(gm_page: GmPage, label: str, audience: Audience) -> Json:
    def read(_: Values) -> Json:
        game = gm_page.game
        told = game.pack.game.chronicle(game.play.state, game.play.events(audience), audience)
        sections = [*told, *story.record(game, audience)]
        name = f"{game.pack.id}-{game.number}{'-with-secrets' * (audience is Audience.GM)}.md"
        return {
            "sheet": label,
            "blocks": [gm_page.words.private_note(note, game.texts) for note in sections]
            or [blocks.text("Nothing has happened yet.")],
            "file": {"name": name, "text": printouts.chronicle(game, audience)},
        }

    return gm_page.offers.action(label, read)


def amend_tab(gm_page: GmPage) -> list[Json]:
    if not (gm_page.game.is_game or gm_page.game.play.moves):
        return []
    groups: dict[str, list[Json]] = {}
    for form in gm_page.forms:
        if form.group:
            groups.setdefault(gm_page.words(form.group), []).append(gm_page.form(form))
    folds = [block for title, forms in groups.items() for block in blocks.fold(title, forms)]
    return [*blocks.group("Corrections and names", folds), *blocks.group("History", [_history(gm_page)])]


def _history(gm_page: GmPage) -> Json:
    moves = [capital(entry.label.rstrip(".")) for entry in gm_page.game.play.history()][::-1]
    if not moves:
        return blocks.text("No move has been made.")

    def question(values: Values) -> str:
        later = len(moves) - int(values["to"]) - 1
        others = f" and the {later} moves after it" if later > 1 else " and the move after it" * later
        earlier, _ = gm_page.game.after(lambda play: play.undo(later + 1))
        things = list(_lost_by_going_back(gm_page, earlier))
        rest = [f"and {len(things) - _MOST_NAMED} more"] * (len(things) > _MOST_NAMED)
        lost = "; ".join([*things[:_MOST_NAMED], *rest])
        return f"Undo “{moves[int(values['to'])]}”{others}?" + f" That takes back {lost}." * bool(lost)

    kept = Blank("to", "Moves to keep", [(count, "") for count in range(len(moves))])
    undo = gm_page.offers.command("Undo from a move", Command("undo"), [kept], doubt=question)
    return {"kind": "history", "label": undo["label"], "offer": undo["offer"], "moves": moves}


def _lost_by_going_back(gm_page: GmPage, earlier: OpenGame) -> Iterator[str]:
    """What was written or made since, which the moves' names do not show."""
    now, then = gm_page.game.play.tabletop, earlier.play.tabletop
    for key, note in NOTES.on(now).items():
        if (old := NOTES.on(then).get(key)) != note:
            change = (
                "" if old is None else "the hiding of " if note.private > old.private else "the change to "
            )
            yield f"{change}the note {_quoted(note.text)}"
    words_then = _written(earlier).values()
    for title, words in _written(gm_page.game).items():
        if words and words not in words_then:
            yield f"{_quoted(words)} ({title})"
    for reminder in REMINDERS.on(now).values():
        if REMINDERS.on(then).get(reminder.id) != reminder:
            yield f"the reminder {_quoted(reminder.text)}"
    prepared = (foe.encounter for key, foe in FOES.on(now).items() if FOES.on(then).get(key) != foe)
    yield from (f"monsters of the encounter {_quoted(name)}" for name in dict.fromkeys(prepared))
    for key, counter in COUNTERS.on(now).items():
        if (was := COUNTERS.on(then).get(key)) is None or counter.hidden > was.hidden:
            kind = "clock" if counter.clock else "counter"
            name = f"{counter.owner}’s {counter.name}" if counter.owner else counter.name
            yield f"{'the hiding of ' * bool(was)}the {kind} {_quoted(name)}"


def _written(game: OpenGame) -> dict[str, str]:
    """The game's own texts that can be amended, such as a memory, by their titles."""
    panels = game.pack.game.view(game.play.state, Audience.GM).panels
    forms = (panel for panel in panels if isinstance(panel, Form) and panel.group)
    return {
        game.words(form.title): each.value for form in forms for each in form.fields if each.slot == "text"
    }


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return f"“{words[:_LONGEST_QUOTE]}{'…' * (len(words) > _LONGEST_QUOTE)}”"
