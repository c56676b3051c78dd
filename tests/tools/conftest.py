import pytest

from companion.engine.command import Command
from companion.engine.view import Audience
from companion.session.inputs import Given, Origin
from tests.seated import Seated


class AtTable(Seated):
    def tap(self, intent, /, **slots):
        """As the game master's page sends it."""
        return self.give(Given(Command(intent, slots), origin=Origin.GM_PAGE))

    @property
    def tabletop(self):
        return self.game.play.tabletop

    @property
    def public(self):
        """All that has reached the speaker and the JSON lines, and the table's view as it is now."""
        return f"{self.events} {self.loop.snapshot(Audience.TABLE)}".lower()


@pytest.fixture
def sit():
    return lambda game="any-game", **options: AtTable(game, **options)


@pytest.fixture
def table(sit):
    return sit()


@pytest.fixture
def party(table):
    table.tap("add_players", names="Ann, Bob and Cara")
    return table
