"""The shortest quotation that answers: some cells of a row, a labelled line, or a few sentences."""

import re
from collections.abc import Iterable, Mapping

from companion.books import index, tuning
from companion.books.entries import Sentence
from companion.books.ranking import Hit, Models, likeness_of_labels
from companion.books.speech import SPOKEN_WORDS, aloud, gathered, place_of, speakable
from companion.books.terms import Question, Stemmer, has_figure

Part = Mapping[int, Sentence]  # of a book, by number


def shortest_answer(hit: Hit, section: Part, question: Question, models: Models | None) -> tuple[range, str]:
    """Its sentences, and its words with their place. Without the models, a rougher one."""
    first = hit.sentences[0]
    if first.heads and not (hit.only_named and question.says(first.subject)):
        return hit.span, _at_once(_of_row(hit, question, models))
    if (first.is_field or hit.signs.kind) and not hit.only_named:
        return hit.span, _at_once(
            _of_field(hit, next((each for each in section.values() if not each.is_title), first))
        )
    start, is_enough = _best_sentence(hit, section, question, models)
    label, gist = section[start].label, range(start, start + 1)

    def words(span: range) -> list[str]:
        lead = "" if section[span.start].opens_paragraph else speakable(label)
        return [place_of(first), lead, *(aloud(section[number]) for number in span)]

    def fits(span: range) -> bool:
        within = all(
            n in section and (section[n].label == label or hit.only_named or not label) for n in span
        )
        return within and len(" ".join(words(span)).split()) <= SPOKEN_WORDS

    if not is_enough:
        opening = max(
            (n for n, each in section.items() if n <= start and each.opens_paragraph), default=start
        )
        gist = next(filter(fits, (range(each, gist.stop) for each in (min(section), opening))), gist)
        while fits(longer := range(gist.start, gist.stop + 1)):
            gist = longer
        while not section[gist.start].opens_paragraph and fits(longer := range(gist.start - 1, gist.stop)):
            gist = longer
    place, lead, *rest = words(gist)
    return gist, _at_once([place, lead if fits(gist) else "", *rest])


def _at_once(pieces: Iterable[str]) -> str:
    return next(gathered(pieces), "")


def _of_field(hit: Hit, top: Sentence) -> list[str]:
    """If its label may not be what was meant, the line that says what the thing is comes with it."""
    line, signs = hit.sentences[0], hit.signs
    unsure = signs.covered < tuning.WHOLE and signs.label < tuning.SURE_LABEL
    kind = aloud(top) if unsure and top != line and not (top.is_prose or top.label) else ""
    # Of "Armor Class 15 (leather armor, shield)", only the number was asked for.
    bare = re.fullmatch(r"(\D+\d+) \([^()]*\)", line.text) if signs.exact else None
    return [place_of(line), kind, speakable(bare[1] if bare else line.text)]


def _of_row(hit: Hit, question: Question, models: Models | None) -> list[str]:
    """The cell that names the row and those that are asked for, or else all."""
    row = hit.sentences[0]
    stemmer = Stemmer([row.text, row.heads, row.subject])
    is_named = bool(row.cells) and not has_figure(row.cells[0][1][:1])  # and not numbered
    numbered = hit.own_name - set(stemmer.stems(row.subject))
    said = [pair for pair in row.cells[:2] if numbered & question.named_by(stemmer.keys(pair[1]))]
    key = row.cells[:1] if is_named or (numbered and not said) else said[:1]
    rest = question.terms - hit.own_name - {stem for head, _ in key for stem in stemmer.stems(head)}

    def fit(head: str, cell: str) -> list[int]:
        named = question.named_by(stemmer.keys(head, is_label=True))
        return [len(rest.intersection(each)) for each in (named, stemmer.stems(head), stemmer.stems(cell))]

    others = [pair for pair in row.cells if pair not in key]
    best = max((fit(*pair) for pair in others), default=[])
    chosen = [pair for pair in others if fit(*pair) == best and any(best)]
    if not chosen and models:
        alike = likeness_of_labels(hit, question, models)
        likest = max(others, key=lambda pair: alike.get(pair[0], 0), default=("", ""))
        chosen = [likest] * (alike.get(likest[0], 0) > tuning.SURE_LABEL)
    values = [speakable(f"{head} {cell}") for head, cell in chosen or others]
    if is_named:
        return [place_of(row) * question.says(row.subject), speakable(key[0][1]), *values]
    return [place_of(row), *(speakable(f"{head} {cell}") for head, cell in key), *values]


def _best_sentence(hit: Hit, section: Part, question: Question, models: Models | None) -> tuple[int, bool]:
    """Where the answer starts, and whether that is all of it."""
    first, prose = hit.sentences[0], [n for n, each in section.items() if each.is_prose and not each.label]
    is_short = sum(section[number].words for number in prose) < tuning.SHORT_ENTRY
    if hit.only_named and (is_short or hit.span.start not in prose):
        return min(prose or section), False
    if not models or (
        first.label and first.opens_paragraph and hit.signs.named > tuning.WHOLE and question.is_open
    ):
        return hit.span.start, False
    scores = {
        number: (
            models.logit(question.text, index.in_context([each])) if hit.sentences[1:] else hit.signs.logit
        )
        + tuning.FIGURE_LEAD * (question.wants_figure and has_figure(each.text))
        + tuning.OPENING_LEAD * (each.opens_paragraph and number in prose)
        for number, each in zip(hit.span, hit.sentences, strict=True)
    }
    best = max(scores, key=scores.__getitem__)
    if section[best].is_example and best - 1 in section:
        return best - 1, False
    alone = [number for number in hit.span if has_figure(section[number].text)] == [best]
    whole = section[best].text[-1] not in ":,;" and scores[best] > tuning.SURE_LOGIT
    return best, question.wants_figure and alone and whole
