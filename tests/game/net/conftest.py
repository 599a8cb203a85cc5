import logging
from contextlib import closing

import pytest

from game.club.club import Club
from game.club.hosting import HostingClub
from game.net.protocol.limits import Limits
from game.net.server.hosting import Hosting
from game.net.server.sockets import Options
from tests.game.net.support import House
from tests.game.net.windows import Windows


@pytest.fixture(autouse=True)
def no_faults(caplog):
    """The server survives its own faults, so they show only in its log."""
    yield
    faults = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not faults, logging.Formatter().format(faults[0])


@pytest.fixture
def club():
    with closing(HostingClub.in_memory()) as opened:
        yield opened


@pytest.fixture
def house(club):
    return House(club)


@pytest.fixture
def home(tmp_path):
    """The club as the window holds it."""
    with closing(Club.open(tmp_path)) as opened:
        yield opened


@pytest.fixture
def short_grace(monkeypatch):
    """For every club that is opened from now on, in place of twenty real seconds."""
    limits = Limits(grace=0.2)
    monkeypatch.setattr(
        "game.net.server.hosting.Options", lambda *given: Options(*given, limits=limits)
    )


@pytest.fixture
def hosting(home):
    hosted = Hosting(home, host="127.0.0.1", port=0, pace=0)
    yield hosted
    hosted.stop()


@pytest.fixture
def windows():
    with closing(Windows()) as opened:
        yield opened
