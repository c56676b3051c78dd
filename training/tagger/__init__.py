"""Trains the tagger of companion/understanding, on sentences made from the tools' patterns."""
