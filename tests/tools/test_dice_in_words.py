import pytest

from companion.engine import dice
from companion.tools.dice.words import read_dice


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
        ("a die", "1d6"),
        ("Two D6 plus one.", "2d6+1"),
        ("a twenty sided die with advantage", "2d20kh1"),
        ("a twenty six sided die", "1d26"),
        ("highest of three d6", "3d6kh1"),
        ("the best two of 3d6", "3d6kh2"),
        ("4d6 and drop the lowest", "4d6dl1"),
        ("d20 plus a d4 with advantage", "2d20kh1+1d4"),
        ("d20 minus d4", "1d20-1d4"),
        ("a d8 and 2d6 plus 3", "1d8+2d6+3"),
        ("a d twenty two times", "2d20"),
        ("for d6", "4d6"),
        ("6d6, hitting on a four", "6d6>=4"),
        ("d20 with a +3 bonus", "1d20+3"),
    ],
)
def test_dice_as_people_say_them(said, notation):
    assert read_dice(said) == {"dice": notation}
    dice.parse(notation)


@pytest.mark.parametrize(
    ("said", "slots"),
    [
        ("d20+5 three times", {"dice": "1d20+5", "repeat": 3}),
        ("4d6dl1 six times", {"dice": "4d6dl1", "repeat": 6}),
        ("four d6, drop the lowest, six times", {"dice": "4d6dl1", "repeat": 6}),
        ("2d6 twice", {"dice": "2d6", "repeat": 2}),
        ("d20 with advantage twice", {"dice": "2d20kh1", "repeat": 2}),
        ("d20 plus 5 against 15", {"dice": "1d20+5", "target": 15}),
        ("d20+5>=15", {"dice": "1d20+5", "target": 15}),
        ("a d20 plus five, fifteen or higher", {"dice": "1d20+5", "target": 15}),
        ("d20, difficulty 12, plus 3", {"dice": "1d20+3", "target": 12}),
        ("d20 with advantage vs DC 14", {"dice": "2d20kh1", "target": 14}),
        ("2d6, seven or more", {"dice": "2d6", "target": 7}),
        ("2d6 against 5", {"dice": "2d6", "target": 5}),
        ("3d6, 11 or under", {"dice": "3d6", "at_most": 11}),
        ("d20+4 twice against AC 13", {"dice": "1d20+4", "repeat": 2, "target": 13}),
    ],
)
def test_a_repeat_and_a_number_for_the_total_are_slots_of_their_own(said, slots):
    assert read_dice(said) == slots


@pytest.mark.parametrize(
    "said",
    [
        *("twenty six sided dice", "two or three d6", "2.5 dice", "d20 or d12", "46", "2d6 3", "some dice"),
        *("2d6 reroll ones", "6d10 for successes", "8d6 and count the threes", "6d6 and count the hits"),
        *("d20 with advantage and disadvantage", "3d6, fives explode", "d20 in secret", "d20 for Ann"),
        *(
            "not a d20",
            "2d6, no, 3d6",
            "half of 2d6",
            "that back",
            "plan d",
            "20s",
            "5+3",
            "2d6+",
            "",
            "d6 " * 100,
        ),
    ],
)
def test_words_that_are_left_over_or_could_be_other_dice_are_refused(said):
    with pytest.raises(dice.BadDice):
        read_dice(said)


def test_too_many_dice_are_still_read_so_that_the_limit_is_named():
    assert read_dice("five thousand dice") == {"dice": "5000d6"}
