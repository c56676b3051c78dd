"""The GM's Play tab: what this moment needs, with the rest one tap further."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, takewhile

from companion.engine import cards
from companion.engine.command import Command
from companion.engine.questions import Question
from companion.engine.view import CardCall, Character, Moment
from companion.screen import blocks, look_up, tools
from companion.screen.desk import Desk
from companion.screen.offers import Json, Values, capital
from companion.screen.panels import card_face, with_capitals
from companion.session.inputs import Typed
from companion.session.panels import Blank

LONGEST_TYPED = 10_000
_MOST_CHOICES, _CHOICES_BEFORE_THE_FOLD = 20, 12
_LONGEST_IN_A_ROW = 16  # letters in the label of a button that shares its row with many


def main_button(desk: Desk) -> Json | None:
    question, moment = desk.snapshot.question, _moment(desk)
    if question and len(question.answers) == 1:
        return desk.button(question.answers[0].said)
    if not desk.game.pack.game.moves:
        return tools.main_button(desk)
    return desk.move(moment.main) if moment.main else None


def play_tab(desk: Desk) -> list[Json]:
    now, moment = desk.panels("now"), _moment(desk)
    first = [*_question(desk), *now.pop("Going on", ())]
    if desk.snapshot.stopped:
        return first
    kit, search = tools.controls(desk), look_up.search_box(desk)
    toolbox = desk.playing and not desk.game.pack.game.moves
    session = (
        [desk.button(Command("start_session"), "Start a session")]
        if toolbox and not desk.game.is_game
        else []
    )
    return [
        *first,
        *_timed_cues(now.pop("Your cue", [])),
        *look_up.answer(desk),
        *now.pop("Who reads", ()),
        *now.pop("Reading", ()),
        *now.pop("Timers", ()),
        *([_card_picker(desk, moment.call)] if moment.call else []),
        *_choices(desk, moment),
        *(desk.form(form) for form in desk.forms if not form.group),
        *(blocks.panel(desk.words.board(each)) for each in moment.facts),
        *_characters(desk, moment.characters),
        *(blocks.text(desk.words(cue), "cue") for cue in moment.cue),
        *desk.notes(moment.handouts),
        *blocks.buttons(session),
        *kit.in_use,
        *(search if toolbox else ()),
        *chain.from_iterable(now.values()),
        *blocks.buttons(list(_taking_back(desk)), look="minor"),
        *kit.at_hand,
        *blocks.fold("More", _more(desk, moment, [*(() if toolbox else search), *kit.put_away])),
    ]


def _moment(desk: Desk) -> Moment:
    """A question that will not lapse has the floor."""
    moment, question = desk.view.moment, desk.snapshot.question
    if moment is None or not desk.playing:
        return Moment()
    return (
        Moment(cue=moment.cue, characters=moment.characters, facts=moment.facts)
        if question and not question.lapses
        else moment
    )


def _timed_cues(listings: Sequence[Json]) -> list[Json]:
    return [{"kind": "timed_cues", "cues": each["rows"]} for each in listings]


def _question(desk: Desk) -> list[Json]:
    question = desk.snapshot.question
    if question is None:
        return []
    answers = [desk.button(said) for said in _distinct_answers(question) if len(question.answers) > 1]
    return [blocks.text(desk.words(question.line), "asking"), *blocks.buttons(answers, look="compact")]


def _distinct_answers(question: Question) -> Iterator[Command]:
    """One for each outcome. "Next step" is only ever a way to give another answer."""
    outcomes: list[Command | None] = []
    for answer in sorted(question.answers, key=lambda answer: answer.said.intent == "next_step"):
        if answer.then not in outcomes:
            outcomes.append(answer.then)
            yield answer.said


def _choices(desk: Desk, moment: Moment) -> list[Json]:
    """Where they would be a wall of buttons, the first groups are in view and the rest are folded."""
    groups = list(_groups(desk, moment))
    counts = list(accumulate(len(group["buttons"]) for group in groups))
    if not counts or counts[-1] <= _MOST_CHOICES:
        return groups
    in_view = max(1, sum(count <= _CHOICES_BEFORE_THE_FOLD for count in counts))
    return [*groups[:in_view], *blocks.fold("Other choices", groups[in_view:])]


def _groups(desk: Desk, moment: Moment) -> Iterator[Json]:
    for group in moment.choices:
        buttons = [desk.move(button) for button in group.buttons]
        short = all(len(each["label"]) <= _LONGEST_IN_A_ROW and not each["note"] for each in buttons)
        yield from blocks.buttons(buttons, desk.words(group.title), "compact" if short else "")


def _card_picker(desk: Desk, call: CardCall) -> Json:
    card = Blank("card", "Card", [(code, code) for code in call.cards])
    offer = desk.offers.command("Call a card", call.command, [card], tell=False)
    deck = [
        {**card_face(code), "code": code, "free": code in call.cards} for code in (*cards.DECK, cards.JOKER)
    ]
    title = desk.words(call.title)
    return {
        "kind": "card_picker",
        "title": title,
        "offer": offer["offer"],
        "label": offer["label"],
        "cards": deck,
    }


def _characters(desk: Desk, characters: Sequence[Character]) -> list[Json]:
    def at_hand(character: Character) -> Json | None:
        if character.at_hand is None:
            return None
        button, name = desk.move(character.at_hand), desk.words(character.figure.name)
        return {**button, "short": button["label"], "label": f"{button['label']}: {name}"}

    drawn = [
        {
            "figure": desk.words.figure(each.figure),
            "colour": each.colour,
            "buttons": [desk.move(button) for button in each.buttons],
            "at_hand": at_hand(each),
        }
        for each in characters
    ]
    return [{"kind": "characters", "characters": drawn}] if drawn else []


def _taking_back(desk: Desk) -> Iterator[Json]:
    last = next(desk.game.play.history(), None)
    if desk.playing and last:
        # The move's name would give away what is still to be spoken.
        yield desk.button(
            Command("undo"), "Undo" if desk.snapshot.untold else f"Undo: {last.label.rstrip('.')}"
        )
    if desk.playing and desk.game.play.can_redo:
        yield desk.button(Command("redo"))


def _more(desk: Desk, moment: Moment, put_away: Sequence[Json]) -> list[Json]:
    shown = [moment.main, *(button for group in moment.choices for button in group.buttons)]
    shown += [button for each in moment.characters for button in (each.at_hand, *each.buttons)]
    taken = [button.command for button in shown if button]
    taken += [Command("next_step")] if moment.main else []  # the main button does it, by a better name
    picked = desk.view.moment.call.command.intent if desk.view.moment and desk.view.moment.call else ""
    offered = desk.game.play.offers() if desk.playing else ()
    rest = [command for command in offered if command not in taken and command.intent != picked]
    return [
        *blocks.buttons([desk.button(Command("repeat"), lasting=True)], look="minor"),
        *blocks.group("Other moves", _moves(desk, [each for each in rest if not desk.game.is_secret(each)])),
        *blocks.group("Unannounced moves", _moves(desk, list(filter(desk.game.is_secret, rest)))),
        *(
            block
            for title, inner in sorted(desk.panels("more").items())
            for block in blocks.group(title, inner)
        ),
        *blocks.group("For any game", put_away),
        *blocks.group("Type a command", [_typing(desk)]),
        *_ignored(desk),
    ]


def _moves(desk: Desk, commands: Sequence[Command]) -> list[Json]:
    """Moves that differ only in a name share a heading."""
    by_intent: dict[str, list[Json]] = {}
    for command in commands:
        by_intent.setdefault(command.intent, []).append(desk.button(command))
    alone = [family[0] for family in by_intent.values() if len(family) == 1]
    families = (_under_one_heading(family) for family in by_intent.values() if len(family) > 1)
    return [*blocks.buttons(alone), *chain.from_iterable(families)]


def _under_one_heading(family: list[Json]) -> list[Json]:
    """As "Turn the column for…" over "Tom" and "Rupert". A screen reader still gets each whole phrase."""
    phrases = [button["label"].split() for button in family]
    columns = zip(*(words[:-1] for words in phrases), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    while shared and phrases[0][shared - 1].lower() in ("a", "an", "the"):  # it belongs with its noun
        shared -= 1
    if not shared:
        return blocks.buttons(family, look="compact")
    short = [
        {**each, "short": capital(" ".join(words[shared:]))}
        for each, words in zip(family, phrases, strict=True)
    ]
    return blocks.buttons(short, " ".join(phrases[0][:shared]) + "…", look="compact")


def _typing(desk: Desk) -> Json:
    def typed(values: Values) -> Json:
        return desk.offers.send(Typed(str(values["words"])))

    blank = Blank("words", "Anything that can be said", longest=LONGEST_TYPED)
    return blocks.form(desk.offers.action("Type a command", typed, [blank], lasting=False), "Send")


def _ignored(desk: Desk) -> list[Json]:
    if desk.private.ignored is None:
        return []
    phrase, why = desk.private.ignored
    return blocks.group(
        "Last ignored", [blocks.text(f"“{with_capitals(phrase, desk.snapshot)}”: {why}" if phrase else why)]
    )
