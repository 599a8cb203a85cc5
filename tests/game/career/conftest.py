import pytest

from game.club.career.career import Career
from tests.game.club.conftest import calendar, club, launch

__all__ = ["calendar", "club", "launch"]


@pytest.fixture
def career(club):
    return Career(club)


@pytest.fixture
def me(club):
    return club.create_profile("Ayşe", 1)
