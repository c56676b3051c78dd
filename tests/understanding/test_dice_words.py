import pytest

from companion.engine import dice
from companion.understanding.dice import dice_in
from companion.understanding.words import words_of


@pytest.mark.parametrize(
    ("said", "notation"),
    [
        ("three d six", "3d6"),
        ("a D-20 plus five", "1d20+5"),
        ("2d6-1", "2d6-1"),
        ("1d8 + 2d6 - 1", "1d8+2d6-1"),
        ("two d twenties", "2d20"),
        ("three d8s", "3d8"),
        ("two twenty-sided dice", "2d20"),
        ("4 12-sided dice", "4d12"),
        ("a pair of dice", "2d6"),
        ("three dice that each have ten sides", "3d10"),
        ("a one hundred sided die", "1d100"),
        ("a d6 three times", "3d6"),
        ("the dice, two d ten", "2d10"),
        ("with advantage, and add 4", "2d20kh1+4"),
        ("a d20 at disadvantage with a -2", "2d20kl1-2"),
        ("four d6, drop the lowest", "4d6dl1"),
        ("4d6kh3", "4d6kh3"),
        ("five dice and keep the two highest", "5d6kh2"),
        ("two d20 and take the lower", "2d20kl1"),
        ("three exploding d10", "3d10!"),
        ("3d6, sixes explode", "3d6!"),
        ("six d10, successes on eight or more", "6d10>=8"),
        ("seven d10 difficulty 6", "7d10>=6"),
        ("five dice, two or under", "5d6<=2"),
        ("eight dice and count the sixes", "8d6>=6"),
        ("six dice and count fives or better", "6d6>=5"),
        ("5d10, seven or higher", "5d10>=7"),
        ("4d6, count threes or lower", "4d6<=3"),
        ("five dice, sixes are hits", "5d6>=6"),
        ("ten dice and count the ones", "10d6<=1"),
        ("fate dice plus two", "4dF+2"),
        ("percentile dice", "1d100"),
        ("3d6 times ten", "3d6*10"),
        ("a number between 1 and 50", "1d50"),
    ],
)
def test_dice_as_people_say_them(said, notation):
    found = dice_in(words_of(f"roll {said}"))
    assert (found.value, found.certain) == (notation, True)
    dice.parse(notation)


@pytest.mark.parametrize(
    "said",
    [
        "twenty six sided dice",
        "two or three d6",
        "2d6 reroll ones",
        "6d10 for successes",
        "2.5 dice",
        "8d6 and count the threes",
        "6d6 and count the hits",
    ],
)
def test_dice_that_could_be_others_are_doubted(said):
    assert not dice_in(words_of(f"roll {said}")).certain


def test_too_many_dice_are_still_read_so_that_the_limit_is_named():
    assert dice_in(words_of("roll five thousand dice")).value == "5000d6"


@pytest.mark.parametrize("said", ["roll that back", "plan d", "set a timer for 20s", "I rolled a 20"])
def test_other_words_are_no_dice(said):
    assert dice_in(words_of(said)) is None
