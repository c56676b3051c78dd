"""A fight and a heist, as a game master would say them, each with a tally that owes nothing to the product.

A step is the words, the commands that they mean, and what the tally makes of them.
"""

import re
from dataclasses import dataclass

from companion.engine.command import TOGETHER, Command
from companion.tools.counters.state import COUNTERS


def do(intent, /, **slots):
    return Command(intent, slots)


def together(*parts):
    return Command(TOGETHER, parts=parts)


@dataclass(frozen=True)
class Step:
    words: str
    command: Command
    tally: str = ""  # such as "Ann=20, Bob-3, Ann's gold+5, Ogre-rolled"
    says: str = ""  # the whole reply, where it matters


def next_turn(says):
    return Step("Next player.", do("next_turn"), says=says)


FIGHT = [
    Step("The players are Ann, Bob, Cara and David.", do("add_players", names="Ann, Bob, Cara, David")),
    Step("Ann has twenty of thirty hit points.", do("put_counter", owner="Ann", value=20, most=30), "Ann=20"),
    Step("Bob has twenty four hit points.", do("put_counter", owner="Bob", value=24), "Bob=24"),
    Step("Cara is at eighteen hit points.", do("put_counter", owner="Cara", value=18), "Cara=18"),
    Step("David has twelve hit points.", do("put_counter", owner="David", value=12), "David=12"),
    Step(
        "Add four goblins with seven hit points.",
        do("add_creatures", name="goblins", count=4, value=7),
        "Goblin 1=7, Goblin 2=7, Goblin 3=7, Goblin 4=7",
    ),
    Step("Add an ogre with sixty hit points.", do("add_creatures", name="ogre", value=60), "Ogre=60"),
    Step("Ann has initiative nineteen.", do("set_initiative", player="Ann", initiative=19)),
    Step("The goblins have initiative fourteen.", do("set_initiative", player="goblins", initiative=14)),
    Step(
        "Bob has initiative twelve, and Cara has initiative nine.",
        together(
            do("set_initiative", player="Bob", initiative=12),
            do("set_initiative", player="Cara", initiative=9),
        ),
    ),
    Step("The ogre has initiative five.", do("set_initiative", player="ogre", initiative=5)),
    Step("David has initiative minus one.", do("set_initiative", player="David", initiative=-1)),
    # Round 1
    Step("Goblin one takes nine damage.", do("lose", owner="goblin 1", amount=9), "Goblin 1=0"),
    next_turn("Goblin 2's turn."),
    Step("Bob takes four points of piercing damage.", do("lose", owner="Bob", amount=4), "Bob-4"),
    next_turn("Goblin 3's turn."),
    Step("Cara is poisoned.", do("add_condition", owner="Cara", name="poisoned")),
    next_turn("Goblin 4's turn."),
    next_turn("Bob's turn."),
    Step("The ogre is stunned for two rounds.", do("add_condition", owner="ogre", name="stunned", rounds=2)),
    next_turn("Cara's turn: poisoned."),
    Step(
        "All the goblins take three fire damage.",
        do("lose", owner="goblins", amount=3),
        "Goblin 2-3, Goblin 3-3, Goblin 4-3",
    ),
    next_turn("Ogre's turn: stunned."),
    next_turn("David's turn."),
    Step(
        "Ann has five temporary hit points.",
        do("put_counter", owner="Ann", name="temporary hit points", value=5),
    ),
    next_turn("Round 2. Ann's turn."),
    Step("Goblin two is dead.", do("fell", owner="goblin 2"), "Goblin 2=0"),
    next_turn("Goblin 3's turn."),
    Step("Ann takes eight damage.", do("lose", owner="Ann", amount=8), "Ann-3"),
    next_turn("Goblin 4's turn."),
    Step(
        "On David's turn remind me that the rope is fraying.",
        do("remind", owner="David", text="the rope is fraying"),
    ),
    next_turn("Bob's turn."),
    Step("The ogre takes two d six plus three.", do("lose", owner="ogre", amount="2d6+3"), "Ogre-rolled"),
    next_turn("Cara's turn: poisoned."),
    Step("Goblin three loses four hit points.", do("lose", owner="goblin 3", amount=4), "Goblin 3=0"),
    next_turn("Ogre's turn: stunned."),
    next_turn("David's turn. Remember: the rope is fraying."),
    Step("Cara is no longer poisoned.", do("remove_condition", owner="Cara", name="poisoned")),
    next_turn("Round 3. Ann's turn."),
    Step("The ogre takes eleven slashing damage.", do("lose", owner="ogre", amount=11), "Ogre-11"),
    next_turn("Goblin 4's turn."),
    next_turn("Bob's turn. Ogre is no longer stunned."),
    Step("Bob delays until after the ogre.", do("delay_turn", player="Bob", after="ogre")),
    Step("The goblin takes six damage.", do("lose", owner="goblin", amount=6), "Goblin 4=0"),
    next_turn("Ogre's turn."),
    Step(
        "David takes twelve damage, and Bob takes six.",
        together(do("lose", owner="David", amount=12), do("lose", owner="Bob", amount=6)),
        "David-12, Bob-6",
    ),
    next_turn("Bob's turn."),
    next_turn("David's turn."),
    next_turn("Round 4. Ann's turn."),
    Step("David heals seven hit points.", do("gain", owner="David", amount=7), "David+7"),
    next_turn("Cara's turn."),
    Step("The ogre takes half of fifteen.", do("lose", owner="ogre", amount=15, half=1), "Ogre-7"),
    next_turn("Ogre's turn."),
    Step(
        "Everyone takes two damage.", do("lose", owner="@players", amount=2), "Ann-2, Bob-2, Cara-2, David-2"
    ),
    Step("Ann is prone.", do("add_condition", owner="Ann", name="prone")),
    next_turn("Bob's turn."),
    next_turn("David's turn."),
    next_turn("Round 5. Ann's turn: prone."),
    Step("The ogre loses ten hit points.", do("lose", owner="ogre", amount=10), "Ogre-10"),
    Step("Undo.", do("undo"), "Ogre+10"),
    Step("The ogre loses thirteen hit points.", do("lose", owner="ogre", amount=13), "Ogre-13"),
    next_turn("Cara's turn."),
    Step("Cara is back to full.", do("restore", owner="Cara"), "Cara=18"),
    Step("How is everyone?", do("ask_party"), says="Ann: 15 of 30 and prone. Cara: 18. Bob: 12. David: 5."),
]

