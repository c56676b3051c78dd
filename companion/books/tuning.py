"""The numbers that were tuned. `python -m benchmarks.look_ups --fit` fits the weights again."""

WINDOW_WORDS = 45
MOST_MEANINGS = 2500  # windows of a book that the sentence model reads; the import's time grows with them
FEW_FIELDS = 30  # labelled lines in a book, up to which its entries are not taken for a catalogue
NAME_AND_HEADING = 3, 0.5  # in BM25, against a word of the text
POOL = 60  # windows that are fetched by word and name, for each book
# The reranker reads the fewest words if a window is sure by then. A question's time grows with them.
FEWEST_READ, MOST_READ, SURE_SCORE = 380, 1200, 5.5
USUAL_MEANING = 0.5  # the cosine that is supposed, until it is known

# A window's score is the sum of its signs, each times its weight. `ranking.Signs` says what they are.
WEIGHTS = {
    "covered": 1.2,
    "named": 1.79,
    "words": -0.64,
    "unasked": -2.84,
    "opens": 0.43,
    "meaning": 4.92,
    "logit": 0.48,
    "label": 2.81,
    "exact": 4,
    "said": 1.21,
    "kind": 0.96,
    "no_figure": -0.36,
}
# The score under which the books do not tell, by their length in windows. More if they hold no word of it.
LEAST_SCORES, NO_WORD_COST = {100: -4.4, 450: -3.7, 2000: 1.0, 10_000: 2.5}, 0.8
WHOLE = 0.99  # a share that is all of the question

MOST_NOTE_MEANINGS = 60  # of the latest notes; the others are found by their words
NOTE_LOGIT, NOTE_OVER_RULE_LOGIT = -3.0, 2.0  # from which a note answers, and does so though a rule would

# A sentence's logit gains these if it has the figure that is asked for, and if it opens its paragraph.
FIGURE_LEAD, OPENING_LEAD = 3.0, 0.5
SURE_LOGIT = 6.0  # from which a window's only sentence with a figure is answer enough
SHORT_ENTRY = 150  # words, under which an entry that is asked for by name is read from its start
SURE_LABEL = 0.35  # the likeness from which one column of a row is answer enough
