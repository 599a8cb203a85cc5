"""Whatever is reused from frame to frame, the pixels are those of a picture drawn afresh."""

from random import Random

import pygame
import pytest

from scenes.ui.compositor import Compositor
from tests.scenes import positions
from tests.scenes.driver import Player


def painted(items, size, compositor=None, screen=None):
    screen = screen or pygame.Surface(size)
    (compositor or Compositor()).paint(screen, items)
    return pygame.image.tobytes(screen, "RGB")


def test_a_partial_repaint_equals_a_whole_one():
    rng, size = Random(1), (90, 60)
    ground, *images = [pygame.Surface(s, pygame.SRCALPHA) for s in (size, *[(20, 20)] * 4)]
    ground.fill("darkgreen")
    for image in images:
        image.fill([rng.randrange(60, 256) for _ in range(4)])
    pool = [(rng.choice(images), rng.randrange(70), rng.randrange(40)) for _ in range(25)]
    items, compositor, screen = pool[:15], Compositor(), pygame.Surface(size)
    shown = screen.copy()
    for _ in range(400):
        taken = items.pop(rng.randrange(len(items)))
        put = rng.choice([taken, taken, rng.choice(items), rng.choice(pool)])
        items.insert(rng.randrange(len(items) + 1), put)
        frame = [(ground, 0, 0), *items]
        assert painted(frame, size, compositor, screen) == painted(frame, size)
        shown.blits([(screen, area, area) for area in compositor.painted])
        assert pygame.image.tobytes(shown, "RGB") == painted(frame, size)


@pytest.mark.parametrize(
    "change",
    [{"language": "tr"}, {"large_text": True}, {"four_colour": True}, {"card_back": "night"}],
)
def test_nothing_stale_survives_a_change_of_settings(driver, change):
    board = driver.sit_at(positions.THIRTEEN_MELDS).board
    Player(driver).lift(board, board.view.hand[:1])

    def shown():
        driver.settle()
        return driver.pixels(), [control.refusal for control in driver.ui.controls.all]

    before = shown()
    driver.app.change_settings(**change)
    changed = shown()
    driver.ui.resize(driver.ui.size)
    board.show(driver.top.match.view(0))
    Player(driver).lift(board, board.view.hand[:1])
    assert before != changed == shown()


def test_a_button_lights_in_the_frame_that_the_pointer_reaches_it(driver):
    driver.settle()
    before = driver.ui.items
    driver.send(pygame.MOUSEMOTION, pos=driver.point("quit"))
    lit = driver.ui.items
    driver.settle()
    assert before != lit == driver.ui.items
