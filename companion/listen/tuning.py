"""The numbers of hearing that were set by trial. The judge's own are fitted, in audio/judge.json.

`python -m benchmarks.hearing tuning` tries each of these lower and higher. Misfits are in nats.
"""

from dataclasses import dataclass


@dataclass
class Tuning:
    # What the spotter proposes. More costs CPU, and the judge still decides.
    base_misfit: float = 8.0
    misfit_per_phoneme: float = 2.0
    watch_misfit_per_phoneme: float = 1.5  # for what is watched for in all the talk
    # The search for commands.
    early_misfit: float = 10.0  # how much more a path may have while it is unfinished
    beam_margin: float = 20.0
    progress: float = 2.0  # the worth of a phoneme, in choosing which paths to keep
    surely_blank: float = 7.0
    most_misfit_after: float = 8.0
    sure_misfit_per_phoneme: float = 1.1  # with more, Whisper looks for the command too
    # The judge. Margins are log odds.
    prior_share: float = 0.4  # Whisper finds rare words unlikely whatever it hears; this much is given back
    spotter_weight: float = 0.2  # beside Whisper, in choosing between commands
    phoneme_worth: float = (
        0.8  # in noise every recogniser skips sounds, so a longer phrase is given this for each
    )
    contender: float = 12.0  # a command this close to the spotter's best is put to Whisper
    illegal: float = 1.5  # the handicap of a command that would be refused
    rival: float = 1.5  # a command this close to the best is worth asking about
    most_misfit: float = 7.0  # for the square root of its phonemes; with more, a phrase is not weighed
    anywhere_leniency: float = 2.2  # a false stop is better than a missed one
    command_leniency: float = 0.4
    length_leniency: float = 0.12  # for each phoneme past twenty
    slowest_phoneme: float = 0.15  # seconds; no leniency if slower: it may be pieced from other words
    plain_rhyme: float = 2.0  # a near miss that leads by this with every check ends all leniency
    hopeless: float = 4.0  # this far below zero on the spotter's evidence, Whisper is not asked
    faint_wake: float = 2.0  # a wake word this far below zero may still be borne out by its command
    sure_wake: float = 3.0  # with less, a request counts only if Whisper writes the wake word too
    doubtful: float = 2.0  # this near zero, the second opinion is asked
    # What is added, in a transcript, to the log probability of a token that begins or continues a known name.
    # `python -m benchmarks.sentences names --seed 0` tries them.
    name_begun: float = 3.0
    name_continued: float = 8.0

    def allowed_misfit(self, phonemes: int) -> float:
        return self.base_misfit + self.misfit_per_phoneme * phonemes

    def is_hopeless(self, misfit: float, phonemes: int) -> bool:
        return bool(misfit > max(self.most_misfit * phonemes**0.5, self.misfit_per_phoneme * phonemes))


TUNING = Tuning()
