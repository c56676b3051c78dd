"""A small, fixed sample of the benchmark, so that a change which harms hearing is noticed."""

import pytest

from benchmarks.hearing.scoring import held_out, labelled, listen, phrases


@pytest.mark.parametrize(
    ("name", "seconds", "least_right"),
    [
        ("real-anywhere", 60, 0.8),
        ("real-loud", 80, 0.6),
        ("real-accents", 90, 0.8),
        ("quiet-cold-soldier", 50, 0.9),
        ("loud-dulce", 50, 0.8),
        ("safety", 50, 0.9),
        ("people-keywords", 45, 0.9),
        ("people-orders-12db", 45, 0.85),
        ("talk-dulce", 80, 0),
    ],
)
def test_commands_are_heard_and_talk_is_not(shared, table, name, seconds, least_right):
    scene, book = labelled(name)
    scene = held_out(scene, seconds)
    outcome = listen(scene, phrases(book))
    assert len(outcome.right) >= least_right * len(scene.expect), outcome.missed
    assert len(outcome.false) <= min(1, len(outcome.missed)), outcome.false
