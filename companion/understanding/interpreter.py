"""Ranks the game's and the device's commands by their nearest examples, whatever the game's state."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from companion.files.durations import parse_duration, read_length
from companion.packs.phrases import Phrasebook
from companion.understanding.candidates import Candidate, Interpretation, Request
from companion.understanding.classifier import Classifier
from companion.understanding.encoder import Encoder, shared_encoder
from companion.understanding.examples import TALK, TOOLS, read_examples
from companion.understanding.filling import fillings
from companion.understanding.forms import Meaning, values_of
from companion.understanding.mentions import EVERY, LENGTH, NUMBER, Mention
from companion.understanding.repertoire import Repertoire, as_read
from companion.understanding.safety import STOP
from companion.understanding.sentence import DENIED, MUSING, PLAIN, QUESTION, TENTATIVE, TEXT, Sentence, Span
from companion.understanding.tuning import TUNING, Tuning
from companion.understanding.values import Lexicon
from companion.understanding.words import Words, gist, words_of

_MOST_CLAUSES = 3
_LEAST_SCORE = 0.02
_EXPLAIN, _TOPIC = "explain", "topic"
_ANSWERS = {"yes": "yes", "yeah": "yes", "yep": "yes", "sure": "yes", "no": "no", "nope": "no", "nah": "no"}

# By intent, the score of each of its meanings.
Scores = dict[str, dict[Meaning, float]]


class Interpreter:
    """For one pack. `phrases` are its own, without the names and titles of the table."""

    def __init__(
        self, phrases: Phrasebook, example_files: Sequence[Path], encoder: Encoder, tuning: Tuning = TUNING
    ) -> None:
        self._examples, self._tuning = read_examples(example_files), tuning
        self._repertoire = repertoire = Repertoire(phrases, self._examples)
        self._classifier = Classifier(encoder, repertoire.sentences, repertoire.meaning_numbers, tuning)
        self._score = lru_cache(64)(self._classifier.scores)
        self._lexicon = lru_cache(1)(self._make_lexicon)
        self._distinctive = (*self._examples.names, *self._examples.distinctive)
        self._everyday = {word for sentence in repertoire.sentences for word in sentence.split()}
        self._harmless = self._examples.harmless
        self._kinds = {
            intent: frozenset(
                slot.kind
                for form in forms
                for slot in form.slots
                if not repertoire.goes_by_sense(intent, slot)
            )
            for intent, forms in repertoire.forms.items()
        }

    def interpret(self, sentence: Sentence, phrases: Phrasebook) -> Interpretation:
        """`phrases` are those now in force, with the names and titles."""
        lexicon, clauses = self._lexicon(phrases), sentence.clauses
        words, mentions = _named(sentence, Span(PLAIN, 0, len(sentence.text)), lexicon)
        if not mentions and self._everyday.isdisjoint(words):
            return Interpretation(word_count=len(words))
        moods = [PLAIN if each.is_tool else each.mood for each in clauses]
        mood = next((each for each in (MUSING, DENIED, QUESTION, TENTATIVE) if each in moods), PLAIN)
        scores, held_back = self._scores_in_mood(words, mentions, mood)
        talk, requests, claimed = _talk(scores), list[Request](), len(clauses) <= _MOST_CLAUSES
        found = {intent: (meanings, mentions) for intent, meanings in scores.items()}
        # A request may come with a reason or a piece of story, which blurs the whole sentence.
        for clause, its_mood in (
            list(zip(clauses, moods, strict=True))[-_MOST_CLAUSES:] if len(clauses) > 1 else ()
        ):
            own, named = _named(sentence, Span(PLAIN, clause.start, clause.end), lexicon)
            alone = self._scores_in_mood(own, named, MUSING if moods[0] == MUSING else its_mood)[0]
            its_talk, best = _talk(alone), max(alone, key=lambda intent: _total(alone[intent]))
            meanings = {meaning: score * self._tuning.clause for meaning, score in alone[best].items()}
            is_answer = any(self._are_alike(best, each) for each in ("yes", "no"))
            asks = _total(alone[best]) > self._tuning.second_request and not (
                best in self._harmless or is_answer
            )
            if asks and not any(self._are_alike(best, each.intent) for each in requests):
                requests.append(Request(best, sentence.words(clause), clause.is_tool))
            claimed &= not clause.is_tool or _total(alone[best]) > max(its_talk, self._tuning.least_clause)
            least = self._tuning.least_clause if mood == its_mood else self._tuning.unknown
            if _total(alone[best]) > its_talk and _total(meanings) > max(_total(found[best][0]), least):
                found[best] = meanings, mentions if mood == its_mood else named
                talk = min(talk, (talk + its_talk) / 2 if its_mood == mood else its_talk)
                mood = its_mood
            # In "I only have a queen, so I'll take out the king", the clause's own card is the likelier.
            if _total(meanings) > least:
                cards = [each.value for each in named if each.kind in self._examples.distinctive]
                found[best] = found[best][0], sorted(found[best][1], key=lambda each: each.value not in cards)
        answer = _ANSWERS.get(words[0]) if words[1:2] == (",",) and "but" not in words else None
        if (
            answer
            and (answer == "no" or mood == PLAIN)
            and _total(found[answer][0]) < self._tuning.opening_answer
        ):
            found[answer] = {Meaning(answer): self._tuning.opening_answer}, mentions
        candidates = [each for intent in found for each in self._candidates(intent, *found[intent])]
        return Interpretation(
            tuple(sorted(candidates, key=lambda each: -each.score)),
            talk,
            mood,
            tuple(mentions),
            len(gist(words)),
            self._examples.alike,
            next((each.fillings[0].command for each in held_back if not each.fillings[0].missing), None),
            self._examples.otherwise,
            tuple(requests),
            claimed,
        )

    def _are_alike(self, first: str, second: str) -> bool:
        return first == second or any({first, second} <= set(each) for each in self._examples.alike)

    def _make_lexicon(self, phrases: Phrasebook) -> Lexicon:
        values = values_of(phrases.intents)
        for kind, others in self._examples.other_words.items():
            values.setdefault(kind, []).extend(
                (each, value) for value, words in others.items() for each in words
            )
        kinds = {
            slot.kind for forms in self._repertoire.forms.values() for form in forms for slot in form.slots
        }
        return Lexicon(
            {kind: values[kind] for kind in values if kind in kinds}, self._examples.names, self._everyday
        )

    def _scores(self, words: Words, mentions: Sequence[Mention]) -> Scores:
        """A title may also be everyday words, so it is taken out only for the intents that could use it."""
        as_said = self._scores_without(words, mentions, ())
        named = {each.kind for each in mentions} - {*self._distinctive, LENGTH, NUMBER}
        groups = defaultdict(list)
        for intent, usable in self._kinds.items():
            if intent in as_said:
                groups[usable & named].append(intent)
        for kinds in sorted(groups.keys() - {frozenset()}, key=sorted):
            users, scores = groups[kinds], self._scores_without(words, mentions, kinds)
            if max(scores, key=lambda intent: _total(scores[intent])) in users:
                for rival in (TALK, TOOLS):
                    as_said[rival] = min(as_said[rival], scores[rival], key=_total)
            for intent in users:
                as_said[intent] = max(as_said[intent], scores[intent], key=_total)
        return as_said

    def _scores_without(self, words: Words, mentions: Sequence[Mention], kinds: Collection[str]) -> Scores:
        hidden: list[Mention] = []
        for each in sorted(mentions, key=lambda each: -each.size):
            always = each.kind in self._examples.names or (
                each.kind in (*self._distinctive, LENGTH) and each.size > 1
            )
            if (always or each.kind in kinds) and not any(map(each.overlaps, hidden)):
                hidden.append(each)
        masked = list(words)
        for each in sorted(hidden, key=lambda each: -each.start):
            masked[each.start : each.end] = words_of(self._repertoire.stand_in(each.kind))
        scores: Scores = defaultdict(dict)
        for meaning, score in zip(
            self._repertoire.meanings, self._score(as_read(gist(tuple(masked)))).tolist(), strict=True
        ):
            scores[meaning.intent][meaning] = score
        return scores

    def _scores_in_mood(
        self, words: Words, mentions: Sequence[Mention], mood: str
    ) -> tuple[Scores, list[Candidate]]:
        """A denial, a question or a story changes nothing, though it may still be a "no" or a stop.

        What the likeliest change loses goes to the rule that explains it, or to talk. It is returned too.
        """
        scores = self._scores(words, mentions)
        if mood in (PLAIN, TENTATIVE):
            return scores, []
        changes = [intent for intent in scores if intent not in (*self._harmless, TALK, TOOLS, STOP, "no")]
        most = max(changes, key=lambda intent: _total(scores[intent]))
        held_back, lost = list(self._candidates(most, scores[most], mentions)), _total(scores[most])
        scores.update((intent, {}) for intent in changes)
        if mood != QUESTION:
            scores[TALK][Meaning(TALK)] += lost * self._tuning.denied
        elif topic := self._examples.rules.get(most):
            rule = Meaning(_EXPLAIN, ((_TOPIC, topic),))
            scores[_EXPLAIN][rule] = scores[_EXPLAIN].get(rule, 0) + lost
        least = self._tuning.second_request if mood == QUESTION else self._tuning.unknown
        return scores, held_back if lost > least else []

    def _candidates(
        self, intent: str, meanings: Mapping[Meaning, float], mentions: Sequence[Mention]
    ) -> Iterator[Candidate]:
        """The intent's score is shared among its meanings, with more for one whose value is named."""
        total, forms = _total(meanings), self._repertoire.forms.get(intent)
        if total < _LEAST_SCORE or not forms:
            return
        total *= self._tuning.rare if intent in self._examples.rare else 1
        total *= 1 if intent in self._repertoire.exemplified else self._tuning.unexemplified
        slots = {slot for form in forms for slot in form.slots}
        named = {
            (slot.name, str(each.value)) for slot in slots for each in mentions if each.kind == slot.kind
        }
        evidence = {
            meaning: max(score + self._tuning.named * total * bool(named & set(meaning.slots)), 0) ** 3
            for meaning, score in meanings.items()
        }
        for meaning, weight in evidence.items():
            score = total * weight / sum(evidence.values())
            if score >= _LEAST_SCORE and (filled := fillings(meaning, forms, mentions, self._distinctive)):
                grave, light = intent in self._examples.grave, intent in self._examples.light
                yield Candidate(score, tuple(filled), intent in self._harmless, grave, light)


