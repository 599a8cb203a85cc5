"""The toy's one line in each registry, for the length of a test."""

from pathlib import Path

import pytest

from game import registry
from game.core.text import catalogue
from scenes import registry as screens


@pytest.fixture
def toy(monkeypatch):
    home = registry.Home("tests.toy.game", Path(__file__).parent / "assets")
    monkeypatch.setitem(registry.GAMES, "toy", home)
    monkeypatch.setitem(screens.GAMES, "toy", screens.Home("tests.toy.scenes"))
    catalogue.cache_clear()
    yield
    catalogue.cache_clear()
    registry.part.cache_clear()
