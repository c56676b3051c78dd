"""Each limit in docs/packs.md, just under and just over."""

import string
from itertools import islice, product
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