def _named(sentence: Sentence, part: Span, lexicon: Lexicon) -> tuple[Words, list[Mention]]:
    """A part's words, less any that were corrected, and its values."""
    tagged = [
        each for clause in sentence.clauses for each in clause.spans if each.role in (LENGTH, EVERY, TEXT)
    ]
    words, found, at = list[str](), list[Mention](), part.start
    for span in sorted({*tagged, *_corrected(sentence, lexicon)}, key=lambda each: each.start):
        if at <= span.start and span.end <= part.end:
            said, words, at = (
                sentence.words(span),
                [*words, *words_of(sentence.text[at : span.start])],
                span.end,
            )
            start, words = len(words), [*words, *words_of(said) * (span in tagged)]
            with suppress(ValueError):
                if span.role == LENGTH:
                    found.append(Mention(LENGTH, start, len(words), read_length(said)))
                elif span in tagged:
                    value = said if span.role == TEXT else round(parse_duration(said) / 60, 3)
                    found.append(Mention(span.role, start, len(words), value))
    words += words_of(sentence.text[at : part.end])
    lengths = [each for each in found if each.kind != TEXT]
    found += [each for each in lexicon.mentions(tuple(words)) if not any(map(each.is_inside, lengths))]
    return tuple(words), sorted(found, key=lambda each: each.start)


def _corrected(sentence: Sentence, lexicon: Lexicon) -> list[Span]:
    """What is unsaid, less any value that nothing of its kind replaces."""

    def kinds(text: str) -> set[str]:
        return {each.kind for each in lexicon.mentions(words_of(text))}

    rest = sentence.text[sentence.unsaid[-1].end :] if sentence.unsaid else ""
    return [each for each in sentence.unsaid if not (its := kinds(sentence.words(each))) or its & kinds(rest)]


def _total(meanings: Mapping[Meaning, float]) -> float:
    return max(sum(meanings.values()), 0)


def _talk(scores: Scores) -> float:
    """Takes the scores that are no command's out."""
    return max(_total(scores.pop(TALK)), _total(scores.pop(TOOLS)))


@lru_cache(1)
def interpreter_for(phrases: Phrasebook, example_files: tuple[Path, ...]) -> Interpreter:
    """Raises CompanionError if the model is not there."""
    return Interpreter(phrases, example_files, shared_encoder())
