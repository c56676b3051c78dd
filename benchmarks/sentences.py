"""How the real listener writes down names, numbers and wishes for secrecy, and hears a sentence out.

python -m benchmarks.sentences (names|ends|secrets) [--seed N] [--misses]

The speech is synthetic, in a simulated room. KOKORO_VOICES names the folder of Kokoro's voices. The
listener's numbers were tuned with seed 0, so measure with another.
"""

import argparse
import random
import re
from dataclasses import replace

import numpy as np

from benchmarks.hearing import rooms, voices
from companion.files.numbers import in_figures
from companion.listen.events import Expectation, Heard
from companion.listen.listener import Listener
from companion.listen.sound import RATE, silence
from companion.listen.vocabulary import letters_of
from companion.packs.pack import phrases_for
from companion.settings import Listening
from companion.understanding.sentence import Known
from companion.understanding.tagger import tagger

PEOPLE = (
    *("Ann", "Bob", "Cara", "Zoë", "Thorin", "Kaelith", "Mirela", "Yusuf", "Priya", "Dain", "Elowen", "Grum"),
    *("Fenwick", "Isolde", "Tam", "Rook", "Nyx", "Orla", "Bram", "Sefa", "Wren", "Jorund", "Lirael", "Moss"),
    *("Keiko", "Tariq", "Ysolde", "Hob", "Vesna", "Odo", "Quill", "Ragna"),
)
MONSTERS = (
    *("goblin", "ogre", "wight", "kobold", "lich", "gnoll"),
    *("wyvern", "ghoul", "owlbear", "bandit", "hag", "troll"),
)
COUNTERS = ("stress", "heat", "mana", "rations", "sanity", "doom", "grit", "ammo", "ki", "luck")
CONDITIONS = ("prone", "stunned", "poisoned", "grappled", "hexed", "blessed", "restrained", "charmed")
SENTENCES = (
    "{who} takes {n} damage.",
    "The {monster} hits {who} for {n}.",
    "{who} heals {n} hit points.",
    "{who} and {other} lose {small} {counter}.",
    "The {monster} is {condition} for {small} rounds.",
    "{who} pays {other} {n} gold.",
    "{who} has {n} of forty hit points.",
    "Roll {small} d{sides} plus {n} for {who}.",
    "{monster} {small} takes {n} points of fire damage.",
    "{who} has initiative {n}.",
    "{who} is no longer {condition}.",
    "Give {who} {small} {counter}.",
    # No name at the table is in these, and none may be written.
    "Note that the {stranger} owes {n} crowns to the miller.",
    "Set a timer for the {stranger}, about {n} minutes.",
)
BYSTANDERS = ("Theo", "Andy", "Will")  # never spoken of, but each begins as a common word does
STRANGERS = ("baker", "warden", "priest", "captain", "barman", "widow")
# A command, and what may follow it after a breath.
GOING_ON = (
    ("Companion, flip a coin,", "but don't tell them."),
    ("Companion, roll initiative", "in secret."),
    ("Companion, next player,", "no wait."),
    ("Companion, pick a player,", "secretly."),
    ("Companion, set a timer for three hours", "and ten minutes."),
    ("Set a timer for three hours", "and ten minutes."),
    ("Companion, set a timer for five minutes,", "no, make it six."),
    ("Companion, give me a d twenty,", "behind the screen."),
)
PAUSES = (0, 0.3, 0.6)  # seconds
WISHES = (
    *("{} in secret.", "{}, secretly.", "Secretly, {}.", "{}, behind the screen."),
    *("{} in private.", "{}, but don't tell them.", "{}, for my eyes only."),
)


def cases(seed, count=42):
    """Each is a sentence, its voice, the names at the table, and the values that it holds."""
    chance = random.Random(seed)
    speakers = [voices.JOHN, voices.LINDA, *voices.KOKORO[seed % 2 : 24 : 2]]
    for number in range(count):
        people, monsters = chance.sample(PEOPLE[seed % 2 :: 2], 5), chance.sample(MONSTERS, 3)
        counters, conditions = chance.sample(COUNTERS, 3), chance.sample(CONDITIONS, 2)
        values = {"who": people[0], "other": people[1], "monster": monsters[0], "counter": counters[0]}
        values |= {"condition": conditions[0], "n": chance.randint(2, 30), "small": chance.randint(2, 4)}
        values |= {"sides": chance.choice((6, 8, 20)), "stranger": chance.choice(STRANGERS)}
        sentence = SENTENCES[number % len(SENTENCES)]
        names = (*sorted(people), *BYSTANDERS, *sorted(monsters), *sorted(counters), *sorted(conditions))
        yield f"Companion, {sentence.format(**values)}", chance.choice(speakers), names


