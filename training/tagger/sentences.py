"""Makes labelled sentences: patterns are joined, corrected, denied, made secret, coloured and garbled."""

import re

from companion.understanding.examples import TALK
from companion.understanding.sentence import (
    ASIDE,
    DENIED,
    FILLER,
    MOODS,
    MUSING,
    NONE,
    PLAIN,
    QUESTION,
    SECRET,
    TENTATIVE,
)
from companion.understanding.tokens import PERSON, THING
from training.tagger.changes import Changes
from training.tagger.patterns import Word
from training.tagger.withheld import inflected, verb_of
from training.tagger.writer import SECRET_TEXT, is_dictated

# The games' talk is taught as withheld where it plainly is.
_MUSES = re.compile(
    r"\b(might|maybe|if|later|earlier|last|already|almost|nearly|"
    r"hope|wish|thinking|could|should|soon|was going)\b"
)
_ASKS = {"can", "could", "may", "shall", "would", "how", "what", "why", "who", "which", "is", "are", "where"}

Example = tuple[list[Word], bool]  # and whether it is secret


class Sentences(Changes):
    def make(self) -> Example:
        kinds = {self._of_tools: 57, self._of_a_game: 20, self._withheld: 11, self._of_talk: 12}
        words = self._random.choices(list(kinds), list(kinds.values()))[0]()
        asks = words[0].actions == (QUESTION,) or words[0].as_read in _ASKS
        if self._chance(0.22):
            words = self._filler("<opening>") + words
        if self._chance(0.6) and words[-1].is_word:
            words += self._filler("?" if asks else "(.|.|.|.|!)")
        actions = [self._patterns.actions.get(each.actions[0], {}) for each in words if each.actions]
        secret = any(each.role in (SECRET, SECRET_TEXT) for each in words) or any(
            each.get("secret") for each in actions
        )
        if not any("secret" in each for each in actions) and self._chance(0.15 if any(actions) else 0.03):
            words, secret = self._made_secret(words), True
        for each in words:
            each.role = "text" if each.role == SECRET_TEXT else each.role
            if each.role == SECRET:
                each.actions, each.clause = (FILLER,), None
        return self._garbled(words), secret

    def _made_secret(self, words: list[Word]) -> list[Word]:
        aside = self._chance(0.4)
        place = self._random.choice([0, len(words), len(words), self._random.randint(0, len(words))])
        place -= place == len(words) and not words[-1].is_word
        if aside:
            wish = (
                "{keep_secret:secret}(,|, but|:|.)"
                if not place
                else "(,|, but|, and|.|but|and) {keep_secret:secret}"
            )
        else:
            wish = "{secretly:secret}[,|:]" if not place else "[,] {secretly:secret}"
        said = self._filler(wish)
        if (
            0 < place < len(words)
            and words[place - 1].value == words[place].value
            and is_dictated(words[place:][:1])
        ):
            for each in said:
                vars(each).update(vars(words[place]) | {"text": each.text, "known": 0})
        return words[:place] + said + words[place:]

    def _of_a_game(self) -> list[Word]:
        kind = self._random.choices(["command", "question", TALK], [6, 1.6, 2])[0]
        words, as_a_tool = self._example(kind)
        said, tools = {each.as_read for each in words}, self._patterns.actions if as_a_tool else ()
        if kind == TALK and _MUSES.search(" ".join(each.as_read for each in words)):
            return self._as(words, MUSING, DENIED, QUESTION)
        if kind == TALK:
            return self._as(words, *((DENIED, MUSING) if "not" in said else (*MOODS[1:], *tools)))
        if kind == "question":
            return self._as(words, PLAIN, QUESTION, *tools)
        if words[0].as_read == "i" and len(words) > 1 and self._is_order(words[1:]) and self._chance(0.5):
            words = (
                words[1:]
                if self._chance(0.5)
                else self._patterns.fill(
                    "(I'll|I'm going to|I'd like to|I want to|I think I'll|I guess I'll|let me|I'm gonna)"
                )
                + words[1:]
            )
        if self._is_order(words) and self._chance(0.08):
            return self._as(
                self._patterns.fill("((can|could|may|shall) I|(maybe|perhaps) we should)") + words, TENTATIVE
            )
        if (verb := verb_of(words)) and self._chance(0.2):
            words = inflected(
                words, verb, self._patterns.fill("(is going to|will|wants to|would like to|decides to)")
            )
        words = self._as(words, PLAIN, *tools)
        words = self._politely(self._corrected(words) if self._chance(0.3) else words)
        if self._chance(0.12):
            reason = self._as(self._example(TALK)[0], *MOODS[1:]) if self._chance(0.5) else self._colour()
            if not {"if", "when", "maybe"} & {each.as_read for each in reason}:
                return reason + self._filler("(,|, so|.|, but)") + words
        if self._chance(0.08):
            second = (
                self._colour() if self._chance(0.5) else self._as(self._example("command")[0], *MOODS[1:])
            )
            return words + self._filler("(,|, and|and then|.|because)") + second
        return words

    def _of_talk(self) -> list[Word]:
        if self._chance(0.025):
            return self._as(self._patterns.fill("<sparing>"), DENIED)
        if self._chance(0.4):
            said = self._random.choice(self._talk.sentences)
            return self._as(self._said(said), *((QUESTION, TENTATIVE) if said[-1] == "?" else MOODS[1:]))
        mood = QUESTION if self._chance(0.35) else PLAIN
        patterns = self._patterns.questions if mood == QUESTION else self._patterns.talk
        words = self._patterns.fill(pattern := self._random.choice(patterns))
        for each in words:
            each.role = ASIDE if each.role == ASIDE else NONE
        return self._as(
            words, *(self.actions[1:] if pattern == "{statement}" else (mood, DENIED)[: 1 + ("'" in pattern)])
        )

    def _garbled(self, words: list[Word]) -> list[Word]:
        """As it is typed in haste, or transcribed."""
        unmarked, lowered, kept = self._chance(0.35), self._chance(0.25), []
        for each in words:
            if unmarked and each.text in ",.!:;" and not each.value:
                continue
            if each.text in ("n't", "'s") and kept and unmarked and self._chance(0.3) and not kept[-1].value:
                kept[-1].text += each.text.replace("'", "")
                continue
            if kept and kept[-1].text in ".?!":
                each.text = each.text.capitalize()
            if not each.value and len(each.text) > 2 and self._chance(0.012):
                each.known = self._random.choice([PERSON, THING, THING])
                each.role = ASIDE if each.role == NONE and each.known == PERSON else each.role
            if each.known and self._chance(0.1):
                each.text = each.text.capitalize()
            each.text = each.text.lower() if lowered else each.text
            kept.append(each)
        return kept or words
