"""The pieces that the GM's tabs are made of. static/blocks.js draws each kind."""

from collections.abc import Sequence
from typing import Literal

from companion.screen.offers import Json

Look = Literal["", "compact", "minor"]


def text(words: str, tone: str = "") -> Json:
    return {"kind": "text", "text": words, "tone": tone}


def buttons(offers: Sequence[Json], title: str = "", look: Look = "") -> list[Json]:
    return [{"kind": "buttons", "title": title, "buttons": offers, "look": look}] if offers else []


def form(offer: Json, submit: str = "", draft: str = "") -> Json:
    """Forms with the same `draft` share what has been typed in them."""
    return {"kind": "form", "submit": submit, "draft": draft or offer["offer"], **offer}


def one_line(offer: Json) -> Json:
    """A form of one box, with its button beside it."""
    return {**form(offer, offer["label"]), "one_line": True}


def panel(shown: Json) -> Json:
    """One of the board's."""
    return {"kind": "panel", "panel": shown}


def setting(offer: Json) -> Json:
    """A form that is sent as soon as it is changed."""
    return {**form(offer), "at_once": True}


def row(title: str, detail: str, offers: Sequence[Json]) -> Json:
    return {"title": title, "detail": detail, "buttons": offers}


def listing(rows: Sequence[Json]) -> list[Json]:
    return [{"kind": "list", "rows": rows}] if rows else []


def group(title: str, blocks: Sequence[Json]) -> list[Json]:
    return [{"kind": "group", "title": title, "blocks": blocks}] if blocks else []


def fold(title: str, blocks: Sequence[Json]) -> list[Json]:
    return [{"kind": "fold", "title": title, "blocks": blocks}] if blocks else []
