from collections import Counter

import pytest

from companion.engine.dice import BadDice, parse
from companion.engine.response import Turn


@pytest.mark.parametrize(
    ("written", "thrown", "faces", "total", "dropped"),
    [
        ("2d6+1", [3, 5], (3, 5), 9, ()),
        (" D20 - 2 ", [1], (1,), -1, ()),
        ("1d8+2d6-1d4+3-1", [8, 1, 2, 4], (8, 1, 2, 4), 9, ()),
        ("2d20kh1+5", [4, 17], (4, 17), 22, (0,)),
        ("2d20kl", [4, 17], (4, 17), 4, (1,)),
        ("4d6dl1", [2, 6, 1, 4], (2, 6, 1, 4), 12, (2,)),
        ("4d6dh1", [2, 6, 1, 4], (2, 6, 1, 4), 7, (1,)),
        ("2d6!", [6, 6, 1, 3], (6, 6, 1, 3), 16, ()),
        ("2d6!kh1", [5, 6, 1], (5, 6, 1), 7, (0,)),
        ("4d10>=8", [8, 7, 10, 1], (8, 7, 10, 1), 2, ()),
        ("4d10>8", [8, 7, 10, 1], (8, 7, 10, 1), 1, ()),
        ("3d6<3", [1, 2, 3], (1, 2, 3), 2, ()),
        ("2d10!>=8", [10, 9, 2], (10, 9, 2), 2, ()),
        ("4dF+2", [1, 2, 3, 3], (-1, 0, 1, 1), 3, ()),
        ("d%", [100], (100,), 100, ()),
        ("2d6*10", [1, 2], (1, 2), 30, ()),
    ],
)
def test_what_a_throw_comes_to(written, thrown, faces, total, dropped):
    dice, left = parse(written), list(thrown)
    throw = dice.throw(lambda sides: left.pop(0))
    assert (throw.dice, throw.total, throw.dropped, left) == (faces, total, dropped, [])
    assert parse(str(dice)) == dice


@pytest.mark.parametrize(
    ("written", "bounds"),
    [("2d6+1", (3, 13)), ("4dF", (-4, 4)), ("1d6-1d4", (-3, 5)), ("4d6kh3", (3, 18)), ("5d6>=5", (0, 5))],
)
def test_the_lowest_and_highest_totals(written, bounds):
    assert parse(written).bounds == bounds


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "written like"),
        ("7", "written like"),
        ("2d6+", "written like"),
        ("2d6 and a goat", "written like"),
        ("2d6 1", "plus or a minus"),
        ("0d6", "one die"),
        ("1d0", "one side"),
        ("1d1!", "explode"),
        ("2d6kh3", "more than are rolled"),
        ("2d6dl2", "none of the dice"),
        ("1d6+1*2", "multiplied"),
        ("9" * 5000 + "d6", "too long"),
    ],
)
def test_bad_notation_names_its_cause(written, cause):
    with pytest.raises(BadDice, match=cause):
        parse(written)


@pytest.mark.parametrize(
    ("under", "over"),
    [
        ("1000d6", "1001d6"),
        ("500d6+500d4", "500d6+501d4"),
        ("d1000000000", "d1000000001"),
        ("d6+" * 19 + "1", "d6+" * 20 + "1"),
    ],
)
def test_the_limits(under, over):
    assert Turn(0).roll(parse(under)).total > 0
    with pytest.raises(BadDice):
        parse(over)


def test_faces_are_even_and_do_not_follow_from_the_one_before():
    turn = Turn(1)
    faces = [face for _ in range(9) for face in turn.roll(parse("800d6")).dice]
    pairs = Counter(zip(faces[::2], faces[1::2], strict=True))
    assert len(pairs) == 36
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 66.6  # chi-square, 35 d.f., p = 0.001
