"""Whole games as release 1.0.0 played them. Every later release must play them the same way."""

import json

import pytest

from tests.recorded.record import GAMES, HERE, journal, without_wording

NEWER_MEDITATIONS = ("a body scan", "counting the breath", "kindness", "a silent sitting", "toward sleep")


@pytest.mark.parametrize(("pack", "seed"), GAMES)
def test_a_seeded_script_keeps_its_course(companion, data_dir, tmp_path, monkeypatch, pack, seed):
    monkeypatch.setenv("COMPANION_CACHE_DIR", str(tmp_path / "cache"))
    *lines, moves = map(json.loads, (HERE / f"{pack}-{seed}.jsonl").read_text().splitlines())
    script = "\n".join(typed for typed, _ in lines)
    events = without_wording(
        companion("play", pack, "--seed", seed, "--script", "-", "--json", typed=script).events()
    )

    assert lines[-1][1][-1]["phase"] == "over"
    for number, (typed, recorded) in enumerate(lines):
        if not any(old.get("name") == "bell" for old in recorded):  # a reading's bells now have their lines
            end = next(at for at, event in enumerate(events) if event["event"] == "state")
            events[:end] = [event for event in events[:end] if event.get("name") != "bell"]
        played, events = events[: len(recorded)], events[len(recorded) :]
        for event in played:
            if "legal" in event:
                event["legal"] = [phrase for phrase in event["legal"] if phrase not in NEWER_MEDITATIONS]
        # Fields may be added.
        known = [{name: new.get(name) for name in old} for new, old in zip(played, recorded, strict=True)]
        assert known == recorded, f"line {number}: {typed}"
    assert events == []
    assert journal(data_dir) == moves
