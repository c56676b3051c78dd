"""Names the words of the phrases that Vosk's model lacks, and the files that they come from."""

import re
from collections.abc import Iterator
from pathlib import Path

from companion.listen.choices import choices_for
from companion.listen.models import vosk_folder
from companion.listen.vosk_proposer import Vosk
from companion.packs.phrases import Phrasebook
from companion.paths import common, data_dir, shipped
from companion.settings import Listening


def unknown_to_vosk(phrases: Phrasebook, source: Path, settings: Listening) -> list[str]:
    """A sentence for each word. `source` is the pack's folder, or a file of phrases."""
    folder = vosk_folder()
    if not folder:
        return []
    choices = choices_for(phrases, settings.wake_word, frozenset(phrases.intents.intents), by_ear=False)
    if not (words := Vosk(folder).lacks(choices)):
        return []
    texts = {path: path.read_text(encoding="utf-8", errors="replace") for path in _files(source)}
    outcome = "only the spotter listens for it" if settings.check else "with `check: no` it is never heard"
    sentences = []
    for word in words:
        alone = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)", re.IGNORECASE)
        path = next((path for path, text in texts.items() if alone.search(text)), source)
        sentences.append(f"{path}: Vosk's model lacks the word '{word}', so {outcome}")
    return sentences


def _files(source: Path) -> Iterator[Path]:
    """Wherever a word to listen for can be written, the likeliest first."""
    yield from (
        [source] if source.is_file() else [*source.glob("phrases.yaml"), *sorted(source.glob("*.yaml"))]
    )
    yield from data_dir().glob("settings.yaml")
    yield from sorted((data_dir() / source.name).glob("*.yaml"))
    yield from common("phrases.yaml")
    for folder in (source, data_dir(), shipped("content", "meditations")):
        yield from sorted(path for path in folder.glob("readings/*") if path.is_file())
