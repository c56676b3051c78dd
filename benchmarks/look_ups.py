"""How often a look-up finds the answer, and how long it takes.

python -m benchmarks.look_ups FOLDER... [--set tuning|checking] [--questions FILE.jsonl] [--misses] [--fit]

The folders hold the books. Of answers.yaml, the spoken answer must match the pattern. Of look_ups.yaml, or
of lines of {"book", "ask", "line"}, a passage must hold more than half of those words. nethack.txt is
Guidebook.txt of Debian's nethack-common. With --format, a book's copy with that suffix is asked.
"""

import argparse
import json
import os
import re
import tempfile
import time
from pathlib import Path

import numpy as np
import yaml

from companion.books import adding, search, shelf, tuning
from companion.books.quoting import quotes
from companion.books.ranking import ranked
from companion.books.terms import Question


def plain(text):
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def holding(answer):
    words = plain(answer).split()
    runs = [" ".join(words[at : at + 4]) for at in range(max(1, len(words) - 3))]
    return lambda text: sum(run in plain(text) for run in runs) > len(runs) / 2


def questions(arguments, find):
    """For each book and question, the test of an answer, or None; and whether the speech is tested."""
    if arguments.questions:
        cases = {}
        for case in map(json.loads, arguments.questions.read_text().splitlines()):
            line = find(case["book"]).read_text().split("\n")[case["line"] - 1]
            cases.setdefault(case["book"], {})[case["ask"]] = holding(line)
        yield from ((name, tests, False) for name, tests in cases.items())
        return
    spoken, passages = (
        yaml.safe_load(Path(__file__).with_name(name).read_text())
        for name in ("answers.yaml", "look_ups.yaml")
    )
    for name, cases in spoken[arguments.set].items():
        yield name, {ask: each and re.compile(each, re.I).search for ask, each in cases.items()}, True
    unanswered = dict.fromkeys(passages.pop("unanswered"))
    for name, cases in passages.items() if arguments.set == "tuning" else ():
        yield name, {ask: holding(each) for ask, each in cases.items()} | unanswered, False


def measure(book, tests, is_spoken, misses):
    first, three, declined, began = 0, 0, 0, time.process_time()
    for ask, test in tests.items():
        found = search.look_up(ask, [book])
        said = found and (found[0].spoken[0] if is_spoken else found[0].text)
        right = bool(found and test(said)) if test else not found
        first, declined = first + bool(test and right), declined + (right and not test)
        three += bool(test) and any(test(each.text) for each in found)
        if misses and not right:
            print(f"  {ask} -> {said[:150]}")
    answered = sum(map(bool, tests.values()))
    return (
        f"first {first}/{answered}, in the three {three}, declined {declined}/{len(tests) - answered},"
        f" {(time.process_time() - began) / len(tests):.3f} s of CPU each"
    )


def examples(book, tests):
    """Each question's choices as signs, and which are right. The first choice is to say nothing."""
    with shelf.opened(book.id) as file:
        for ask, test in tests.items():
            question = Question(ask)
            hits = ranked(question, {book: file}, search.models())
            said = (next(quotes([hit], question, search.models())).spoken[0] + hit.text for hit in hits)
            right = [bool(test and test(each)) for each in said]
            if any(right) or not test:
                signs = [[*hit.signs.weighed, 0] for hit in hits]
                yield np.array([[0] * len(tuning.WEIGHTS) + [1], *signs]), np.array([not test, *right])


def fit(cases):
    """A softmax over each question's choices, by gradient ascent. The last weight is the least score."""
    scale = np.concatenate([signs for signs, _ in cases]).std(axis=0) + 1e-9  # a sign may never show
    weights = np.zeros(len(scale))
    for _ in range(1500):
        step = -0.004 * weights
        for signs, right in cases:
            odds = np.exp(signs / scale @ weights)
            step += (odds * right / (odds @ right) - odds / odds.sum()) @ (signs / scale) / len(cases)
        weights += 0.3 * step
    return dict(zip([*tuning.WEIGHTS, "least"], np.round(weights / scale, 2).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--set", default="checking", choices=("tuning", "checking"))
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--format", metavar="SUFFIX")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--fit", action="store_true", help="print new weights; use it with --set tuning")
    arguments, cases = parser.parse_args(), []

    def find(name):
        name = Path(name).with_suffix(arguments.format) if arguments.format else name
        return next((each / name for each in arguments.folders if (each / name).exists()), None)

    with tempfile.TemporaryDirectory() as folder:
        os.environ["COMPANION_DATA_DIR"] = folder
        for name, tests, is_spoken in questions(arguments, find):
            if path := find(name):
                began = time.process_time()
                book = adding.add(path, lambda *_: None)
                print(f"{path.name}: imported in {time.process_time() - began:.1f} s of CPU")
                print(measure(book, tests, is_spoken, arguments.misses), flush=True)
                cases += examples(book, tests) if arguments.fit else ()
    if arguments.fit:
        print(fit(cases))


if __name__ == "__main__":
    main()
