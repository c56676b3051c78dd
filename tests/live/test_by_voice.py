"""The unmodified `companion play`, spoken to by another process through a private PulseAudio server."""

import re

import numpy as np
import psutil
import soundfile
import soxr

from tests.live.rig import spoken
from tests.pulse import RATE

GAME = ("cold-soldier", "--new", "--seed", "2")
TURN = {
    "Deal the obstacle.": "deal_obstacle",
    "Companion, draw.": "draw",
    "Use the weapon.": "use_weapon",
    "End the turn.": "end_turn",
}
TALK = "My aunt Marjorie keeps eleven parrots in her kitchen."


def test_a_turn_of_cold_soldier_is_answered_aloud_and_talk_is_kept_nowhere(start, folders, tmp_path):
    play = start(*GAME)
    play.type("be quiet")
    play.until(lambda: play.events("heard") and play.hearing)
    play.room.speak(spoken(TALK))
    play.room.wait_for_silence(0.8)
    assert [line["intent"] for line in play.events("heard")] == ["quiet"]

    # What the seed deals, and the last words of each reply.
    replies = [
        ("ten of spades", "of hearts", "then draw"),
        ("five of hearts", "loses to the ten", "the turn"),
        ("weapon takes", "loses to the six"),
        ("soldier fails", "gains nothing"),
    ]
    for (text, intent), phrases in zip(TURN.items(), replies, strict=True):
        position = play.room.position
        play.say(text, intent)
        play.hear(position, *phrases)
    assert (play.state["moves"], play.events("refused")) == (4, [])

    processes = [parent := psutil.Process(play.process.pid), *parent.children(recursive=True)]
    for process in processes:
        assert process.rlimit(psutil.RLIMIT_CORE) == (0, 0)
        assert process.net_connections("inet") == []
        assert all(file.mode == "r" or file.path.startswith(str(tmp_path)) for file in process.open_files())
    assert play.end() == 0
    assert psutil.wait_procs(processes, timeout=10)[1] == []
    assert_nothing_kept(folders, play.log + str(play.lines))


def assert_nothing_kept(folders, printed):
    secret = re.compile(b"marjor|marger|parrot|kitchen", re.IGNORECASE)
    assert not secret.search(printed.encode())
    files = {path for folder in folders.values() for path in folder.rglob("*") if path.is_file()}
    rendered = {path for path in files if path.parent.name == "speech" and path.suffix == ".flac"}
    assert rendered
    # Too few bytes to hold sound, and none of the words.
    rest = [path.read_bytes() for path in files - rendered if path.parent.name != "speech"]
    assert 0 < sum(map(len, rest)) < 150_000
    assert not any(map(secret.search, rest))
    voices = [spoken(text) for text in (TALK, *TURN)]
    for path in rendered:
        samples, rate = soundfile.read(path, dtype="float32")
        assert max(likeness(soxr.resample(samples, rate, RATE), voice) for voice in voices) < 0.6


def likeness(one, other):
    size = 1 << (len(one) + len(other)).bit_length()
    match = np.fft.irfft(np.fft.rfft(one, size) * np.fft.rfft(other, size).conj())
    return np.abs(match).max() / np.linalg.norm(one) / np.linalg.norm(other)


def test_a_reading_outlives_the_sound_server_and_the_safety_phrase_is_heard_over_it(start):
    play = start(*GAME, echo=True)
    room = play.room
    play.type("be quiet")
    play.until(lambda: play.hearing)
    play.type("read the empty chair")
    play.until(lambda: "The Empty Chair" in play.said())
    room.wait_for_sound(room.position)

    room.kill()
    play.until(lambda: "The microphone" in play.log and "The speaker" in play.log)
    room.start()
    play.until(lambda: "microphone works again" in play.log and "speaker works again" in play.log)
    back, lines = room.position, len(play.lines)
    play.until(lambda: room.position > back + 3 * RATE and "Somebody set the table" in play.said())
    room.wait_for_sound(room.position)
    assert play.events("heard", lines) == []

    play.say("Please stop the game, I need a moment.", "stop_the_game")
    play.until(lambda: play.state["stopped"])
    room.wait_for_silence(1)
    assert "upon the chair" not in play.said()

    play.say("Companion, resume the game.", "resume")
    play.until(lambda: not play.state["stopped"])
