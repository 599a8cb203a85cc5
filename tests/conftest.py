import gc
import os
from random import Random

import pytest
from hypothesis import settings

from game.core.text import set_language
from tests.toy.registering import toy  # noqa: F401 (a fixture)

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the game
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # No test asks the desktop to stay awake.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(30_000)  # Tests keep every message that they hear, and make little garbage.


@pytest.fixture(autouse=True, scope="module")
def short_collections():
    """Each new table collects garbage. As in the game, that need not look through what is loaded,
    which here is every test as well."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(autouse=True)
def repeatable_deals(monkeypatch):
    """A match that is given no seed still plays alike on every run."""
    chance = Random(0)
    for module in ("club.matches.starting", "club.hosting", "yanik.puzzles.clock", "night.nights"):
        monkeypatch.setattr(f"game.{module}.fresh_seed", lambda: chance.getrandbits(128))


class AtOnce:
    def __init__(self, target, args):
        self.start = lambda: target(*args)
        self.is_alive = self.join = lambda: False


@pytest.fixture(autouse=True)
def immediate_syncs(monkeypatch):
    """A table on the disk answers in the same frame. The tests of syncing override this."""
    monkeypatch.setattr("game.club.store.disk.Thread", AtOnce)
    monkeypatch.setattr("game.club.store.files.sync", lambda *_: None)
