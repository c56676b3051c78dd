"""The numbers that were tuned. `python -m benchmarks.look_ups --sweep` tries others for each."""

WINDOW_WORDS = 50
CANDIDATES = 30  # windows that the reranker reads; its time grows with them
HEADING_WEIGHT = 0.3  # of a word in a heading, against one in the text
# A window's score is the reranker's logit, plus these times its cosine and its share of the best BM25.
MEANING_WEIGHT = 15.0
WORDS_WEIGHT = 1.0
# Nothing is found unless some window reaches one of these.
LEAST_LOGIT = -10.5
LEAST_MEANING = 0.3
