"""What each stage earns, and what the settings and the tuned numbers trade."""

from dataclasses import fields
from unittest import mock

from benchmarks.hearing import rooms
from benchmarks.hearing.scoring import first_part, held_out, labelled, listen, phrases, share, table
from companion.listen.judge import Judge
from companion.listen.tuning import TUNING
from companion.settings import Listening

_NAMES = ("rooms-one-word", "real-anywhere", "real-loud", "safety")


def _compare(title, switches, halves=held_out):
    """Two minutes of each scene, and five of near misses."""
    sample = [(halves(scene, 120), book) for scene, book in map(labelled, _NAMES)]
    sample.append((rooms.talk(1), "cold-soldier"))
    rows = []
    for name, switch in switches.items():
        outcomes = [listen(scene, phrases(book), **switch) for scene, book in sample]
        cpu = sum(each.cpu for each in outcomes) / sum(each.seconds for each in outcomes)
        false = sum(len(each.false) for each in outcomes)
        rows.append([name, *(share([each]) for each in outcomes[:-1]), false, f"{cpu:.3f}"])
    table(title, ["", *_NAMES, "False or wrong", "CPU"], rows)


def stages(arguments):
    alone = mock.patch("companion.listen.judge.is_settled", lambda stage, *_, **__: stage == "spotter")
    switches = {
        "the spotter alone": {"patches": [alone]},
        "with tiny.en": {"settings": Listening(second_opinion=False)},
        "and base.en when in doubt": {},
        "and base.en always": {"patches": [mock.patch.object(TUNING, "doubtful", 99.0)]},
        "no near misses": {"patches": [mock.patch.object(Judge, "_rhymes", lambda *_: {})]},
    }
    _compare("Stages", switches)


def sensitivity(arguments):
    _compare("Sensitivity", {each: {"settings": Listening(sensitivity=each)} for each in (0.2, 0.5, 0.8)})


def tuning(arguments):
    switches = {"as they are": {}}
    for name in (each.name for each in fields(TUNING)):
        usual = getattr(TUNING, name)
        for value in (type(usual)(usual * times) for times in (0.75, 1.34)):
            switches[f"{name} {value:.2f}"] = {"patches": [mock.patch.object(TUNING, name, value)]}
    _compare("The tuned numbers, lower and higher", switches, first_part)
