import os

VOICE = "en_US-john-medium"


def test_each_failure_is_one_line_and_is_not_retried_at_the_next_start(companion, host, shared, monkeypatch):
    monkeypatch.setenv("COMPANION_POEM_SOURCE", str(shared / "poems"))
    monkeypatch.setenv("COMPANION_SOUND_SOURCE", str(shared / "sounds"))
    first = companion("setup", "--if-needed")
    assert first.code == 1
    failed = [line.split(":")[0] for line in first.err.splitlines()]
    assert failed == [
        "whisper-tiny",
        "whisper-base",
        "minilm",
        "reranker",
        "vosk-en",
        VOICE,
        "en_US-ljspeech-medium",
    ]
    assert "poems: 6 downloaded" in first.out and "sounds: 10 downloaded" in first.out

    host.requests.clear()
    second = companion("setup", "--if-needed")
    assert (second.code, second.out, second.err, host.requests) == (0, "", "", [])
    assert companion("setup", "vosk-en").code == 1
    assert len(host.requests) == 1


def test_a_damaged_voice_is_fetched_again_at_the_next_start(companion, host, usual_cache, cache):
    for name in (f"{VOICE}.onnx", f"{VOICE}.onnx.json"):
        host.files[f"/{VOICE}/{name}"] = (usual_cache / "voices" / name).read_bytes()
    assert companion("setup", VOICE).code == 0
    network = cache / "voices" / f"{VOICE}.onnx"
    os.truncate(network, 1000)
    assert f"{VOICE}: was damaged; downloading" in companion("setup", "--if-needed", VOICE).out
    assert network.read_bytes() == host.files[f"/{VOICE}/{network.name}"]
    network.unlink()


def test_sassoon_comes_only_on_request(companion, shared, monkeypatch):
    monkeypatch.setenv("COMPANION_POEM_SOURCE", str(shared / "poems"))
    companion("setup", "poems")
    assert companion("setup", "poems").out == "poems: in place\n"
    assert companion("setup", "poems", "--sassoon").out == "poems: 1 downloaded\n"


def test_the_settings_choose_what_is_fetched(companion, data_dir):
    data_dir.mkdir()
    (data_dir / "settings.yaml").write_text(
        "listening:\n  second_opinion: no\nspeaking:\n  voices:\n    poem: en_GB-cori-high\n"
    )
    printed = companion("setup").out
    assert "en_GB-cori-high: downloading" in printed
    assert "whisper-base" not in printed


def test_a_misspelt_part_is_refused(companion, host):
    run = companion("setup", "vosk")
    assert (run.code, host.requests) == (2, [])
    assert "did you mean 'vosk-en'" in run.err


def test_a_cache_that_cannot_be_written_is_one_message(companion, cache):
    cache.touch()
    run = companion("setup")
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert f"{cache}: cannot be written" in run.err
