"""The numbers of hearing that were set by trial. The judge's own are fitted, in audio/judge.json.

`python -m benchmarks.hearing tuning` tries each lower and higher. Misfits are in nats, levels in decibels,
and margins in log odds. A time is in seconds, unless it is made with `frames`.
"""

from dataclasses import dataclass

from companion.listen.sound import frames


@dataclass
class Tuning:
    # The ear.
    speech_begins: float = 0.4  # the detector's chance of speech
    speech_goes_on: float = 0.3
    surely_speech: float = 0.6
    stir: float = 5.0  # above the room, a sound wakes the detector
    audible: float = 12.0  # and the spotter
    pause: int = frames(0.19)
    hush: int = frames(0.45)
    lead: int = frames(0.16)  # kept before the first frame of speech
    onset: int = frames(0.32)  # in which a new voice shows whose it is
    syllable: int = frames(0.1)
    aside: float = 18.0  # how far a voice may fall in a still room, and be the same speaker's
    aside_in_talk: float = 11.0
    above_the_room: float = 10.0
    lately: int = frames(1.5)  # in which the room's level is found
    room: int = frames(8)  # and its stillest moment
    peak_kept: float = 0.997  # from frame to frame, in levelling the sound for the detector
    # The echo. What is kept, fades or rings is a share of its power, from one frame to the next.
    echo_peak: float = 9.0  # times the usual match, a delay is believed
    echo_kept: float = 0.984
    echo_fading: float = 0.6
    room_ringing: float = 0.4
    residue_margin: float = 6.0
    drift_gain: float = 0.04
    # Our own voice: how like it a sound must be, or how much the canceller must have taken off it.
    our_likeness: float = 0.72
    our_removal: float = 20.0
    our_likeness_if_just_said: float = 0.6
    our_removal_if_just_said: float = 9.0
    # What is proposed. More costs CPU, and the judge still decides.
    chunk: int = frames(0.48)  # how much talk the proposers are given at a time
    bridged: int = frames(0.4)  # after a longer silence, the spotter forgets the last voice
    most_misfit: float = 9.0  # for one frame, so that one swallowed sound cannot sink a phrase
    dawdling: float = 0.06  # for each blank inside a phrase, so that its words are not gathered from afar
    faint_phoneme: float = 1.0  # with less misfit, a phoneme is part of a run
    between_runs: float = 0.26
    settling: float = 0.16  # in which a better end for a watched phrase may still come
    base_misfit: float = 8.0
    misfit_per_phoneme: float = 2.5
    early_misfit: float = 10.0  # how much more a path may have while it is unfinished
    progress: float = 1.4  # the worth of a phoneme, in ranking paths
    beam_width: int = 1000  # a narrower one loses accented speech in its first words
    few_forks: int = 300  # past so many choices, as among slots, the tree is vast and the beam is narrow
    narrow_beam: int = 64
    well_begun: float = 24.0  # a path with this much misfit to spare is some words into a command
    # The sound round a phrase's phonemes that is heard with it.
    before: float = 0.28
    after: float = 0.32
    # Choosing between commands.
    contender: float = 12.0  # a command this close to the spotter's best is put to Whisper
    finalists: int = 6
    prior_share: float = 0.4  # Whisper finds rare words unlikely whatever it hears; this much is given back
    spotter_weight: float = 0.2
    phoneme_worth: float = 0.8  # in noise every recogniser skips sounds, so a longer phrase is given this
    illegal: float = 1.5  # the handicap of a command that would be refused
    rival: float = 1.5  # a command this close to the best is worth asking about
    long_command: int = 20  # phonemes; Whisper spells out the slots of a longer one
    spelling_width: int = 4
    spelling_margin: float = 7.0
    mark_misfit: float = 3.0  # punctuation less likely than this is not followed up
    letter_worth: float = 0.3
    # The judge's evidence. Past its bounds, more tells nothing more.
    rhymes: int = 4
    plain_lead: float = 8.0  # of a phrase over its rhymes
    decisive_lead: float = 12.0  # of a rhyme
    ample: float = 60.0  # misfit to spare
    sensitivity_range: float = 3.0  # the margin between settings 0 and 1
    # The judge hears no more once the margin is this far from zero.
    hopeless: float = 4.0  # below it, by the stream
    unlikely: float = 3.0  # below it, by the spotter
    doubtful: float = 1.5  # either way by a check, or by the spotter when it is hurried
    # How long the speaker must be quiet after a command.
    drawn_out_ending: int = frames(0.55)  # from the start of a last phoneme to the end of its sound
    clipped_ending: int = frames(0.35)  # the same, where "in secret" could follow
    after_bare: int = frames(0.38)
    sentence_end: int = frames(0.85)  # time for a comma's pause, and for a syllable after it
    more_said: float = 2.5  # the misfit of silence in that time, when the speaker has gone on
    hesitation: int = frames(1.0)
    after_wake: int = frames(2.5)  # or after a tap of the Talk button
    # Own words.
    after_answer: int = frames(0.45)
    shortest_request: int = frames(0.5)
    run_up: int = frames(0.6)  # in which a voice may have begun before the wake word or the button
    shortest_dictation: int = frames(0.25)
    something_said: float = 1.0  # the misfit of silence
    lull: int = frames(0.13)
    lull_depth: float = 8.0
    wish_misfit_per_phoneme: float = 2.0  # `python -m benchmarks.sentences secrets --seed 0` tries these two
    wish_favoured: float = 6.0  # as names are, below
    like_the_wake_word: float = 55.0  # per cent of its letters
    sure_wake: float = 1.5  # with less, a request counts only if Whisper writes the wake word too
    # What is added, in a transcript, to the log probability of a token that begins or continues a known name.
    # `python -m benchmarks.sentences names --seed 0` tries them.
    name_begun: float = 3.0
    name_continued: float = 8.0
    # Seconds behind the microphone at which work is shed.
    hurried: float = 0.15
    only_safety: float = 1.5
    slow_check: float = 0.09  # a board that checks a second of sound no faster is always hurried


TUNING = Tuning()
