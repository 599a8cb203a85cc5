import pytest

from game.club.club import Club
from tests.game.club.support import Calendar


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def club(calendar):
    club = Club.in_memory(calendar)
    yield club
    club.close()


@pytest.fixture
def launch(tmp_path, calendar):
    """Closes the club on disk, if it is open, and opens it again."""
    opened = []

    def launch():
        while opened:
            opened.pop().close()
        opened.append(Club.open(tmp_path, calendar))
        return opened[0]

    yield launch
    while opened:
        opened.pop().close()
