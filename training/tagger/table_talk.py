"""What was said at a real table: sentences that ask for nothing, and words to fill the patterns with."""

import re
from collections import Counter
from collections.abc import Callable
from random import Random

from num2words import num2words

from benchmarks.hearing.voices import SHARED

# These may ask a tool for something, so they cannot be taught as talk.
_OF_A_TOOL = re.compile(
    r"(?i)\b(damage|points?|heal\w*|hp|initiative|d\d+|\d+d\d*|dice|roll\w*|turn|up next|you're up|is up|"
    r"notes?|rest|gold|"
    r"prone|dead|dies|unconscious|grappled|poisoned|stunned|restrained|secret\w*|tell|break|take[sn]? \d+)\b"
)
_NOT_PLAIN = re.compile(
    r"(?i)\d|n't|\b(if|unless|when|would|maybe|might|not|no|never|last|two|three|four|five)\b"
)
_TOOLS_VERBS = {
    "does",
    "deals",
    "heals",
    "takes",
    "gets",
    "gains",
    "loses",
    "rolls",
    "gives",
    "uses",
    "kills",
    "always",
}
_SYLLABLES = "ka ri mor dan el thu vin zar o li bra nok sha ty gor fen ul yas quel dra ix ber na wyn jo ste"


class TableTalk:
    def __init__(self, random: Random) -> None:
        self._random, text = random, (SHARED / "speech" / "corpus" / "table-talk.txt").read_text()
        said = dict.fromkeys(re.split(r"(?<=[.!?])\s+|\n|--\s*", text.replace('"', "")))
        self.sentences = [each for each in said if 0 < len(each.split()) < 18 and not _OF_A_TOOL.search(each)]
        self.colour = [
            each for each in self.sentences if len(each.split()) < 11 and not _NOT_PLAIN.search(each)
        ]
        self._pieces = re.findall(r"\b[Aa]s ((?:the|it|he|she|you|they) [a-z' ]{8,45})(?=[,.])", text)
        parts = (part.strip(" .!") for each in self.sentences if each[-1] != "?" for part in each.split(","))
        self._clauses = [each for each in parts if 2 < len(each.split()) < 11 and not _NOT_PLAIN.search(each)]
        self._verbs = sorted(set(re.findall(r"\b(?:[Hh]e|[Ss]he|[Ii]t) ([a-z]{3,}s) ", text)) - _TOOLS_VERBS)
        self._statements = [
            each.rstrip(".") for each in self.sentences if len(each.split()) > 2 and each[-1] == "."
        ]
        self._nouns = sorted(set(re.findall(r"\b(?:the|a) ([a-z]{3,}[^s\W])(?=[.,?]| of )", text)))
        self._participles = sorted(
            set(re.findall(r"\b(?:are|is|gets?|being) ([a-z]{3,}ed)(?=[.,]| by )", text))
        )
        counts = Counter(re.findall(r"\b(?:of|some|no|more|his|her|your) ([a-z]{4,})(?=[.,])", text))
        self._rare = sorted(word for word, times in counts.items() if times < 6)
        inside = Counter(re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}", text))
        self.names = {name for name, times in inside.items() if times > 15}

    def lists(self) -> dict[str, Callable[[], str]]:
        choice = self._random.choice
        return {
            "talk_piece": lambda: choice(self._pieces),
            "talk_sentence": lambda: (each := choice(self._statements))[0].lower() + each[1:],
            "talk_clause": lambda: (each := choice(self._clauses))[0].lower() + each[1:],
            "verb_s": lambda: choice(self._verbs),
            "noun_name": lambda: choice(self._nouns).title(),
            "any_word": lambda: choice(self._rare),
            "noun": lambda: choice(self._nouns),
            "participle": lambda: choice(self._participles),
            "made_up": lambda: "".join(self._random.sample(_SYLLABLES.split(), choice([1, 2, 2, 3]))).title(),
            "small": lambda: self._number(9),
            "number": lambda: self._number(choice([9, 20, 20, 60, 60, 300])),
        }

    def _number(self, most: int) -> str:
        number = self._random.randint(1, most)
        if self._random.random() < 0.6:
            return str(number)
        return str(num2words(number)).replace("-", self._random.choice("-  "))
