"""A creature's conditions and reminders, on its sheet in the fight's list."""

from companion.engine.command import Command
from companion.engine.tabletop import Tabletop
from companion.screen import blocks
from companion.screen.offers import Json, Offers
from companion.session.panels import Blank
from companion.tools.conditions.moves import LONGEST_REMINDER
from companion.tools.conditions.state import CONDITIONS, REMINDERS, Condition, places, rounds_left
from companion.tools.counters.panel import LONGEST_NUMBER, WHO_SEES, form
from companion.tools.slots import LONGEST_NAME, find_player


def label(tabletop: Tabletop, condition: Condition) -> str:
    rounds = max(1, rounds_left(tabletop, condition, places(tabletop))) if condition.last_round else 0
    more = [f"{rounds} round{'s' * (rounds > 1)}"] * bool(rounds) + ["hidden"] * condition.hidden
    return f"{condition.name} ({', '.join(more)})" if more else condition.name


def on_sheet(offers: Offers, tabletop: Tabletop, owner: str) -> list[Json]:
    """A condition that another creature has is one tap away."""

    def button(words: str, intent: str, **slots: str | int) -> Json:
        return offers.command(words, Command(intent, slots), lasting=True)

    theirs = CONDITIONS.of(tabletop, owner)
    others = {each.name for each in CONDITIONS.on(tabletop.public()).values()} - {
        each.name for each in theirs
    }
    ending = [
        *(button(f"No longer {each.name}", "remove_condition", id=each.id) for each in theirs),
        *(
            button(f"Reveal {each.name}", "hide_counter", owner=owner, name=each.name)
            for each in theirs
            if each.hidden
        ),
        *(
            button(f"Forget: {each.text}", "remove_reminder", id=each.id)
            for each in REMINDERS.of(tabletop, owner)
        ),
    ]
    name = Blank("name", "Condition, such as prone", longest=LONGEST_NAME)
    rounds = Blank("rounds", "Rounds. Empty until it is removed", longest=LONGEST_NUMBER)
    text = Blank("text", "To be said as their turn begins", longest=LONGEST_REMINDER)
    adding = [
        *blocks.buttons(
            [button(each, "add_condition", owner=owner, name=each) for each in sorted(others)], look="compact"
        ),
        form(offers, "Add the condition", Command("add_condition", {"owner": owner}), name, rounds, WHO_SEES),
    ]
    reminding = [form(offers, "Remind me", Command("remind", {"owner": owner}), text, WHO_SEES)]
    return [
        *blocks.buttons(ending, look="compact"),
        *blocks.fold("A new condition", adding),
        *blocks.fold("A reminder", reminding if find_player(tabletop, owner) else []),
    ]
