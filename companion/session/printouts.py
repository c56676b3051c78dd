"""A game on paper: the GM's notes and the chronicle, as Markdown."""

import re
from collections.abc import Sequence

from companion.engine.view import Audience, Note
from companion.session import story
from companion.session.game import OpenGame


def notes(game: OpenGame, *, whole_evening: bool, markdown: bool) -> str:
    played = game.kept_as("seconds_played", float, 0.0)
    found = [*game.pack.game.notes(game.play.state, whole_evening, played), *story.secrets(game)]
    title = f"{game.pack.header.title}: notes for the game master alone"
    return _document(game, title, found or [Note("", ["There are none."])], markdown=markdown)


def chronicle(game: OpenGame, audience: Audience) -> str:
    header = game.pack.header
    opening = [f"Begun on {game.kept.get('started')}.", header.credit]
    told = game.pack.game.chronicle(game.play.state, game.play.events(audience), audience)
    return _document(
        game, header.title, [Note("", opening), *told, *story.record(game, audience)], markdown=True
    )


def _document(game: OpenGame, title: str, sections: Sequence[Note], *, markdown: bool) -> str:
    text = _escaped if markdown else str
    blocks = [f"# {text(title)}" if markdown else f"{title}\n{'=' * len(title)}"]
    for section in sections:
        if heading := game.words(section.title):
            blocks.append(f"## {text(heading)}" if markdown else f"{heading}\n{'-' * len(heading)}")
        paragraphs = [game.words(paragraph) for paragraph in section.paragraphs]
        if section.private_text:
            paragraphs += game.texts.private_text(section.private_text).split("\n\n")
        blocks += map(text, filter(None, paragraphs))
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    """Names and memories stay text, whatever marks they hold."""
    inline = re.sub(r"([\\`*_\[\]<>|~#]|&(?=#?\w+;))", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", inline)
