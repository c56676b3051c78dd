"""What takes the disk or the network to find out, and so is not looked up at every move."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from companion.engine.view import Audience
from companion.errors import CompanionError
from companion.readings import imports
from companion.readings.library import TextFile, own_entries
from companion.readings.parse import load
from companion.readings.reading import Reading
from companion.screen.address import Address, qr_picture
from companion.session.panels import Choices

_EARLIER_TEXTS_SHOWN = 30


@dataclass(frozen=True)
class Surroundings:
    voices: Choices  # the usual one first
    link: str
    qr_picture: str  # empty if no phone could reach the page
    own_texts: Sequence[TextFile]
    earlier_texts: Mapping[Path, Reading]  # removed or replaced
    trouble_with_texts: str
    watching: Sequence[Audience] = ()

    @classmethod
    def look(cls, address: Address, table_key: str, voices: Sequence[str]) -> "Surroundings":
        link, trouble = address.link(table_key), ""
        try:
            texts = [*own_entries(), *(entry for entry in imports.slots() if entry.imported)]
        except (CompanionError, OSError) as error:
            texts, trouble = [], str(error)
        picture = qr_picture(link) if address.reachable else ""
        return cls(
            [(name, _voice_label(name)) for name in voices], link, picture, texts, dict(_earlier()), trouble
        )


def _earlier() -> Iterator[tuple[Path, Reading]]:
    with suppress(OSError):
        for file in islice(imports.earlier_texts(), _EARLIER_TEXTS_SHOWN):
            with suppress(CompanionError):
                yield file, load(file).reading


def _voice_label(name: str) -> str:
    """Piper names a voice by its language, its speaker and its quality."""
    parts = name.split("-")
    return f"{parts[1].capitalize()}, {parts[2]}" if len(parts) == 3 else name
