from datetime import datetime
from random import Random

import pytest

from game.club.club import Club


@pytest.fixture
def club(monkeypatch):
    chance = Random(0)
    monkeypatch.setattr("game.night.nights.fresh_seed", lambda: chance.getrandbits(128))
    club = Club.in_memory(lambda: datetime(2027, 3, 1, 21))
    yield club
    club.close()
