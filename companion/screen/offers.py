"""The buttons and forms on a page. A page can ask only for what it has been offered."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from companion.engine.command import Command
from companion.errors import CompanionError
from companion.session.inputs import Given, Origin, Outcome, Request
from companion.session.panels import Blank

Json = dict[str, Any]
Values = Mapping[str, str | int]
# Runs on the page's own thread. Returns what the page should be told, or raises CompanionError.
Action = Callable[[Values], Json]
Ask = Callable[[Request], Future[Outcome]]

STALE = "The game has moved on, so that was not done."


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


@dataclass(frozen=True)
class Offer:
    action: Action
    blanks: Sequence[Blank]
    lasting: bool  # means the same whatever has happened in the game since the page was drawn
    doubt: Callable[[Values], str] | None  # what to ask before going ahead with these values, if anything


Sheet = Callable[["Offers"], list[Json]]  # gives the blocks of a sheet, with offers of its own


class Offers:
    """Those of one snapshot."""

    def __init__(self, ask: Ask, position: int, within: str = "") -> None:
        self._ask, self.position, self._within = ask, position, within
        self._offers: dict[str, Offer] = {}
        self._sheets: dict[str, Sheet] = {}

    def send(self, request: Request, lasting: bool = False, tell: bool = False) -> Json:
        """For an action. Waits for the outcome, and tells it if asked to, or if nothing is spoken."""
        position = None if lasting else self.position
        outcome = self._ask(replace(request, origin=Origin.GM_PAGE, position=position)).result()
        if not outcome.accepted:
            raise CompanionError(outcome.reason or "That went wrong in the companion. Its log says where.")
        told = f"Done: {outcome.move.rstrip('.')}." if outcome.move else " ".join(outcome.replies)
        if outcome.no_change and tell:
            return {"told": "Nothing has changed: that was already so."}
        if outcome.secret:
            return {"told": f"{told} The table is not told."}
        wanted = (tell and not outcome.asked) or not outcome.replies
        return {"asked": outcome.asked, **({"told": told} if told and wanted else {})}

    def command(
        self,
        label: str,
        command: Command,
        blanks: Sequence[Blank] = (),
        lasting: bool = False,
        note: str = "",
        tell: bool = True,
        doubt: Callable[[Values], str] | None = None,
    ) -> Json:
        """A form is told what it has changed. A button's answer is the caption."""

        def action(values: Values) -> Json:
            given = Given(replace(command, slots={**command.slots, **values}))
            return self.send(given, lasting, tell and bool(blanks))

        return {**self.action(label, action, blanks, lasting, (command, note), doubt), "note": note}

    def action(
        self,
        label: str,
        action: Action,
        blanks: Sequence[Blank] = (),
        lasting: bool = True,
        about: object = None,
        doubt: Callable[[Values], str] | None = None,
    ) -> Json:
        """The same offer keeps its id from one snapshot to the next, so a half-filled form is left alone."""
        identity = msgspec.json.encode([label, about, [blank.name for blank in blanks]])
        key = self._within + hashlib.blake2s(identity, digest_size=6).hexdigest()
        self._offers[key] = Offer(action, blanks, lasting, doubt)
        return {"offer": key, "label": capital(label), "blanks": blanks}

    def sheet(self, label: str, title: str, content: Sheet, about: object = None) -> Json:
        """Opens a sheet, which is built only when wanted, and its offers last as long as this one."""

        def show(_: Values) -> Json:
            return {"sheet": title, "small": True, "blocks": content(self._on_sheet(offer["offer"]))}

        offer = self.action(label, show, about=about)
        self._sheets[offer["offer"]] = content
        return offer

    def _on_sheet(self, opener: str) -> "Offers":
        return Offers(self._ask, self.position, f"{opener}/")

    def take(self, key: str, values: Values, up_to_date: bool, confirmed: bool) -> Json:
        holder, opener = self, key.rpartition("/")[0]
        if content := self._sheets.get(opener):
            content(holder := self._on_sheet(opener))
        offer = holder._offers.get(key)
        if offer is None or not (offer.lasting or up_to_date):
            raise CompanionError(STALE)
        checked = {blank.name: _checked(blank, values) for blank in offer.blanks}
        if offer.doubt and not confirmed and (question := offer.doubt(checked)):
            return {"confirm": question}
        return offer.action(checked)


def _checked(blank: Blank, values: Values) -> str | int:
    given = values.get(blank.name, "")
    if blank.choices:
        if all(given != value for value, _ in blank.choices):
            raise CompanionError(STALE)
        return given
    if len(str(given)) > blank.longest:
        raise CompanionError(f"{blank.label} is longer than the limit of {blank.longest:,} characters.")
    return str(given).strip()
