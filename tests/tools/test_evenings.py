import pytest

from companion.session.inputs import Given
from tests.tools.evenings import FIGHT, HEIST, as_the_product_has_it, keep_tally


@pytest.mark.parametrize("evening", [FIGHT, HEIST], ids=["fight", "heist"])
@pytest.mark.parametrize("typed", [False, True], ids=["commands", "words"])
def test_an_evening_ends_with_the_numbers_of_a_tally_kept_apart(sit, table, evening, typed):
    tally = {}
    for step in evening:
        events = table.type(step.words) if typed else table.give(Given(step.command))
        assert not events.refused, step.words
        assert step.says in ("", events.said), step.words
        keep_tally(tally, step, events)
    table.close()
    assert as_the_product_has_it(sit().tabletop) == tally
