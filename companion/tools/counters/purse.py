"""The party's things: paying, and sharing out a reward."""

from dataclasses import replace

from companion.engine.command import Command
from companion.engine.questions import Refusal
from companion.engine.response import Turn
from companion.engine.tabletop import Tabletop
from companion.tools import creatures
from companion.tools.counters import changing
from companion.tools.counters.finding import exactly, found_or_new
from companion.tools.counters.state import PURSE, Counter, owned_by, standing_of, title_of
from companion.tools.slots import folded


def pay(turn: Turn, command: Command) -> None:
    """Each payer pays each payee. No purse is kept for a stranger, such as an innkeeper."""
    payers, payees = dealings(turn.tabletop, command)
    amount, name = changing.amount_in(turn, command), [*payers, *payees][0].name
    if {each.owner for each in payers} & {each.owner for each in payees}:
        raise Refusal("tally.no_change")
    cost, income = amount * max(1, len(payees)), amount * max(1, len(payers))
    for payer in payers:
        if payer.value < cost and not (payer.relative and payer.value <= 0):
            raise Refusal("tally.short", standing=standing_of(payer))
    for payee in payees:
        if payee.within(payee.value + income) != payee.value + income:
            raise Refusal("tally.no_room", standing=standing_of(payee))
    amounts = [-cost] * len(payers) + [income] * len(payees)
    turn.say("tally.paid", number=amount)
    changing.tell(turn, changing.add(turn, command, [*payers, *payees], amounts))
    turn.call("tally.pay", number=amount, name=name)


def dealings(tabletop: Tabletop, command: Command) -> tuple[list[Counter], list[Counter]]:
    payers = creatures.named(tabletop, command, "owner", creatures.PARTY, purse=True)
    payees = creatures.named(tabletop, replace(command, slots={"to": command.text("to")}), "to", purse=True)
    known = {folded(name) for name in (PURSE, *creatures.everyone(tabletop))}
    payees = [name for name in payees if folded(name) in known or not tabletop.players]
    if any(folded(name) not in known for name in payers) and payees and tabletop.players:
        payers = [name for name in payers if folded(name) in known]
    counters = found_or_new(tabletop, [*payers, *payees], _currency(tabletop, command))
    return counters[: len(payers)], counters[len(payers) :]


def split(turn: Turn, command: Command) -> None:
    """What does not divide goes to the purse. With no amount, it is the purse that is shared out."""
    *shares, purse = sharing(turn.tabletop, command)
    if "amount" in command.slots:
        amount, taken = changing.amount_in(turn, command), 0
    elif exactly(turn.tabletop, purse.name, PURSE):
        amount = taken = max(0, purse.value)
    else:
        raise Refusal("tally.unknown", title=title_of(purse))
    each, left = divmod(amount, len(shares))
    changing.add(turn, command, shares, [each] * len(shares))
    turn.say("tally.shared", number=each, name=purse.name)
    if left != taken:
        changing.tell(turn, changing.add(turn, command, [purse], [left - taken]))
    turn.call("tally.split", number=amount, name=purse.name)


def sharing(tabletop: Tabletop, command: Command) -> list[Counter]:
    """The purse comes last."""
    owners = creatures.named(tabletop, command, "owner", creatures.PLAYERS)
    return found_or_new(tabletop, [*owners, PURSE], _currency(tabletop, command))


def _currency(tabletop: Tabletop, command: Command) -> str:
    """It need not be named where the purse holds only one thing."""
    held = owned_by(tabletop.public(), PURSE)
    if name := command.text("name").strip() or (held[0].name if len(held) == 1 else ""):
        return name
    raise Refusal("tally.of_what")