HEIST = [
    Step("The players are Ann, Bob and Cara.", do("add_players", names="Ann, Bob, Cara")),
    Step("Start a six part clock called alarm.", do("new_clock", name="alarm", parts=6), "alarm=0"),
    Step("Start a clock called vault.", do("new_clock", name="vault"), "vault=0"),
    Step(
        "The party has twenty gold.",
        do("put_counter", owner="@party", name="gold", value=20),
        "Party's gold=20",
    ),
    Step("The party pays five gold.", do("pay", owner="@party", amount=5, name="gold"), "Party's gold-5"),
    Step("Ann gains two stress.", do("gain", owner="Ann", name="stress", amount=2), "Ann's stress=2"),
    Step("Tick the alarm by two.", do("tick_clock", name="alarm", amount=2), "alarm+2"),
    Step(
        "Bob gains one stress, and tick the vault.",
        together(do("gain", owner="Bob", name="stress", amount=1), do("tick_clock", name="vault")),
        "Bob's stress=1, vault+1",
    ),
    Step(
        "Tick the vault by three.",
        do("tick_clock", name="vault", amount=3),
        "vault+3",
        "The vault is full: 4 of 4.",
    ),
    Step("Ann loses one stress.", do("lose", owner="Ann", name="stress", amount=1), "Ann's stress-1"),
    Step(
        "Split fifty gold among the players.",
        do("split", amount=50, name="gold"),
        "Ann's gold=16, Bob's gold=16, Cara's gold=16, Party's gold+2",
    ),
    Step(
        "Ann pays Bob ten gold.",
        do("pay", owner="Ann", to="Bob", amount=10, name="gold"),
        "Ann's gold-10, Bob's gold+10",
    ),
    Step("How is Ann doing?", do("ask_counter", owner="Ann"), says="Ann's stress: 1. Gold: 6."),
]


def keep_tally(tally, step, events):
    for whose, sign, number in re.findall(r"(\w[^,]*?)([=+-])(\w+)", step.tally):
        amount = sum(each["total"] for each in events.of("rolled")) if number == "rolled" else int(number)
        tally[whose] = amount if sign == "=" else tally[whose] + int(f"{sign}{amount}")


def as_the_product_has_it(tabletop):
    def whose(counter):
        if counter.name == "hit points":
            return counter.owner
        return f"{counter.owner}'s {counter.name}" if counter.owner else counter.name

    return {whose(each): each.value for each in COUNTERS.on(tabletop).values()}
