"""A few simulated evenings. tests/bench/net_evenings.py plays thousands."""

import pytest

from tests.game.net.evenings.evening import simulate


@pytest.mark.parametrize("seed", [0, 2])
def test_nobody_loses_what_they_did_not_play_away(seed):
    faults, counts = simulate(seed)
    assert faults == []
    assert counts["actions"] and counts["returns"]
