import gc
import io
from functools import lru_cache
from types import SimpleNamespace

import pygame
import pytest

from scenes import art
from scenes.art import svg, tokens
from scenes.ui.drawing import fonts
from tests.scenes.driver import Driver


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
    """Memory that the game cannot spare: a font for each size, and the last few backgrounds."""
    pygame.font.init()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(art, "felt", lru_cache(maxsize=12)(art.felt))
        patch.setattr(art, "backdrop", lru_cache(maxsize=4)(art.backdrop))
        patch.setattr(fonts, "_PENS_WANTED", {"bold": 20, "regular": 16, "serif": 12})
        while fonts.open_spare():
            pass
        yield


@pytest.fixture
def blank_art(monkeypatch):
    """For a long test that reads no pixel: each drawing is composed, and comes out empty."""

    def blank(_, size):
        return pygame.Surface(size, pygame.SRCALPHA)

    monkeypatch.setattr(svg, "pygame", SimpleNamespace(**vars(pygame)))
    monkeypatch.setattr(svg.pygame, "image", SimpleNamespace(load_sized_svg=blank))
    for name in ("felt", "backdrop"):  # No other test may be handed an empty one.
        monkeypatch.setattr(art, name, lru_cache(maxsize=12)(getattr(art, name).__wrapped__))
    yield
    tokens._cached_chip.cache_clear()


@pytest.fixture
def driver():
    gc.collect()  # The last test's window still holds its art.
    driver = Driver()
    yield driver
    driver.close()
