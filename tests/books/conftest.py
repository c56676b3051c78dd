import pytest

from companion.books import adding

RULES = """# Lantern Watch

## Climbing

Roll two dice to scale a wall or a cliff. On a six or less you fall, and lose one point of health.

## Resting

A night of sleep in a safe place restores all of your health. A short break restores one point.

## Prices

| Item | Cost |
|---|---|
| Rope | 3 pennies |
| Lantern | 9 pennies |
"""
SECRETS = "THE MURDER\n\nThe miller was poisoned by Orla, the innkeeper. She hid the bottle in the well.\n"


@pytest.fixture
def add(tmp_path):
    def add(name, text):
        (tmp_path / name).write_text(text)
        return adding.add(tmp_path / name, lambda *step: None)

    return add


@pytest.fixture
def rules(add):
    return add("lantern-watch.md", RULES)


@pytest.fixture
def secrets(add):
    return add("the-mill.txt", SECRETS)
