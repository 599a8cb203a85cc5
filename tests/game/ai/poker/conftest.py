import pytest

from game.ai.poker.heads_up import last_round, strategy


@pytest.fixture
def rough_solving(monkeypatch):
    """For what must hold however far a last round has been solved."""
    monkeypatch.setattr(last_round, "_STEPS", 10)
    yield
    strategy._readings.cache_clear()
    strategy._last_plan.cache_clear()
