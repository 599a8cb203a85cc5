import gc
import io
from functools import cache, lru_cache
from types import SimpleNamespace

import pygame
import pytest

from scenes import art
from scenes.art import svg, tokens
from scenes.ui.drawing import fonts
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver

_ART_KEPT = {"felt": 12, "backdrop": 4, "card_face": 512, "card_back": 32}


@pytest.fixture(autouse=True, scope="session")
def rasterise_each_small_picture_once():
    """Every test's window would draw the same cards again."""
    load = pygame.image.load_sized_svg
    kept = lru_cache(maxsize=4096)(lambda markup, size: load(io.BytesIO(markup), size))

    def load_once(file, size):
        small = size[0] * size[1] < 40_000
        return kept(file.read(), tuple(size)).copy() if small else load(file, size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", load_once)
        yield


@pytest.fixture(autouse=True, scope="session")
def keep_backgrounds_and_glyphs():
    """Memory that the game cannot spare: a font for each size, the cards and a few backgrounds."""
    pygame.font.init()
    with pytest.MonkeyPatch.context() as patch:
        for name, most in _ART_KEPT.items():
            patch.setattr(art, name, lru_cache(most)(getattr(art, name)))
        patch.setattr(fonts, "_SIZES_KEPT", {"bold": 20, "regular": 16, "serif": 12})
        for _ in as_long_as(lambda: fonts.open_spare()):
            pass
        yield


@cache
def _kept_apart(name):
    """Empty art has a cache of its own, since no other test may be handed it."""
    return lru_cache(_ART_KEPT[name])(getattr(art, name).__wrapped__)


@pytest.fixture
def blank_art(monkeypatch):
    """For a long test that reads no pixel: each drawing is composed, and comes out empty."""

    def blank(_, size):
        return pygame.Surface(size, pygame.SRCALPHA)

    monkeypatch.setattr(svg, "pygame", SimpleNamespace(**vars(pygame)))
    monkeypatch.setattr(svg.pygame, "image", SimpleNamespace(load_sized_svg=blank))
    for name in _ART_KEPT:
        monkeypatch.setattr(art, name, _kept_apart(name))
    yield
    tokens._cached_chip.cache_clear()


@pytest.fixture
def driver():
    gc.collect()  # The last test's window still holds its art.
    driver = Driver()
    yield driver
    driver.close()
