"""Each limit in docs/packs.md, just under and just over."""

import string
from itertools import islice, pairwise, product
from typing import Any

import pytest
import yaml

from companion.errors import FileError
from companion.files.document import Document
from companion.packs import pack as packs


def names(count):
    return ["the " + "".join(letters) for letters in islice(product(string.ascii_lowercase, repeat=2), count)]


PARTS = {
    "steps": lambda count: {"steps": [{"title": name} for name in names(count)]},
    "phrases": lambda count: {"phrases": {f"open {name}": {"say": "Open."} for name in names(count)}},
    "counters": lambda count: {"counters": {name: {"start": 0} for name in names(count)}},
    "decks": lambda count: {"decks": {name: {"cards": ["One."]} for name in names(count)}},
    "a name": lambda length: {"counters": {"a" * length: {"start": 0}}},
    "a phrase": lambda length: {"phrases": {"open " + "a" * (length - 5): {"say": "Open."}}},
}


@pytest.mark.parametrize(
    ("part", "limit"),
    [("steps", 200), ("phrases", 100), ("counters", 20), ("decks", 20), ("a name", 80), ("a phrase", 80)],
)
def test_the_parts_of_a_pack(tmp_path, part, limit):
    def load(size):
        pack = {"format": 1, "title": "Large", "steps": [{"title": "Start"}]} | PARTS[part](size)
        (tmp_path / "pack.yaml").write_text(yaml.safe_dump(pack))
        return packs.load(tmp_path)

    assert load(limit).header.title == "Large"
    with pytest.raises(FileError, match=str(limit)):
        load(limit + 1)


@pytest.mark.parametrize(
    ("written", "limit", "named"),
    [
        (lambda size: "a: " + "b" * (size - 3), 1_000_000, "1,000,000 bytes"),
        (lambda depth: "{a: " * (depth - 1) + "{}" + "}" * (depth - 1), 20, "20 levels"),
        (lambda count: "a: [" + "1," * (count - 3) + "]", 50_000, "50,000 values"),
    ],
    ids=["bytes", "levels", "values"],
)
def test_any_yaml_file(tmp_path, written, limit, named):
    (path := tmp_path / "file.yaml").write_text(written(limit))
    assert Document(path).read(dict[str, Any])
    path.write_text(written(limit + 1))
    with pytest.raises(FileError, match=named):
        Document(path).read(dict[str, Any])


def nested(depth, width=1):
    tables = {name: [f"<{inner}> " * width] for name, inner in pairwise(names(depth))}
    return {"tables": tables | {names(depth)[-1]: ["End"]}}


NEWER_PARTS = {
    "roles": lambda count: {
        "roles": {name: {} for name in names(count)},
        "players": {"1+": {"the aa": "the rest"}},
    },
    "rolls": lambda count: {"rolls": {name: {"dice": "d6"} for name in names(count)}},
    "tables": lambda count: {"tables": {name: ["One"] for name in names(count)}},
    "cues": lambda count: {
        "steps": [{"title": "A", "timer": "1m", "cues": [{"at": "1s", "bell": "yes"}] * count}]
    },
    "cards": lambda count: {"decks": {"a": {"cards": ["One."] * count}}},
    "depth": nested,
    "picks": lambda count: nested(2, count - 1),
}


@pytest.mark.parametrize(
    ("part", "limit"),
    [
        ("roles", 50),
        ("rolls", 50),
        ("tables", 100),
        ("cues", 100),
        ("cards", 2000),
        ("depth", 10),
        ("picks", 100),
    ],
)
def test_the_parts_of_format_2(tmp_path, part, limit):
    def load(size):
        pack = {"format": 2, "title": "Large", "steps": [{"title": "Start"}]} | NEWER_PARTS[part](size)
        (tmp_path / "pack.yaml").write_text(yaml.safe_dump(pack))
        return packs.load(tmp_path)

    assert load(limit).header.title == "Large"
    with pytest.raises(FileError, match=f"{limit:,}"):
        load(limit + 1)
