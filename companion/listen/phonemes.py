"""Words as strings of phonemes, by eSpeak's rules, so that an invented name can be listened for too.

A phoneme is one character, as in the International Phonetic Alphabet. Capitals stand for the pairs:
A "eye", W "ow", Y "oy", C "ch" and J "j".
"""

import re
import subprocess
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from num2words import num2words

from companion.errors import CompanionError

PHONEMES = "_pbtdkgfvθðszʃʒhCJmnŋlrwjiɪeɛæɑɔoʊuʌəɝAWY"  # the first is the blank between sounds
VOWELS = frozenset(PHONEMES[PHONEMES.index("i") :])

# Stress, length and the finer shades are not told apart.
_SHADES = {"aɪ": "A", "aʊ": "W", "ɔɪ": "Y", "tʃ": "C", "dʒ": "J", "eɪ": "e", "oʊ": "o", "oɹ": "ɔr", "n̩": "ən"}
_SHADES |= dict(zip("ɡɹɾʔɚɜᵻɐxɬaɒ", "grttɝɝɪəklæɑ", strict=True))
_SHADE = re.compile("|".join(_SHADES))

_pronounced = {"a": "ə", "an": "ən"}  # alone, eSpeak would stress these


def pronounce(words: Iterable[str]) -> list[str]:
    """Each word is said alone, so that it is the same in any phrase. One with no sound gives ""."""
    parts = [_plain(word) for word in words]
    if new := sorted({part for some in parts for part in some if part not in _pronounced}):
        _pronounced.update(zip(new, map(_phonemes, _espeak(new)), strict=True))
    return ["".join(_pronounced[part] for part in some) for some in parts]


def remember(pronounced: Mapping[str, str]) -> None:
    """Words that set-up has pronounced need not be asked for again."""
    _pronounced.update(pronounced)


def sounds_of(text: str) -> str:
    return "".join(pronounce(text.split()))


@lru_cache(maxsize=4096)
def _plain(word: str) -> list[str]:
    """Nothing is left that eSpeak would take for a clause's end or for markup."""
    word = unicodedata.normalize("NFKD", word.lower().replace("’", "'")).encode("ascii", "ignore").decode()
    word = re.sub(r"\d{1,6}", lambda figures: f" {num2words(int(figures[0]))} ", word)
    return re.findall(r"[a-z]{1,40}(?:'[a-z]{1,40})?", word)


def _espeak(words: list[str]) -> list[str]:
    try:
        answer = subprocess.run(
            ["espeak-ng", "-q", "--ipa", "--sep= ", "-v", "en-us"],
            input="".join(f"{word}\n" for word in words),
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
    except (OSError, subprocess.CalledProcessError) as error:
        raise CompanionError("hearing needs eSpeak to pronounce phrases; install espeak-ng") from error
    return answer.stdout.splitlines()


def _phonemes(written: str) -> str:
    plain = _SHADE.sub(lambda shade: _SHADES[shade[0]], re.sub("[ˈˌː]", "", written))
    return "".join(sound for sound in plain if sound in PHONEMES[1:]).replace("ɝr", "ɝ").replace("rr", "r")
