"""The numbers that were tuned. `python -m benchmarks.look_ups --set tuning --fit` fits the weights again."""

WINDOW_WORDS = 45
MOST_MEANINGS = 2500  # windows of a book that the sentence model reads; the import's time grows with them
CATALOGUE = 10  # entries that are laid out alike, from which each is asked for by its name
NAME_AND_HEADING = 3, 0.5  # in BM25, against a word of the text
POOL = 60  # windows that are fetched by word and name, for each book
# The reranker reads the fewest words if a window is sure by then. A question's time grows with them.
FEWEST_READ, MOST_READ, SURE_SCORE = 340, 1000, 4.5
USUAL_MEANING = 0.5  # the cosine that is supposed, until it is known

# A window's score is the sum of its signs, each times its weight. `ranking.Signs` says what they are.
WEIGHTS = {
    "named": 2.24,
    "opens": 0.88,
    "said": 0.87,
    "unasked": -4.24,
    "no_figure": -0.85,
    "namesake": -1.39,
    "exact": 5.45,
    "kind": -0.57,
    "value": -1.89,
    "missed": -6.73,
    "meaning": 4.98,
    "logit": 0.47,
    "label": 4.43,
}
# The score under which books of each length, in windows, do not tell. It is higher by the cost of words
# that they lack, which says more of a long book, and higher again if no word of the question is found.
LENGTHS = 100, 450, 2000, 10_000
LEAST_SCORES = -4.4, -3.7, 1.0, 2.3
UNKNOWN_COSTS = 0, 0, 1.5, 3.0
NO_WORD_COST = 0.8
MOSTLY_NAMED = 0.6  # the share of a question from which the entry that it names answers, whatever its score
WHOLE = 0.99  # a share that is all of the question

MOST_NOTE_MEANINGS = 60  # of the latest notes; the others are found by their words
NOTE_LOGIT, NOTE_OVER_RULE_LOGIT = -3.0, 2.0  # from which a note answers, and does so though a rule would

# A sentence's logit gains these if it has the figure that is asked for, and if it opens its paragraph.
FIGURE_LEAD, OPENING_LEAD = 3.0, 0.5
SURE_LOGIT = 6.0  # from which a window's only sentence with a figure is answer enough
SHORT_ENTRY = 150  # words, under which an entry that is asked for by name is read from its start
SURE_LABEL = 0.35  # the likeness from which one column of a row is answer enough
