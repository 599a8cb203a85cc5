from datetime import datetime

import pytest

from game.club.club import Club


@pytest.fixture
def club():
    club = Club.in_memory(lambda: datetime(2027, 3, 1, 21))
    yield club
    club.close()
