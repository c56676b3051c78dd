"""Makes a pack of format 1 into one of today's format that means the same. Nothing else knows of formats."""

from dataclasses import replace

from companion.files.forgiving import Place
from companion.games.plain.content import Content, Deck, Verbatim
from companion.games.plain.words import GAP
from companion.packs.findings import Findings
from companion.packs.link_cards import card_file


def upgraded(content: Content, findings: Findings) -> Content:
    """Format 1 has no `<gaps>` and no limit to a deck, and there a file's name may be a card."""
    if content.format != 1:
        return content

    def words(text: str, *place: str | int) -> str:
        if gap := GAP.search(text):
            findings.warn(f"'{gap[0]}' is spoken as it stands; to have it filled, write 'format: 2'", place)
        return Verbatim(text)

    steps = tuple(
        replace(
            step,
            say=words(step.say, "steps", number, "say"),
            say_without={key: words(text, "steps", number) for key, text in step.say_without.items()},
        )
        for number, step in enumerate(content.steps)
    )
    counters = {
        key: replace(
            each,
            at_lowest=replace(each.at_lowest, say=words(each.at_lowest.say, "counters", key)),
            at_highest=replace(each.at_highest, say=words(each.at_highest.say, "counters", key)),
        )
        for key, each in content.counters.items()
    }
    phrases = {
        key: replace(each, say=words(each.say, "phrases", key)) for key, each in content.phrases.items()
    }
    decks = {key: _deck(deck, findings, ("decks", key, "cards")) for key, deck in content.decks.items()}
    return replace(content, format=2, steps=steps, counters=counters, phrases=phrases, decks=decks)


def _deck(deck: Deck, findings: Findings, place: Place) -> Deck:
    try:
        if card_file(findings.document.path.parent, deck.cards):
            return deck
    except ValueError as error:
        findings.warn(str(error), place)
    return replace(deck, cards=tuple(map(Verbatim, deck.cards)))
