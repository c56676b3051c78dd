"""Ranks what a sentence may mean. This is the slow half, and needs nothing of the game's state."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from companion.engine.command import Command
from companion.packs.phrases import Phrasebook
from companion.understanding.blows import without_doer
from companion.understanding.candidates import Candidate, Interpretation
from companion.understanding.classifier import Classifier
from companion.understanding.corrections import corrected
from companion.understanding.dictation import as_dictated, without_politeness
from companion.understanding.encoder import Encoder
from companion.understanding.examples import TALK, read_examples
from companion.understanding.filling import Filling, fillings
from companion.understanding.finishing import in_own_words, kept_secret
from companion.understanding.forms import Meaning, values_of
from companion.understanding.mentions import KNOWN_IN, LENGTH, NAME, NUMBER, TIMER, Mention, Value
from companion.understanding.moods import Mood, asks_how, mood_of, opening_answer, own_clauses, supposes
from companion.understanding.naming import HIT_POINTS, whole_answer
from companion.understanding.repertoire import Repertoire, as_read
from companion.understanding.secrecy import without_secrecy
from companion.understanding.tuning import TUNING, Tuning
from companion.understanding.values import Lexicon
from companion.understanding.words import Words, gist, words_of

_MOST_CLAUSES = 3
_LEAST_SCORE = 0.02
_MORE = frozenset({"more", "another", "extra", "additional"})
_EXPLAIN, _TOPIC, _TEXT = "explain", "topic", "text"

# By intent, the score of each of its meanings.
Scores = dict[str, dict[Meaning, float]]


class Interpreter:
    """For one pack. `phrases` are its own, without the names and titles of the table."""

    def __init__(
        self, phrases: Phrasebook, example_files: Sequence[Path], encoder: Encoder, tuning: Tuning = TUNING
    ) -> None:
        self._examples, self._tuning = read_examples(example_files), tuning
        self._repertoire = repertoire = Repertoire(phrases, self._examples)
        self._classifier = Classifier(encoder, repertoire.sentences, repertoire.group_numbers, tuning)
        self._score = lru_cache(64)(self._classifier.scores)
        self._lexicon = lru_cache(1)(self._make_lexicon)
        self._telling = (*self._examples.names, *self._examples.telling)
        self._everyday = {word for sentence in repertoire.sentences for word in sentence.split()}
        self._harmless = self._examples.harmless
        self._templates = lru_cache(1)(self._make_templates)
        self._kinds = {
            intent: frozenset(
                slot.kind
                for form in forms
                for slot in form.slots
                if not repertoire.goes_by_sense(intent, slot)
            )
            for intent, forms in repertoire.forms.items()
        }

    def interpret(self, text: str, phrases: Phrasebook) -> Interpretation:
        """`phrases` are those now in force, with the names and titles."""
        lexicon, words = self._lexicon(phrases), words_of(text)
        if dictated := self._dictated(text, phrases):
            return Interpretation((dictated,), word_count=len(words))
        words = without_doer(corrected(words, lexicon.mentions))
        heard = self._interpret(words, lexicon)
        if (openly := without_secrecy(words)) != words:
            heard = kept_secret(heard, self._interpret(openly, lexicon), self._examples.secrets)
        return in_own_words(heard, text, self._examples.quoted)

    def _interpret(self, words: Words, lexicon: Lexicon) -> Interpretation:
        mood, mentions = mood_of(words), lexicon.mentions(words)
        answers = (*mentions, *whole_answer(words))
        if not mentions and self._everyday.isdisjoint(words):
            return Interpretation(mentions=answers, word_count=len(words))
        scores, held_back = self._scores_in_mood(words, mentions, mood)
        talk = _total(scores.pop(TALK))
        found = {intent: (meanings, mentions) for intent, meanings in scores.items()}
        # A request may come with a reason or a piece of story, which blurs the whole sentence.
        for clause, its_mood in own_clauses(words)[-_MOST_CLAUSES:]:
            named = lexicon.mentions(clause)
            alone = self._scores_in_mood(clause, named, its_mood)[0]
            best = max(alone, key=lambda intent: _total(alone[intent]))
            meanings = {meaning: score * self._tuning.clause for meaning, score in alone[best].items()}
            # After a denial, as in "we weren't finished, go back", the whole says little.
            least = self._tuning.least_clause if mood is its_mood else self._tuning.unknown
            if best != TALK and _total(meanings) > max(_total(found[best][0]), least):
                # What a denial names is not what is asked for.
                found[best] = meanings, named if mood is Mood.NEGATIVE else mentions
                talk = min(
                    talk, (talk + _total(alone[TALK])) / 2 if its_mood is mood else _total(alone[TALK])
                )
            # In "I only have a queen, so I'll take out the king", the clause's own card is the likelier.
            if best != TALK and _total(meanings) > least and self._takes_one_of_a_kind(best):
                own = [each.value for each in named if each.kind in self._examples.telling]
                found[best] = found[best][0], sorted(found[best][1], key=lambda each: each.value not in own)
        if (answer := opening_answer(words)) and _total(found[answer][0]) < self._tuning.opening_answer:
            found[answer] = {Meaning(answer): self._tuning.opening_answer}, mentions
        candidates = [each for intent in found for each in self._candidates(intent, *found[intent])]
        candidates = [self._doubted(each, words) for each in candidates]
        return Interpretation(
            tuple(sorted(candidates, key=lambda each: -each.score)),
            talk,
            mood,
            answers,
            len(gist(words)),
            self._examples.alike,
            next((each.fillings[0].command for each in held_back if _is_whole(each.fillings[0])), None),
            self._examples.otherwise,
        )

    def _takes_one_of_a_kind(self, intent: str) -> bool:
        forms = self._repertoire.forms[intent]
        return all(len({slot.kind for slot in form.slots}) == len(form.slots) for form in forms)

    def _doubted(self, candidate: Candidate, words: Words) -> Candidate:
        """For example, "Use the weapon on the low one" names a card, but not in a way that it can take."""
        if set(self._examples.doubts.get(candidate.fillings[0].command.intent, "").split()).isdisjoint(words):
            return candidate
        return replace(candidate, fillings=tuple(replace(each, certain=False) for each in candidate.fillings))

    def _make_lexicon(self, phrases: Phrasebook) -> Lexicon:
        values = values_of(phrases.intents)
        for kind, others in self._examples.other_words.items():
            values.setdefault(kind, []).extend(
                (each, value) for value, words in others.items() for each in words
            )
        values |= {kind: values.get(known, []) for kind, known in KNOWN_IN.items()}
        kinds = {
            slot.kind for forms in self._repertoire.forms.values() for form in forms for slot in form.slots
        }
        return Lexicon(
            {kind: values[kind] for kind in values if kind in kinds - {TIMER}},
            (*self._examples.names, NAME),
            self._everyday,
        )

    def _scores(self, words: Words, mentions: Sequence[Mention], mood: Mood | None = None) -> Scores:
        """A title may also be everyday words, so it is taken out only for the intents that could use it."""
        as_said = self._scores_without(words, mentions, (), mood)
        named = {each.kind for each in mentions} - {*self._telling, LENGTH, NUMBER}
        said, groups = _said(words, mentions), defaultdict(list)
        for intent, usable in self._kinds.items():
            if intent in as_said and not self._examples.lacks_its_word(Meaning(intent), said):
                groups[usable & named].append(intent)
        for kinds in sorted(groups.keys() - {frozenset()}, key=sorted):
            users, scores = groups[kinds], self._scores_without(words, mentions, kinds, mood)
            if max(scores, key=lambda intent: _total(scores[intent])) in users:
                as_said[TALK] = min(as_said[TALK], scores[TALK], key=_total)
            for intent in users:
                as_said[intent] = max(as_said[intent], scores[intent], key=_total)
        return as_said

    def _scores_without(
        self, words: Words, mentions: Sequence[Mention], kinds: Collection[str], mood: Mood | None
    ) -> Scores:
        hidden: list[Mention] = []
        for each in sorted(mentions, key=lambda each: -each.size):
            always = each.kind in self._examples.names or (
                each.kind in (*self._telling, LENGTH) and each.size > 1
            )
            if (
                (always or each.kind in kinds)
                and not any(map(each.overlaps, hidden))
                and not _is_idiom(each, words)
                and each.value != HIT_POINTS  # "damage" and "healing" tell a loss from a gain
            ):
                hidden.append(each)
        masked = list(words)
        for each in sorted(hidden, key=lambda each: -each.start):
            more = ("more",) if _MORE.intersection(words[each.start : each.end]) else ()
            masked[each.start : each.end] = (*words_of(self._repertoire.stand_in(each.kind)), *more)
        said = _said(words, mentions)
        scores: Scores = defaultdict(lambda: defaultdict(float))
        for group, score in zip(
            self._repertoire.groups, self._score(as_read(gist(tuple(masked)))).tolist(), strict=True
        ):
            if mood in (None, group.mood):
                worth = self._tuning.unsaid if self._examples.lacks_its_word(group.meaning, said) else 1
                scores[group.meaning.intent][group.meaning] += score * worth
        return scores

    def _scores_in_mood(
        self, words: Words, mentions: Sequence[Mention], mood: Mood
    ) -> tuple[Scores, list[Candidate]]:
        """A denial, question or story asks for a change only as examples in its mood do: "he didn't make it".

        What the likeliest change loses goes to the rule that explains it, or to talk. It is returned too.
        """
        scores = self._scores(words, mentions)
        if mood in (Mood.PLAIN, Mood.TENTATIVE):
            return scores, []
        in_mood, before = self._scores(words, mentions, mood), dict(scores)
        changes = [intent for intent in scores if intent not in (*self._harmless, TALK)]
        for intent in changes:
            scores[intent] = {} if supposes(words) else min(scores[intent], in_mood[intent], key=_total)
        most = max(changes, key=lambda intent: _total(before[intent]) - _total(scores[intent]))
        lost = _total(before[most]) - _total(scores[most])
        if mood is not Mood.QUESTION:
            scores[TALK][Meaning(TALK)] += lost * self._tuning.denied
        elif asks_how(words) and (topic := self._examples.rules.get(most)):
            scores[_EXPLAIN][Meaning(_EXPLAIN, ((_TOPIC, topic),))] += lost
        return scores, list(
            self._candidates(most, before[most], mentions)
        ) if lost > self._tuning.unknown else []

    def _candidates(
        self, intent: str, meanings: Mapping[Meaning, float], mentions: Sequence[Mention]
    ) -> Iterator[Candidate]:
        """The intent's score is shared among its meanings, with more for one whose value is named."""
        total, forms = _total(meanings), self._repertoire.forms[intent]
        if total < _LEAST_SCORE:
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
            if score >= _LEAST_SCORE and (filled := fillings(meaning, forms, mentions, self._telling)):
                grave, light = intent in self._examples.grave, intent in self._examples.light
                yield Candidate(score, tuple(filled), intent in self._harmless, grave, light)

    def _make_templates(self, phrases: Phrasebook) -> Phrasebook:
        intents = {
            name: {"data": [{"sentences": list(each)}]} for name, each in self._examples.dictated.items()
        }
        return Phrasebook(phrases.document | {"intents": intents})

    def _dictated(self, text: str, phrases: Phrasebook) -> Candidate | None:
        """Free text has no sense to compare, so it needs a template. The closest fit wins."""
        text = without_politeness(text)
        commands = [match.command for match in self._templates(phrases).match(text)]
        if not commands:
            return None
        command = min(commands, key=lambda each: len(each.text(_TEXT)))
        if _TEXT not in command.slots:
            return Candidate(2, (Filling(command, certain=False),))
        dictated = as_dictated(command.text(_TEXT), text)
        frame = words_of(text.replace(dictated, "", 1))
        slots: dict[str, Value] = {_TEXT: dictated}
        if without_secrecy(frame) != frame and command.intent in self._examples.secrets:
            slots[self._examples.secrets[command.intent]] = 1
        certain = command.intent not in self._examples.grave and len(words_of(dictated)) > 1
        return Candidate(2, (Filling(Command(command.intent, slots), certain=certain),))


def _total(meanings: Mapping[Meaning, float]) -> float:
    return max(sum(meanings.values()), 0)


def _said(words: Words, mentions: Sequence[Mention]) -> set[str]:
    return {*words, *(f"{{{each.kind}}}" for each in mentions if not each.new)}


def _is_whole(filling: Filling) -> bool:
    return not (filling.missing or filling.new)


def _is_idiom(mention: Mention, words: Words) -> bool:
    """For example, "Hold on a second" gives no length."""
    return words[mention.start : mention.end] in (("a", "second"), ("a", "sec"), ("1", "sec"))


@lru_cache(1)
def interpreter_for(phrases: Phrasebook, example_files: tuple[Path, ...]) -> Interpreter:
    """Raises CompanionError if the model is not there."""
    return Interpreter(phrases, example_files, _encoder())


_encoder = cache(Encoder)
