import shutil
from pathlib import Path

import numpy as np
import pytest

from companion.inference import open_session
from companion.speak import DEFAULT_VOICE
from companion.speak.piper_network import PiperNetwork, open_sessions

PHONEMES = np.random.default_rng(0).integers(14, 60, (1, 110))
INPUTS = {"input": PHONEMES, "input_lengths": np.array([110]), "scales": np.float32([0, 1, 0])}


@pytest.fixture
def model(voices):
    return voices / f"{DEFAULT_VOICE}.onnx"


def test_windows_give_the_sound_of_the_whole_voice(model):
    whole = open_session(model).run(None, INPUTS)[0].ravel()
    halves = open_sessions(model)
    assert len(halves) == 2 and len(whole) > 160 * 256
    for cores in (1, 3):
        np.testing.assert_allclose(PiperNetwork(halves, cores).run(None, INPUTS)[0], whole, atol=1e-5)


def test_a_voice_whose_halves_cannot_be_kept_speaks_whole(model, tmp_path):
    (tmp_path / "halves").touch()
    sessions = open_sessions(Path(shutil.copy(model, tmp_path)))
    assert len(sessions) == 1
    assert PiperNetwork(sessions, 2).run(None, INPUTS)[0].any()
