"""The cost of listening, beside two baselines in the same run."""

import itertools
import time

import numpy as np

from benchmarks.hearing import rooms
from benchmarks.hearing.scoring import BLOCK, held_out, labelled, listen, phrases, score, share, spread, table
from benchmarks.hearing.stock_whisper import transcribe
from benchmarks.hearing.voices import table_talk
from companion.listen.choices import choices_for
from companion.listen.events import Heard
from companion.listen.sound import RATE, as_pcm
from companion.packs.phrases import Phrasebook


def _sphinx(**search):
    from pocketsphinx import Decoder

    return Decoder(lm=None, bestpath=False, loglevel="FATAL", **search)


def _keyphrase_cpu(scene):
    decoder, began = _sphinx(keyphrase="stop the game", kws_threshold=1e-20), time.process_time()
    decoder.start_utt()
    for start in range(0, len(scene.sound), BLOCK):
        decoder.process_raw(as_pcm(scene.sound[start : start + BLOCK]))
    return (time.process_time() - began) / scene.seconds


def _sphinx_grammar(book):
    """Every command in the forms that use all of its words, bare or addressed."""
    decoder, choices = _sphinx(), choices_for(book, "companion", frozenset())
    sentences = {
        " ".join(words).lower()
        for group in choices.groups
        for words in choices.sentences([group], figures=False)
        if all(decoder.lookup_word(word.lower()) for word in words)
    }
    grammar = f"#JSGF V1.0; grammar table; public <command> = [companion] ({' | '.join(sorted(sentences))});"
    decoder.add_jsgf_string("table", grammar)
    decoder.activate_search("table")

    def recognise(sound):
        decoder.start_utt()
        decoder.process_raw(as_pcm(sound), full_utt=True)
        decoder.end_utt()
        return decoder.hyp().hypstr if decoder.hyp() else ""

    return recognise


def _on_cut_commands(recognise, scene, book):
    """The baselines are handed each command perfectly cut."""
    results, costs = [], []
    for label in scene.expect:
        began = time.process_time()
        text = recognise(scene.sound[int((label["start"] - 0.2) * RATE) : int((label["end"] + 0.25) * RATE)])
        costs.append(time.process_time() - began)
        plain = text.lower().replace(",", "").replace(".", "").removeprefix("companion").strip()
        results += [Heard(match.command, plain, False, label["end"]) for match in book.match(plain)[:1]]
    return score(scene, results), costs


def baselines(arguments):
    book, rows = phrases("cold-soldier"), []
    still = rooms.Scene("a silent room", rooms.hiss(np.random.default_rng(0), 60 * RATE, -40))
    nonstop = rooms.talk(4, 90)
    nonstop.name = "nonstop talk, four voices at once"
    for scene in (
        nonstop,
        *(held_out(labelled(name)[0], 90) for name in ("real-anywhere", "real-talk-cold-soldier")),
        still,
    ):
        theirs, ours = _keyphrase_cpu(scene), listen(scene, book).cpu / scene.seconds
        rows.append([scene.name, f"{ours:.4f}", f"{theirs:.4f}", f"{ours / theirs:.2f}"])
    table(
        "CPU seconds for each second of sound", ["Sound", "Listener", "PocketSphinx keyphrase", "Ratio"], rows
    )

    rows = []
    transcribe(still.sound[:RATE])
    for name in ("quiet-cold-soldier", "loud-cold-soldier"):
        scene = held_out(labelled(name)[0], 110)
        stock, stock_costs = _on_cut_commands(transcribe, scene, book)
        sphinx, sphinx_costs = _on_cut_commands(_sphinx_grammar(book), scene, book)
        ours = listen(scene, book)
        for who, outcome, costs in (
            ("listener", ours, [label["computing"] for label in ours.right]),
            ("stock Whisper tiny", stock, stock_costs),
            ("PocketSphinx grammar", sphinx, sphinx_costs),
        ):
            ratio = np.median(costs) / np.median(stock_costs)
            rows.append([name, who, share([outcome]), spread(costs, 1000, 0), f"{ratio:.2f}"])
    table("Each command", ["Scene", "Recogniser", "Right", "Computing, ms", "Of stock Whisper"], rows)


def slow(arguments):
    rows = []
    for name in (
        "safety",
        "real-anywhere",
        "rooms-one-word",
        "real-accents",
        "quiet-dulce",
        "loud-dulce",
        "people-orders-12db",
    ):
        scene, book = labelled(name)
        for times in (0, *arguments.slowdown):
            outcome = listen(held_out(scene, 120), phrases(book), slowdown=times)
            waits, thirds = [label["wait"] for label in outcome.right], np.array_split(outcome.lags, 3)
            lags = " / ".join(f"{third.mean():.2f}" for third in thirds)
            rows.append(
                [name, times or "-", share([outcome]), spread(waits), lags, f"{max(outcome.lags):.2f}"]
            )
    header = ["Scene", "Times", "Right within 2 s", "Wait, s", "Mean backlog by thirds, s", "Largest"]
    table("At several times the computing time", header, rows)


def _padded(book, count):
    """With this many more intents, each of three words from the table talk."""
    words = sorted(
        {word for line in table_talk() for word in line.lower().split() if word.isalpha() and len(word) > 3}
    )
    random = np.random.default_rng(0)
    extra = {
        f"extra_{n}": {"data": [{"sentences": [" ".join(random.choice(words, 3))]}]} for n in range(count)
    }
    return Phrasebook({"intents": extra}) | book


def growth(arguments):
    book, rows = phrases("cold-soldier"), []
    scene = held_out(labelled("quiet-cold-soldier")[0], 90)
    groups = itertools.chain.from_iterable(intent.data for intent in book.intents.intents.values())
    templates = sum(len(group.sentences) for group in groups)
    for times in (1, 10):
        outcome = listen(scene, _padded(book, templates * (times - 1)))
        rows.append([templates * times, share([outcome]), f"{outcome.cpu / scene.seconds:.3f}"])
    table("More phrases", ["Templates", "Right", "CPU"], rows)
