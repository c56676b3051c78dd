"""The rules of a pack with no Python: steps, timers, counters, decks, roles, rolls and its own phrases."""
