import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import FileError
from companion.paths import shipped
from companion.speak.spelling import Pronunciations, read_pronunciations, respell

NONE = Pronunciations({})
SHIPPED = Pronunciations(read_pronunciations(shipped("audio", "pronunciations.yaml")))


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("In 1916, and in 1905.", "In nineteen sixteen, and in nineteen oh five."),
        ("1914-1918", "nineteen fourteen to nineteen eighteen"),
        ("(1914–18).", "nineteen fourteen to nineteen eighteen."),
        ("between 1914-18", "between nineteen fourteen and nineteen eighteen"),
        ("the 1920s", "the nineteen twenties"),
        ("1500 men", "one thousand five hundred men"),
        ("3-4 metres", "three to four metres"),
        ("6,5 mm", "six point five millimetres"),
        ("a 6.5mm bullet", "a six point five millimetre bullet"),
        ("85%", "eighty five percent"),
        ("80-85 %", "eighty to eighty five percent"),
        ("57,470 fell", "fifty seven thousand four hundred and seventy fell"),
        ("20.000 or 20 000", "twenty thousand or twenty thousand"),
        ("on 1 July 1916", "on the first of July nineteen sixteen"),
        ("July 1, 1916", "July first, nineteen sixteen"),
        ("the 4th Army", "the fourth Army"),
        ("at 7:30", "at seven thirty"),
        ("an 18-pounder", "an eighteen-pounder"),
        ("the .303", "the point three oh three"),
        ("£5 or 2½", "five pounds or two and a half"),
        ("Belief is -1.", "Belief is minus one."),
        ("Tom's at 2, Al's at 3.", "Tom's at two, Al's at three."),
        ("Quick, boys!—An end", "Quick, boys! An end"),
        ("He said, “They are dead.”", "He said, They are dead."),
        ("Wait... and see...", "Wait, and see."),
        ("http://10.0.0.7:8750", "one zero, dot zero, dot zero, dot seven, colon eight seven five zero"),
        ("* * *", ""),
        ("Chapter IV; Henry VIII; World War I", "Chapter four; Henry the eighth; World War one"),
        ("Act II, Scene iii of Richard III's fall", "Act two, Scene three of Richard the third's fall"),
        ("Elizabeth I was queen; Parts I-III", "Elizabeth the first was queen; Parts one to three"),
        ("After the war I told Mary I would go.", "After the war I told Mary I would go."),
        ("Malcolm X met John V. Smith", "Malcolm X met John V. Smith"),
        ("Lt. Col. Hale, Pte. Moss, Dr. Ames", "Lieutenant Colonel Hale, Private Moss, Doctor Ames"),
        ("St. Anne's Rd., off Baker St.", "Saint Anne's Road, off Baker Street."),
        ("In St Paul's, on Elm Dr. near Mt. Hope", "In Saint Paul's, on Elm Drive near Mount Hope"),
        ("2nd Lt. Owen and L/Cpl Ames Jr.", "Second Lieutenant Owen and Lance Corporal Ames Junior."),
        ("Maj.-Gen. Rees, 5th Bn., etc.", "Major-General Rees, fifth Battalion, et cetera."),
        ("Ave Maria, rev the col", "Ave Maria, rev the col"),
        ("$4.50, 12 €, 2s. 6d.", "four dollars and fifty cents, twelve euros, two shillings and six pence."),
        ("£0.01 or 3,20 € or £1.00", "one penny or three euros and twenty cents or one pound"),
        ("£3 2s. 1d. a week", "three pounds, two shillings and one penny a week"),
        ("Breathe 4-7-8; pages 4-7", "Breathe four, seven, eight; pages four to seven"),
        ("pp. 4–7, on 1916-07-01", "pages four to seven, on the first of July nineteen sixteen"),
        ("BREATHE IN; the RAMC", "breathe in; the R A M C"),
        ("DON'T HOLD IT, STRETCH AND REST", "don't hold it, stretch and rest"),
        ("the US, NATO, the YMCA and two NCOs", "the U S, nato, the Y M C A and two N C O's"),
        ("at 7 p.m. in the U.S.A.", "at seven P M in the U S A."),
        ("Undone: roll 2d20kh1-2.", "Undone: roll two D twenty, keep the highest one minus two."),
        ("roll 4d6dl1 or 3d6*10", "roll four D six, drop the lowest one or three D six times ten"),
        ("Did you mean: roll 6d10>=8?", "Did you mean: roll six D ten, for eight or more?"),
        ("Undone: roll 3d6!.", "Undone: roll three D six exploding."),
        (
            "Take 1d8+2d6-1, 4dF or d%",
            "Take one D eight plus two D six minus one, four Fate dice or percentile dice",
        ),
        ("Roll 2d6! Then rest.", "Roll two D six! Then rest."),
        ("opened in 1915² and shut.[3]", "opened in nineteen fifteen and shut."),
    ],
)
def test_text_is_said_as_a_reader_would(written, spoken):
    assert respell(written, NONE) == spoken


def test_the_list_respells_whole_words_and_the_longest_phrase_first():
    assert respell("The SOMME’s CCS.", SHIPPED) == "The Som's see see ess."
    assert respell("Sommelier ccs", SHIPPED) == "Sommelier ccs"
    assert respell("Dulce et Decorum Est", SHIPPED) == "Dool-kay et dekorum esst"


def test_the_list_is_text_and_no_pattern():
    assert respell("a.c abc", Pronunciations({"a.c": r"\1 [[x]]"})) == "one, x, abc"


def test_a_word_with_no_spelling_is_refused_with_its_line(tmp_path):
    path = tmp_path / "pronunciations.yaml"
    path.write_text("format: 1\nwords:\n  Ypres: Wipers\n  Somme:\n")
    with pytest.raises(FileError, match="line 4: 'Somme' needs a spelling"):
        read_pronunciations(path)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.text() | st.text("0123456789.,:-–/%£ mst[]<>²½ſİ", max_size=40))
def test_no_text_reaches_a_voice_as_markup(text):
    assert not re.search(r"[\[\]<>{}\\&\x00-\x1f]", respell(text, SHIPPED))


def test_an_endless_number_is_read_by_digit():
    assert respell("9" * 5000, NONE).startswith("nine nine nine")
