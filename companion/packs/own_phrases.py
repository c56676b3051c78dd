"""What a plain pack listens for: the phrases that its parts need, and its own."""

import re
from collections.abc import Mapping
from typing import Any

from num2words import num2words

from companion.games.plain.content import Content
from companion.games.plain.words import PLAYER
from companion.packs.findings import LONGEST_NAME, Findings
from companion.packs.phrases import Phrasebook, plain_words
from companion.paths import shipped

_POOLS = range(1, 21)
_BONUSES = (*range(1, 21), 25, 30, 40, 50)
# With one of these taken by a pack, a table could be left with no way on or back.
_INDISPENSABLE = ("resume", "undo", "redo", "yes", "no", "next_step", "help", "quiet", "wake", "unmute")


def built_in_phrases(content: Content, common: Phrasebook) -> Phrasebook:
    needs: Mapping[tuple[str, ...], object] = {
        ("raise_counter", "lower_counter", "set_counter", "check_counter"): content.counters,
        ("draw", "shuffle", "last_card"): content.decks,
        ("pass_card", "strike_card"): content.decks,
        ("deal_roles", "call_roles"): content.roles,
        ("pack_roll",): content.rolls,
        ("pack_table",): content.tables,
    }
    document = Phrasebook.load(shipped("content", "plain", "phrases.yaml"), common).document
    if content.rolls:
        document["lists"] |= _roll_changes()
    for intent in (intent for intents, part in needs.items() if not part for intent in intents):
        document["intents"].pop(intent, None)
    for intent in () if content.player_counters else document["intents"].values():
        intent["data"] = [group for group in intent["data"] if "{pack_counter" not in group["sentences"][0]]
    return Phrasebook(document)


def _roll_changes() -> dict[str, Any]:
    def said(number: int) -> str:
        return f"({number}|{plain_words(num2words(number))})"

    pools = [{"in": f"{said(count)} (dice|die)", "out": count} for count in _POOLS]
    bonuses = [
        {"in": f"{word} {said(size)}", "out": sign * size}
        for word, sign in (("(plus|bonus of)", 1), ("(minus|penalty of)", -1))
        for size in _BONUSES
    ]
    return {"pack_pool": {"values": pools}, "pack_bonus": {"values": bonuses}}


def with_own_phrases(book: Phrasebook, content: Content) -> Phrasebook:
    groups: list[dict[str, Any]] = [
        {
            "sentences": [_template(words) for words in (key, *phrase.also)],
            "slots": {"phrase": key},
            "metadata": {"addressed": phrase.needs_wake_word, "own": True},
        }
        for key, phrase in content.phrases.items()
    ]
    return book | Phrasebook({"intents": {"own_phrase": {"data": groups}}}) if groups else book


def _template(written: str) -> str:
    parts = written.split(f"<{PLAYER}>")
    plain = (re.sub(r"\bi\b", "I", plain_words(part)) for part in parts)
    return re.sub(r"\} s\b", "}'s", " {pack_player:player} ".join(plain).strip())


def check_own_phrases(findings: Findings, content: Content, book: Phrasebook) -> None:
    seen: set[str] = set()
    for key, phrase in content.phrases.items():
        place = ("phrases", key)
        for written in (key, *phrase.also):
            rest = written.replace(f"<{PLAYER}>", "", 1)
            words = plain_words(written)
            if not plain_words(rest) or len(written) > LONGEST_NAME:
                if written == key or findings.document.is_whole(*place, "also"):
                    findings.mistake(f"a phrase must be words, and at most {LONGEST_NAME} characters", place)
            elif set(rest) & set("[]{}()<>|"):
                findings.mistake(
                    f"'{written}' must be plain words; list other ways to say it under 'also'", place
                )
            elif (rest != written) != (f"<{PLAYER}>" in key):
                findings.mistake(f"'{written}' and '{key}' must both hold <{PLAYER}>, or neither", place)
            elif words in seen:
                findings.mistake(f"the phrase '{written}' is given twice", place)
            elif book.match_anywhere(words):
                findings.mistake(f"'{written}' holds the safety phrase, which always stops the game", place)
            elif rest == written:
                _check_is_free(findings, written, book, place)
            seen.add(words)


def _check_is_free(findings: Findings, written: str, book: Phrasebook, place: tuple[str, str]) -> None:
    words = plain_words(written)
    # A command that ends in any words at all, such as "note that ...", has no words of its own to lose.
    matches = [match for match in book.match(words) if not ("typed" in match.flags and match.command.slots)]
    needed = [match.command for match in matches if match.command.intent in _INDISPENSABLE]
    if any(plain_words(book.phrase_for(command) or "") == words for command in needed):
        findings.mistake(f"'{written}' is already a command; choose other words", place)
    elif matches:
        findings.warn(f"'{written}' is also a command; in this pack it does what the pack says", place)
