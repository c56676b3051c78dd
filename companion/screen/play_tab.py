"""The GM's Play tab: what this moment needs, with the rest one tap further."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, takewhile

from companion.engine import cards
from companion.engine.command import Command
from companion.engine.questions import Question
from companion.engine.view import CardCall, Character, Moment
from companion.screen import blocks, look_up, tools
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Values, capital
from companion.screen.panels import card_face, with_capitals
from companion.session.inputs import Typed
from companion.session.panels import Blank

LONGEST_TYPED = 10_000
_MOST_CHOICES, _CHOICES_BEFORE_THE_FOLD = 20, 12
_LONGEST_IN_A_ROW = 16  # letters in the label of a button that shares its row with many


def main_button(gm_page: GmPage) -> Json | None:
    question, moment = gm_page.snapshot.question, _moment(gm_page)
    if question and len(question.answers) == 1:
        return gm_page.button(question.answers[0].said)
    if not gm_page.game.pack.game.moves:
        return tools.main_button(gm_page)
    return gm_page.move(moment.main) if moment.main else None


def play_tab(gm_page: GmPage) -> list[Json]:
    now, moment = gm_page.panels("now"), _moment(gm_page)
    first = [*_question(gm_page), *now.pop("Going on", ())]
    if gm_page.snapshot.stopped:
        return first
    kit, search = tools.controls(gm_page), look_up.search_box(gm_page)
    toolbox = gm_page.playing and not gm_page.game.pack.game.moves
    session = (
        [gm_page.button(Command("start_session"), "Start a session")]
        if toolbox and not gm_page.game.is_game
        else []
    )
    return [
        *first,
        *_timed_cues(now.pop("Your cue", [])),
        *look_up.answer(gm_page),
        *now.pop("Who reads", ()),
        *now.pop("Reading", ()),
        *now.pop("Timers", ()),
        *([_card_picker(gm_page, moment.call)] if moment.call else []),
        *_choices(gm_page, moment),
        *(gm_page.form(form) for form in gm_page.forms if not form.group),
        *(blocks.panel(gm_page.words.board(each)) for each in moment.facts),
        *_characters(gm_page, moment.characters),
        *(blocks.text(gm_page.words(cue), "cue") for cue in moment.cue),
        *gm_page.notes(moment.handouts),
        *blocks.buttons(session),
        *kit.in_use,
        *(search if toolbox else ()),
        *chain.from_iterable(now.values()),
        *blocks.buttons(list(_taking_back(gm_page)), look="minor"),
        *kit.at_hand,
        *blocks.fold("More", _more(gm_page, moment, [*(() if toolbox else search), *kit.put_away])),
    ]


def _moment(gm_page: GmPage) -> Moment:
    """A question that will not lapse has the floor."""
    moment, question = gm_page.view.moment, gm_page.snapshot.question
    if moment is None or not gm_page.playing:
        return Moment()
    return (
        Moment(cue=moment.cue, characters=moment.characters, facts=moment.facts)
        if question and not question.lapses
        else moment
    )


def _timed_cues(listings: Sequence[Json]) -> list[Json]:
    return [{"kind": "timed_cues", "cues": each["rows"]} for each in listings]


def _question(gm_page: GmPage) -> list[Json]:
    question = gm_page.snapshot.question
    if question is None:
        return []
    answers = [gm_page.button(said) for said in _distinct_answers(question) if len(question.answers) > 1]
    return [blocks.text(gm_page.words(question.line), "asking"), *blocks.buttons(answers, look="compact")]


def _distinct_answers(question: Question) -> Iterator[Command]:
    """One for each outcome. "Next step" is only ever a way to give another answer."""
    outcomes: list[Command | None] = []
    for answer in sorted(question.answers, key=lambda answer: answer.said.intent == "next_step"):
        if answer.then not in outcomes:
            outcomes.append(answer.then)
            yield answer.said


def _choices(gm_page: GmPage, moment: Moment) -> list[Json]:
    """Where they would be a wall of buttons, the first groups are in view and the rest are folded."""
    groups = list(_groups(gm_page, moment))
    counts = list(accumulate(len(group["buttons"]) for group in groups))
    if not counts or counts[-1] <= _MOST_CHOICES:
        return groups
    in_view = max(1, sum(count <= _CHOICES_BEFORE_THE_FOLD for count in counts))
    return [*groups[:in_view], *blocks.fold("Other choices", groups[in_view:])]


def _groups(gm_page: GmPage, moment: Moment) -> Iterator[Json]:
    for group in moment.choices:
        buttons = [gm_page.move(button) for button in group.buttons]
        short = all(len(each["label"]) <= _LONGEST_IN_A_ROW and not each["note"] for each in buttons)
        yield from blocks.buttons(buttons, gm_page.words(group.title), "compact" if short else "")


def _card_picker(gm_page: GmPage, call: CardCall) -> Json:
    card = Blank("card", "Card", [(code, code) for code in call.cards])
    offer = gm_page.offers.command("Call a card", call.command, [card], tell=False)
    deck = [
        {**card_face(code), "code": code, "free": code in call.cards} for code in (*cards.DECK, cards.JOKER)
    ]
    title = gm_page.words(call.title)
    return {
        "kind": "card_picker",
        "title": title,
        "offer": offer["offer"],
        "label": offer["label"],
        "cards": deck,
    }


def _characters(gm_page: GmPage, characters: Sequence[Character]) -> list[Json]:
    def at_hand(character: Character) -> Json | None:
        if character.at_hand is None:
            return None
        button, name = gm_page.move(character.at_hand), gm_page.words(character.figure.name)
        return {**button, "short": button["label"], "label": f"{button['label']}: {name}"}

    drawn = [
        {
            "figure": gm_page.words.figure(each.figure),
            "colour": each.colour,
            "buttons": [gm_page.move(button) for button in each.buttons],
            "at_hand": at_hand(each),
        }
        for each in characters
    ]
    return [{"kind": "characters", "characters": drawn}] if drawn else []


def _taking_back(gm_page: GmPage) -> Iterator[Json]:
    last = next(gm_page.game.play.history(), None)
    if gm_page.playing and last:
        # The move's name would give away what is still to be spoken.
        yield gm_page.button(
            Command("undo"), "Undo" if gm_page.snapshot.untold else f"Undo: {last.label.rstrip('.')}"
        )
    if gm_page.playing and gm_page.game.play.can_redo:
        yield gm_page.button(Command("redo"))


def _more(gm_page: GmPage, moment: Moment, put_away: Sequence[Json]) -> list[Json]:
    shown = [moment.main, *(button for group in moment.choices for button in group.buttons)]
    shown += [button for each in moment.characters for button in (each.at_hand, *each.buttons)]
    taken = [button.command for button in shown if button]
    taken += [Command("next_step")] if moment.main else []  # the main button does it, by a better name
    picked = (
        gm_page.view.moment.call.command.intent if gm_page.view.moment and gm_page.view.moment.call else ""
    )
    offered = gm_page.game.play.offers() if gm_page.playing else ()
    rest = [command for command in offered if command not in taken and command.intent != picked]
    return [
        *blocks.buttons([gm_page.button(Command("repeat"), lasting=True)], look="minor"),
        *blocks.group(
            "Other moves", _moves(gm_page, [each for each in rest if not gm_page.game.is_secret(each)])
        ),
        *blocks.group("Unannounced moves", _moves(gm_page, list(filter(gm_page.game.is_secret, rest)))),
        *(
            block
            for title, inner in sorted(gm_page.panels("more").items())
            for block in blocks.group(title, inner)
        ),
        *blocks.group("For any game", put_away),
        *blocks.group("Type a command", [_typing(gm_page)]),
        *_ignored(gm_page),
    ]


def _moves(gm_page: GmPage, commands: Sequence[Command]) -> list[Json]:
    """Moves that differ only in a name share a heading."""
    by_intent: dict[str, list[Json]] = {}
    for command in commands:
        by_intent.setdefault(command.intent, []).append(gm_page.button(command))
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


def _typing(gm_page: GmPage) -> Json:
    def typed(values: Values) -> Json:
        return gm_page.offers.send(Typed(str(values["words"])))

    blank = Blank("words", "Anything that can be said", longest=LONGEST_TYPED)
    return blocks.form(gm_page.offers.action("Type a command", typed, [blank], lasting=False), "Send")


def _ignored(gm_page: GmPage) -> list[Json]:
    if gm_page.private.ignored is None:
        return []
    phrase, why = gm_page.private.ignored
    return blocks.group(
        "Last ignored",
        [blocks.text(f"“{with_capitals(phrase, gm_page.snapshot)}”: {why}" if phrase else why)],
    )
