"""Adding monsters on the game master's page: at once, or to an encounter that is still to come."""

from collections.abc import Sequence
from functools import partial

from companion.engine.command import Command
from companion.screen import blocks
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json, Offers
from companion.screen.tools import Controls, ToolPanel
from companion.session.panels import Blank
from companion.tools.counters.panel import LONGEST_NUMBER, WHO_SEES, form
from companion.tools.encounters.moves import encounters, summary
from companion.tools.encounters.state import Foe
from companion.tools.slots import LONGEST_NAME

_MONSTERS = (
    Blank("name", "Monster, such as goblin", longest=LONGEST_NAME),
    Blank("count", "Number of them", value="1", longest=LONGEST_NUMBER),
    Blank("value", "Hit points, such as 7 or 2d6", longest=LONGEST_NUMBER),
    Blank("armour", "Armour class, if you like", longest=LONGEST_NUMBER),
    Blank("initiative", "Initiative, if it is known", longest=LONGEST_NUMBER),
)


def _row(offers: Offers, title: str, foes: Sequence[Foe]) -> Json:
    start = offers.command(f"Start {title}", Command("start_encounter", {"name": title}), lasting=True)
    edit = offers.sheet(f"Edit {title}", title, partial(_sheet, title, foes))
    return blocks.row(title, summary(foes), [{**start, "short": "Start"}, {**edit, "short": "Edit"}])


def _sheet(title: str, foes: Sequence[Foe], offers: Offers) -> list[Json]:
    def row(foe: Foe) -> Json:
        numbers = {"hit points": foe.value, "armour class": foe.armour, "initiative": foe.initiative}
        remove = offers.command(
            f"Remove {foe.name}", Command("remove_encounter", {"id": foe.id}), lasting=True
        )
        detail = ", ".join(f"{name} {number}" for name, number in numbers.items() if number)
        return blocks.row(summary([foe]), detail, [{**remove, "short": "Remove"}])

    others = {
        "Start it unseen": Command("start_encounter", {"name": title, "secret": 1}),
        "Remove the encounter": Command("remove_encounter", {"name": title}),
    }
    return [
        *blocks.listing(list(map(row, foes))),
        form(offers, "Add to the encounter", Command("prepare_encounter", {"encounter": title}), *_MONSTERS),
        *blocks.buttons([offers.command(*each, lasting=True) for each in others.items()], look="minor"),
    ]


def _play(gm_page: GmPage) -> Controls:
    offers, title = gm_page.offers, Blank("encounter", "The encounter’s name", longest=LONGEST_NAME)
    adding = form(offers, "Add to the fight", Command("add_creatures", {"quiet": 1}), *_MONSTERS, WHO_SEES)
    fold = blocks.fold(
        "Monsters and encounters",
        [
            *blocks.listing([_row(offers, *each) for each in encounters(gm_page.private.tabletop).items()]),
            *blocks.fold("Add monsters now", [adding]),
            *blocks.fold(
                "Prepare an encounter",
                [form(offers, "Prepare it", Command("prepare_encounter"), title, *_MONSTERS)],
            ),
        ],
    )
    return Controls(put_away=fold) if gm_page.game.pack.game.moves else Controls(at_hand=fold)


PANEL = ToolPanel(play=_play)
