"""Every tuned number of understanding. `python -m benchmarks.wordings --tune` tries others."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # From the tagger's chances to a tool's move
    secret: float = 0.1  # the chance of secrecy above which a sentence is kept secret
    secret_game: float = 0.6  # and above which a game's move, which cannot be, is declined
    dictated: float = 0.15  # and above which a word belongs to a note
    withheld: float = 0.1  # the chance of a denial or a story above which a game's move is asked about
    sure_tool: float = 0.8  # the confidence at which it is carried out
    likely_tool: float = 0.55  # and at which it is asked about
    irrevocable: float = 4  # the power to which confidence is raised, for deleting and revealing
    # How alike in spelling (Jaro-Winkler) a word must be to a name, if it sounds the same and if it does not
    alike_with_sound: float = 0.76
    alike_without: float = 0.9
    # The classifier
    sharpness: float = 2.0  # how fast likeness falls as two sentences part in sense
    word_share: float = 0.3  # of likeness, that comes from shared words
    ridge: float = 0.1
    # From scores to candidates
    clause: float = 0.8  # the worth of one clause's score, beside the whole sentence's
    least_clause: float = 0.35  # below this, a clause is only part of its sentence
    second_request: float = 0.7  # and above this, it is a request of its own
    denied: float = 0.7  # of what a denial or a story takes from a command, the part that goes to talk
    rare: float = 0.75  # the worth of a correction
    unexemplified: float = 1.25  # and of an intent that has only its phrases
    opening_answer: float = 0.4  # the least score of the "no" in "no, they are fine"
    named: float = 0.5  # added to a meaning whose value is named outright
    unnamed: float = 0.65  # the worth of a command that lacks a value
    # From candidates to a decision
    impossible: float = 0.4  # the worth of a command that would be refused now
    otherwise: float = 0.8  # and of what it may mean instead
    answering: float = 1.5  # and of one that answers the open question
    offered: float = 1.2  # and of a move that carries the game forward
    talk: float = 0.9  # and of asking nothing
    contrast: float = 3.0  # scores are raised to this power, then shared out
    unknown: float = 0.15  # the score of a meaning that no example has
    sure: float = 0.7  # the share at which a command is carried out
    most_talk: float = 0.45  # with this score for talk, it is asked about all the same
    sure_harmless: float = 0.45  # one that only asks something
    sure_unaddressed: float = 0.9  # an answer without the wake word
    stop: float = 0.4  # the safety stop
    likely: float = 0.45  # the share at which it is asked about


TUNING = Tuning()
