import numpy as np
import pytest
import soxr

from benchmarks.hearing import echoes
from benchmarks.hearing.rooms import add, at_level, seat, through
from companion.listen.canceller import BLOCK
from companion.listen.echo import Echo
from companion.listen.sound import RATE

NARRATOR = "en_US-john-medium"
STORY = "The road went on between the poplars, and the men walked it without a word, one behind another."


def recital(table, *texts, seed=3):
    return echoes.narrated("", seed, [(text, table.sound(text, voice=NARRATOR)) for text in texts], gap=0.7)


def listen(at, scene):
    results, starts = [], [0, *(int(seconds * RATE) for seconds, _ in scene.said[1:]), len(scene.sound)]
    for (_, text), start, end in zip(scene.said, starts, starts[1:], strict=False):
        at.listener.saying(text)
        results += at.listener.feed(scene.sound[start:end], scene.played[start:end])
    return at.named(results)


@pytest.mark.parametrize(
    ("delay", "drift", "tellings"),
    [(0.05, 100e-6, 3), (0.3, -100e-6, 3), (0.1, 80e-6, 15), (0.2, -80e-6, 15)],
)
def test_the_delay_is_found_and_the_echo_taken_off_while_the_clocks_drift(table, delay, drift, tellings):
    played = np.tile(table.sound(STORY, voice=NARRATOR), tellings)
    played = played[: len(played) // BLOCK * BLOCK]
    microphone, echo = np.zeros_like(played), Echo()
    add(
        microphone,
        through(soxr.resample(played, RATE, RATE * (1 + drift)), seat(np.random.default_rng(0))),
        delay,
    )
    cleaned = np.concatenate([*map(echo.cancel, microphone.reshape(-1, BLOCK), played.reshape(-1, BLOCK))])
    assert echo.delay == pytest.approx(delay, abs=0.005)
    last = slice(-4 * RATE, None)
    assert 10 * np.log10(np.square(microphone[last]).sum() / np.square(cleaned[last]).sum()) > 18


def test_it_never_obeys_itself_even_in_its_first_words(table):
    texts = ("Stop the game.", "Use the weapon.", "You can say: companion, be quiet.", "Draw.")
    scene = recital(table, *texts)
    assert listen(table(), scene) == []
    scene.played = np.zeros_like(scene.played)
    assert {"stop", "weapon"} <= set(listen(table(), scene))


def test_a_player_is_heard_over_it_even_just_after_it_said_the_same(table):
    scene = recital(table, "Anyone may say: stop the game.", STORY, STORY)
    add(scene.sound, at_level(table.sound("Stop the game."), 0), scene.said[1][0] + 0.5)
    add(scene.sound, at_level(table.sound("Companion, be quiet."), 0), scene.said[2][0] + 0.5)
    assert listen(table(), scene) == ["stop", "quiet"]


def test_a_bare_command_is_heard_as_a_reply_ends(table):
    scene = recital(table, STORY)
    end = np.flatnonzero(scene.played)[-1] / RATE
    add(scene.sound, at_level(table.sound("Use the weapon."), 0), end + 0.2)
    assert listen(table(), scene) == ["weapon"]


def test_a_microphone_with_no_echo_in_it_is_left_alone(table):
    at, scene = table(), recital(table, STORY)
    scene.sound[:] = 0
    add(scene.sound, table.sound("Use the weapon."), 1.5)
    assert listen(at, scene) == ["weapon"]
    assert at.listener._echo.delay is None