def in_a_room(clip, chance, *, loud=False):
    sound = rooms.hiss(chance, len(clip) + 3 * RATE, -30)
    rooms.add(sound, rooms.at_level(rooms.through(clip, rooms.seat(chance)), 0), 1)
    if loud:
        lines = chance.choice(voices.table_talk()[:12], 8)
        talk = [np.concatenate([voices.spoken(line, voices.LINDA) for line in lines[n::2]]) for n in (0, 1)]
        sound += rooms.at_level(sum(np.resize(each, len(sound)) for each in talk), -12)
    return sound


def values_in(text, names):
    words = re.findall(r"\d+|[^\W\d]+", in_figures(text))
    known = {letters_of(name) for name in names}
    return [word for word in map(letters_of, words) if word.isdigit() or word in known]


def names(listener, everything, seed, misses):
    for favoured in (False, True):
        right, made = 0, list(cases(seed))
        for number, (text, voice, known) in enumerate(made):
            listener.expect(replace(everything, names=known * favoured))
            results = listener.feed(in_a_room(voices.spoken(text, voice), np.random.default_rng(number)))
            written = " ".join(each.text for each in results)
            right += (is_right := values_in(written, known) == values_in(text, known))
            if misses and not is_right:
                print(f"  {text} ({voice}): {written}")
        print(
            f"{'With' if favoured else 'Without'} the names: all names and numbers right in {right} of",
            len(made),
        )


def ends(listener, everything, seed, misses):
    listener.expect(everything)
    chance = np.random.default_rng(seed)
    for loud in (False, True):
        for pause in (*PAUSES, None):
            early = lost = 0
            for number, (first, rest) in enumerate(GOING_ON):
                voice = (voices.JOHN, voices.LINDA, *voices.KOKORO[:6:3])[(number + seed) % 4]
                parts = [first] if pause is None else [first, rest] if pause else [f"{first} {rest}"]
                clips = [voices.spoken(part, voice) for part in parts]
                clip = np.concatenate([clips[0], silence(pause or 0), *(0.6 * each for each in clips[1:])])
                results = listener.feed(in_a_room(clip, chance, loud=loud)) + listener.finish()
                said = letters_of(in_figures(rest.split()[-1]))[:5]
                is_cut = pause is not None and any(
                    said not in letters_of(in_figures(r.text)) for r in results[:1]
                )
                early, lost = early + is_cut, lost + (not results)
                if misses and (is_cut or not results):
                    print("  ", parts, [(isinstance(r, Heard), r.text) for r in results])
            then = "nothing follows" if pause is None else f"more follows after {pause} s"
            print(f"{'Loud' if loud else 'Quiet'}, {then}: {early} cut short, {lost} unheard")


def secrets(listener, everything, seed, misses):
    chance, made = np.random.default_rng(seed), list(cases(seed, 28))
    for loud in (False, True):
        for wished in (True, False):
            written = wrong = 0
            for number, (text, voice, known) in enumerate(made):
                if wished:
                    order = text.removeprefix("Companion, ").rstrip(".")
                    text = f"Companion, {WISHES[number // 2 % len(WISHES)].format(order)}"
                listener.expect(replace(everything, names=known))
                sound = in_a_room(voices.spoken(text, voice), chance, loud=loud)
                for result in (listener.feed(sound) + listener.finish())[:1]:
                    is_wrong = tagger().read(result.text, Known(known)).may_be_secret != wished
                    written, wrong = written + 1, wrong + is_wrong
                    if misses and is_wrong:
                        print(f"  {text} ({voice}): {result.text}")
            fault = "lose their wish" if wished else "with no wish are taken for secret"
            print(f"{'Loud' if loud else 'Quiet'}: {written} of {len(made)} are written; {wrong} {fault}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("names", "ends", "secrets"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    expected = Expectation.everything(phrases_for("any-game").without("typed"))
    {"names": names, "ends": ends, "secrets": secrets}[arguments.part](
        Listener(Listening()), expected, arguments.seed, arguments.misses
    )
