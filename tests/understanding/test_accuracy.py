"""A gate on how much is understood, and on wrong moves. No pattern or example comes from these sentences."""

import random

from benchmarks import wordings
from tests.conftest import ROOT
from tests.understanding.test_tools import tabletop


def test_the_sentences_of_a_fight(seat):
    cases = wordings.read_cases(ROOT / "benchmarks" / "wordings-fights.yaml")
    table = seat("any-game", *cases[0].before)
    moves, start = table.state["moves"], tabletop(table)

    def outcome(*lines):
        said = table.type(*lines).said if lines else ""
        result = tabletop(table)
        while table.state["moves"] > moves:
            table.type("undo")
        table.type("no")
        return said if result == start and "how" in "".join(lines[:1]) else result

    results = [(case, outcome(case.say), outcome(*case.means)) for case in cases]
    right = [case for case, got, meant in results if case.means and got == meant]
    wrong = [
        case.say for case, got, meant in results if not isinstance(got, str) and got not in (meant, start)
    ]
    assert len(right) >= 0.85 * sum(bool(case.means) for case in cases)
    assert len(wrong) <= 0.02 * len(cases), wrong


def test_a_sample_of_the_games_sentences():
    cases = random.Random(0).sample(wordings.read_cases(ROOT / "benchmarks" / "wordings.yaml"), 50)
    counts = wordings.score("sample", cases)
    assert counts["right"] >= 0.85 * counts["meant"]
    assert counts["wrong"] <= 1
