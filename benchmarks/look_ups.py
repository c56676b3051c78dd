"""How often a look-up finds the answer, and how long it takes.

python -m benchmarks.look_ups FOLDER [--questions FILE.jsonl] [--misses] [--sweep]

FOLDER holds the books. Questions are those of look_ups.yaml, or lines of {"book", "ask", "line"}; the right
passage then holds more than half of that line. nethack.txt is Guidebook.txt of Debian's nethack-common.
"""

import argparse
import json
import os
import re
import tempfile
import time
from functools import cache
from pathlib import Path

import yaml

from companion.books import adding, search, tuning

OTHER_VALUES = {
    "CANDIDATES": (12, 20, 30, 40),
    "HEADING_WEIGHT": (0.3, 1, 2),
    "MEANING_WEIGHT": (0, 5, 15, 30),
    "WORDS_WEIGHT": (0, 1, 2, 4, 6),
    "LEAST_LOGIT": (-11, -10.5, -10, -9, -7),
    "LEAST_MEANING": (0.2, 0.25, 0.3, 0.35),
    "WINDOW_WORDS": (35, 50, 70),
}


def plain(text):
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def holds(passage, answer):
    words, text = plain(answer).split(), plain(passage)
    runs = [" ".join(words[at : at + 4]) for at in range(max(1, len(words) - 3))]
    return sum(run in text for run in runs) > len(runs) / 2


def questions(folder, file):
    own = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
    unanswered = own.pop("unanswered")
    if file:
        own = {}
        for case in map(json.loads, file.read_text().splitlines()):
            lines = (folder / case["book"]).read_text().split("\n")
            own.setdefault(case["book"], {})[case["ask"]] = lines[case["line"] - 1]
    return {folder / name: cases for name, cases in own.items() if (folder / name).exists()}, unanswered


@cache
def imported(path, window_words):
    return adding.add(path, lambda *_: None, f"{path.stem} {window_words}")


def measure(finder, asked, unanswered, misses):
    places, invented, spent = [], 0, 0
    for path, cases in asked.items():
        book, began = imported(path, tuning.WINDOW_WORDS), time.process_time()
        for question, answer in cases.items():
            quotes = finder.look_up(question, [book])
            places.append(next((n for n, quote in enumerate(quotes, 1) if holds(quote.text, answer)), 0))
            if misses and places[-1] != 1:
                print(places[-1], question, "->", [quote.gist[:70] for quote in quotes])
        spent += time.process_time() - began
        answered = [question for question in unanswered if finder.look_up(question, [book])]
        invented += len(answered)
        if misses:
            print(f"{path.name} gave passages for {answered}")
    first, three, count = places.count(1), sum(map(bool, places)), len(places)
    return (
        f"first {first}/{count} ({first / count:.0%}), in the three {three} ({three / count:.0%}),"
        f" passages for {invented}/{len(unanswered) * len(asked)} with no answer,"
        f" {spent / count:.2f} s of CPU each"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--sweep", nargs="*", choices=OTHER_VALUES, help="try other values, one at a time")
    arguments = parser.parse_args()
    finder, cases = search.Search(), questions(arguments.folder, arguments.questions)
    if arguments.sweep is not None:
        score = cache(lambda *pair, scores=finder.reranker.scores: scores(pair[0], pair[1:])[0])
        finder.reranker.scores = lambda question, passages: [score(question, each) for each in passages]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COMPANION_DATA_DIR"] = folder
        print(measure(finder, *cases, arguments.misses), flush=True)
        for name in () if arguments.sweep is None else arguments.sweep or OTHER_VALUES:
            usual = getattr(tuning, name)
            for value in OTHER_VALUES[name]:
                setattr(tuning, name, value)
                print(f"{name} = {value}: {measure(finder, *cases, False)}", flush=True)
            setattr(tuning, name, usual)


if __name__ == "__main__":
    main()
