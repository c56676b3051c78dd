"""A printable list of what to say, made from a pack's phrases: `python -m companion.packs.sheet GAME`."""

import re
import sys
from collections.abc import Iterator
from typing import Any

from companion.packs import pack as packs
from companion.packs.phrases import Phrasebook

_KINDS = {
    "anywhere": "In any sentence, at any time",
    "bare": "On its own, or after the wake word",
    "dialogue": "After the wake word, or on its own just after the companion has spoken",
    "answer": "On its own, when it is awaited",
    "addressed": "Only after the wake word",
    "typed": "Typed",
}
_ALWAYS = "undo · redo · say that again · what can I say · where are we · be quiet · how much time is left"
_CHOICES_SHOWN = 4


def sheet(name: str | None = None) -> str:
    """A game's own phrases, or with no name those that every table has."""
    pack = packs.load(name) if name else packs.idle()
    shared = packs.common_phrases().document["intents"] if name else {}
    blocks = [f"# {pack.header.title}: what to say" if name else "# What to say at any table"]
    blocks.append(
        "**Just ask.** After the wake word, [any ordinary wording](understanding.md) will do. "
        "These phrases are the quickest, and the only ones that count without it."
    )
    if name:
        blocks.append(
            "For the game master. **Stop the game** is heard in any sentence, at any time. "
            f"The wake word is **companion**. Always, after it: {_ALWAYS}. "
            "There are [more](phrases.md) for timers and readings."
        )
    secret = {intent for intent, move in pack.game.moves.items() if move.secret}
    phrases = list(dict.fromkeys(_phrases(pack.phrases, shared, secret)))
    for kind, heading in _KINDS.items():
        if listed := [words for each, words in phrases if each == kind]:
            blocks.append(f"**{heading}**\n\n{' · '.join(listed)}")
    return "\n\n".join(blocks) + "\n"


def _phrases(book: Phrasebook, shared: dict[str, Any], secret: set[str]) -> Iterator[tuple[str, str]]:
    """The first sentence of each group, unless an earlier group of the intent fills the same slots."""
    document = book.document
    for name, intent in document["intents"].items():
        seen = []
        for group in () if name in secret else intent["data"]:
            # Numbered slots, as in "{card} {card2}", are more of the same.
            slots = (group["slots"], set(re.findall(r"([a-z_]+)\d*}", _required(group["sentences"][0]))))
            if group not in shared.get(name, {}).get("data", ()) and slots not in seen:
                seen.append(slots)
                kind = next((flag for flag in reversed(_KINDS) if group["metadata"].get(flag)), "bare")
                yield kind, _plain(group["sentences"][0], document)


def _required(template: str) -> str:
    shorter = re.sub(r"\[[^\[\]]*\]", "", template)
    return template if shorter == template else _required(shorter)


def _plain(template: str, document: dict[str, Any]) -> str:
    """First choices, no optional words, and each gap named or spelt out."""
    text, before = re.sub(r"<(\w+)>", lambda rule: _rule(rule[1], document), template), ""
    text = _required(text).replace(" {text}", ": {text}")
    while text != before:
        before = text
        text = re.sub(r"\(([^()|]*)[^()]*\)", r"\1", text)
    return " ".join(re.sub(r"\{(\w+)(?::(\w+))?\}", lambda gap: _gap(gap, document), text).split())


def _rule(name: str, document: dict[str, Any]) -> str:
    body = document["expansion_rules"][name]
    return f"{{{name}}}" if re.search("[{<]", body) else f"({body})"


def _gap(gap: re.Match[str], document: dict[str, Any]) -> str:
    values = document["lists"].get(gap[1], {}).get("values", [])
    if 0 < len(values) <= _CHOICES_SHOWN:
        return f"*{' / '.join(_plain(value['in'], document) for value in values)}*"
    return f"*{(gap[2] or gap[1]).replace('_', ' ')}*"


if __name__ == "__main__":
    print(sheet(*sys.argv[1:2]), end="")
