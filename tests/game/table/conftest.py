import pytest

from game.club.club import Club


@pytest.fixture
def club():
    club = Club.in_memory()
    yield club
    club.close()
