import logging
from contextlib import closing
from random import Random

import pytest

from game.club.hosting import HostingClub
from tests.game.net.support import House


@pytest.fixture(autouse=True)
def repeatable_hosted_deals(monkeypatch):
    chance = Random(0)
    monkeypatch.setattr("game.club.hosting.fresh_seed", lambda: chance.getrandbits(128))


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
