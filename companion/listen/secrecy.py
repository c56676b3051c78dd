"""In noise Whisper may write "in secret" as "and see credit", or leave it out. The spotter still hears it."""

from companion.listen.ctc import best_place, fits
from companion.listen.features import Floats
from companion.listen.phonemes import sounds_of
from companion.listen.tuning import TUNING

WISHES = ("secret", "secretly", "private", "privately", "behind the screen", "don't tell", "my eyes only")


def with_lost_wish(text: str, misfits: Floats) -> str:
    """A wish is put back if it fits some of the frames well, and no sounds of the text fit those as well."""
    written = sounds_of(text)
    for wish in map(sounds_of, WISHES if written and len(misfits) else ()):
        misfit, first, end = best_place(misfits, wish)
        if misfit < TUNING.wish_misfit_per_phoneme * len(wish):
            runs = [written[at:][: len(wish) + more] for at in range(len(written)) for more in (-1, 0, 1)]
            if fits(misfits[first:end], [wish, *runs]).argmin() == 0 and wish not in written:
                return f"{text} In secret."
    return text
