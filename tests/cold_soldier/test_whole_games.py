"""What must hold through any game, under any house rules."""

import random
import tempfile
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.cards import DECK, JOKER
from companion.engine.command import Command
from companion.engine.play import Play
from companion.engine.view import Audience
from companion.games.cold_soldier.queries import QUERIES
from companion.games.cold_soldier.state import HouseRules
from companion.store.save import Save
from tests.cold_soldier.stacked import PACK, as_text
from tests.rig import Refused, Rig

EVERY_CARD = sorted((*DECK, JOKER))
LONGEST_GAME = 500  # commands
seeds = st.integers(0, 2**32)
house_rules = st.builds(
    HouseRules,
    **{name: st.from_type(kind) for name, kind in HouseRules.__annotations__.items()},
).map(asdict)


def sampled(examples):
    return settings(max_examples=examples, deadline=None, derandomize=True, database=None)


def every_card(state):
    return sorted(card for pile in vars(state.piles).values() if isinstance(pile, list) for card in pile)


def random_game(rig, seed, to_the_joker=False):
    """Choose from `legal` until the game is over, yielding before each command."""
    chance = random.Random(seed)
    for _ in range(LONGEST_GAME):
        if rig.play.status.over:
            assert rig.legal_commands() == []
            return
        legal = [
            each for each in rig.legal_commands() if not (to_the_joker and each.intent == "call_endgame")
        ]
        command = chance.choice(legal)
        yield command
        rig.do(command)
    pytest.fail("the game did not end")


@sampled(50)
@given(seeds, house_rules, st.booleans())
def test_every_game_ends_with_all_53_cards_always_accounted_for(seed, rules, to_the_joker):
    rig = Rig(PACK, seed, **rules)
    for _ in random_game(rig, seed, to_the_joker):
        assert every_card(rig.state) == EVERY_CARD
    assert every_card(rig.state) == EVERY_CARD


@pytest.mark.parametrize("real_cards", [False, True])
def test_games_end_also_when_the_deck_runs_out(real_cards):
    ran_out = 0
    for seed in range(15):
        rig = Rig(PACK, seed, real_cards=real_cards)
        list(random_game(rig, seed, to_the_joker=True))
        ran_out += rig.state.piles.reshuffles > 0
    assert ran_out


@sampled(10)
@given(seeds, house_rules, st.booleans())
def test_undo_then_redo_is_exact_and_a_reloaded_game_equals_the_live_one(seed, rules, to_the_joker):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.sqlite")
        with closing(Save(path, create=True)) as save:
            rig, states = Rig(PACK, seed, journal=save, **rules), {}
            for _ in random_game(rig, seed, to_the_joker):
                states[rig.play.moves] = rig.state
                with closing(Save(path, read_only=True)) as reopened:
                    assert Play(rig.game, reopened).state == rig.state
            last, events = rig.play.moves, rig.play.events(Audience.GM)
            states[last] = rig.state
            for depth in reversed(range(last)):
                rig.play.undo()
                assert rig.state == states[depth]
            for depth in range(1, last + 1):
                rig.play.redo()
                assert rig.state == states[depth]
        with closing(Save(path)) as reopened:
            reloaded = Play(rig.game, reopened)
            assert (reloaded.state, reloaded.events(Audience.GM)) == (states[last], events)


@sampled(12)
@given(seeds, house_rules)
def test_every_offer_has_a_phrase_that_means_it_and_nothing_else(seed, rules):
    rig, seen = Rig(PACK, seed, **rules), []
    for _ in random_game(rig, seed):
        for command in (*rig.legal_commands(), *rig.play.offers()):
            if command not in seen:
                seen.append(command)
                phrase = rig.phrases.phrase_for(command)
                assert [match.command for match in rig.phrases.match(phrase)] == [command]


@sampled(20)
@given(seeds, house_rules)
def test_every_question_view_and_chronicle_has_words_at_every_point_and_none_shows_the_deck(seed, rules):
    rig = Rig(PACK, seed, **rules)

    def look():
        for query in QUERIES.keys() - {"set_up"}:
            assert as_text(rig, rig.play.answer(Command(query)))
        for audience in Audience:
            view = rig.game.view(rig.state, audience)
            if view.moment and view.moment.call:
                # The real cards that can be called are listed in suit order, whatever the deck's.
                assert view.moment.call.cards == sorted(view.moment.call.cards, key=(*DECK, JOKER).index)
                view = replace(view, moment=replace(view.moment, call=None))
            shown = as_text(rig, view).split(" | ")
            assert not set(shown) & set(rig.state.piles.deck)
            as_text(rig, rig.game.chronicle(rig.state, rig.play.events(audience), audience))
        assert as_text(rig, rig.game.notes(rig.state, False, 0))

    for _ in random_game(rig, seed):
        look()
    look()


SLOTS = ["card", "card2", "rank", "text", "number", "stake", "death", "deck", "writing"]
VALUES = ["KS", "2H", JOKER, "lowest", "king", "regret", "murder", "real", "on", "", "{x}", 1, -1, 2.5]


@sampled(20)
@given(seeds, house_rules)
def test_any_move_with_any_slots_at_any_point_is_made_or_refused_in_words(seed, rules):
    rig, chance = Rig(PACK, seed, **rules), random.Random(seed)
    for _ in range(150):
        slots = {slot: chance.choice(VALUES) for slot in chance.sample(SLOTS, chance.randrange(3))}
        with suppress(Refused):
            rig.do(Command(chance.choice(list(rig.game.moves)), slots))
        assert every_card(rig.state) == EVERY_CARD
        if not rig.play.status.over:
            rig.do(chance.choice(rig.legal_commands()))


@pytest.mark.parametrize("seed", range(5))
def test_the_next_button_alone_plays_a_whole_game(seed):
    rig = Rig(PACK, seed)
    rig.greet()
    while not rig.play.status.over and rig.play.moves < LONGEST_GAME:
        rig.do(rig.legal_commands()[0] if rig.question else rig.game.default_move(rig.state))
    assert rig.play.status.over
    assert 7 <= rig.state.turn - 1 <= 14
