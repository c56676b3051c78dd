import pytest

from tests.seated import Seated


@pytest.fixture
def seat():
    tables = []

    def seated(game, *lines, **options):
        tables.append(table := Seated(game, seed=3, new=True, **options))
        for text in lines:
            table.type(text)
        return table

    yield seated
    for table in tables:
        table.close()
