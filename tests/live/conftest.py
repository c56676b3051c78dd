from contextlib import ExitStack

import pytest

from tests.live.rig import Play
from tests.pulse import Room


@pytest.fixture
def folders(tmp_path, data_dir, bare_cache):
    """Every place that the companion could write to, empty but for the real models."""
    home, cache = tmp_path / "home", bare_cache
    for folder in (home, data_dir):
        folder.mkdir()
    (data_dir / "settings.yaml").write_text("page:\n  enabled: no\n")
    return {"HOME": home, "TMPDIR": home, "COMPANION_CACHE_DIR": cache, "COMPANION_DATA_DIR": data_dir}


@pytest.fixture
def start(tmp_path, folders):
    with ExitStack() as stack:

        def start(*arguments, echo=False, wired=False, **environment):
            room = stack.enter_context(Room(echo))
            environment |= {name: str(folder) for name, folder in folders.items()}
            play = Play(room, tmp_path, arguments, wired=wired, environment=environment)
            stack.callback(play.end)
            play.until(lambda: play.events("state"))
            return play

        yield start
