import os
from random import Random

import pytest
from hypothesis import settings

from game.core.text import set_language
from tests.toy.registering import toy  # noqa: F401 (a fixture)

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the game
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(autouse=True)
def repeatable_deals(monkeypatch):
    """A match that is given no seed still plays alike on every run."""
    chance = Random(0)
    monkeypatch.setattr("game.club.matches.starting.fresh_seed", lambda: chance.getrandbits(128))
    monkeypatch.setattr("game.yanik.puzzles.clock.fresh_seed", lambda: chance.getrandbits(128))
