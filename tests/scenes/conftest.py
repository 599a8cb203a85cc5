import io
from functools import lru_cache

import pygame
import pytest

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


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()
