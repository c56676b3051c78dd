"""Trains the spotter and fits the judge. See docs/training.md."""
