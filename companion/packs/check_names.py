"""Whether a character's name would be mistaken for the wake word or a command."""

import re

from companion.packs.check import sentences
from companion.packs.check_sounds import sound_alike, sounds_of
from companion.packs.phrases import Phrasebook, plain_words

_SHORTEST_HEARD_ALONE = 3  # letters, in one word of a longer name
# Both are set by the names in tests/session/test_responses.py.
_TELLING_CONSONANTS = 4  # with this many the same, a name is the wake word whatever its vowels
_SHORTEST_NEAR_MISS = 5  # sounds; "Noah" is one sound from "no", and a fair name


def mistaken_for(name: str, wake_word: str, book: Phrasebook) -> str:
    """The wake word or the command that the name, or a word of it, sounds like. Empty if there is none."""
    whole = plain_words(name)
    heard = [whole, *(word for word in whole.split() if len(word) >= _SHORTEST_HEARD_ALONE)]
    spoken = book.without("typed")
    # Answers such as "belief" come from lists, which `sentences` leaves out. A name alone is an answer too.
    exact = (
        words for words in heard if any("person" not in each.command.slots for each in spoken.match(words))
    )
    if command := next(exact, ""):
        return command
    wake_word, longest = plain_words(wake_word), len(whole.split()) + 1
    commands = [words for *_, words in sentences(spoken) if len(words.split()) <= longest]
    sounds = sounds_of({*heard, wake_word, *commands})
    own = [sounds[each] for each in heard]
    if any(_wakes(each, sounds[wake_word]) for each in own):
        return wake_word
    return next((words for words in commands if any(_confused(each, sounds[words]) for each in own)), "")


def _wakes(name: str, wake_word: str) -> bool:
    own, wanted = (re.sub("[^bdfɡhklmnŋpɹɾsʃtθðvzʒ]", "", sounds) for sounds in (name, wake_word))
    return sound_alike(name, wake_word) or (own == wanted and len(wanted) >= _TELLING_CONSONANTS)


def _confused(name: str, command: str) -> bool:
    return name == command or (len(command) >= _SHORTEST_NEAR_MISS and sound_alike(name, command))
