"""Whatever is reused from frame to frame, the pixels are those of a picture drawn afresh."""

import weakref
from random import Random

import pygame
import pytest

from scenes.shell import launch
from scenes.ui.drawing.cache import SurfaceCache
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.drawing.compositor import Compositor
from tests.scenes import positions
from tests.scenes.backstage import match_of
from tests.scenes.bounded import as_long_as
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
    board.show(match_of(driver.top).view(0))
    Player(driver).lift(board, board.view.hand[:1])
    assert before != changed == shown()


def test_a_button_lights_in_the_frame_that_the_pointer_reaches_it(driver):
    driver.settle()
    before = driver.ui.items
    driver.send(pygame.MOUSEMOTION, pos=driver.point("together"))
    lit = driver.ui.items
    driver.settle()
    assert before != lit == driver.ui.items


def test_areas_far_apart_are_painted_apart_and_may_overlap():
    size = (900, 600)
    ground, across, down = (pygame.Surface(s) for s in (size, (800, 20), (20, 500)))
    across.fill("red")
    down.fill("blue")
    down.set_alpha(128)
    compositor, screen = Compositor(), pygame.Surface(size)
    compositor.paint(screen, [(ground, 0, 0)])
    cross = [(ground, 0, 0), (across, 50, 300), (down, 400, 50)]
    assert painted(cross, size, compositor, screen) == painted(cross, size)
    assert sum(area.w * area.h for area in compositor.painted) == 800 * 20 + 20 * 500


@pytest.mark.parametrize("time_to_spare", [True, False])
def test_an_ornament_misses_one_picture_at_most(time_to_spare):
    canvas = Canvas((1024, 640))
    assert canvas.ornament(pygame.Surface, (3, 3)) is None
    assert canvas.ornament(pygame.Surface, (3, 3)) is None
    if time_to_spare:
        assert canvas.cache.prepare() and canvas.cache.has(pygame.Surface, (3, 3))
    canvas.clear()
    assert canvas.ornament(pygame.Surface, (3, 3)).size == (3, 3)


def test_art_that_can_wait_is_made_last():
    cache, made = SurfaceCache(10_000), []

    def make(name):
        made.append(name)
        return pygame.Surface((1, 1))

    cache.later(make, "face")
    cache.soon(make, "card")
    for _ in as_long_as(lambda: cache.prepare()):
        pass
    assert made == ["card", "face"]


def test_the_menu_that_two_cores_drew_is_the_usual_one(driver):
    usual = driver.pixels()
    driver.app = launch.ready_app(driver.app.window, driver.club, 1)
    driver.app.window.surface.fill("black")
    assert driver.pixels() == usual


def test_a_flattened_picture_is_the_same_and_follows_its_parts():
    size = (1024, 640)
    canvas, compositor, screen = Canvas(size), Compositor(), pygame.Surface(size)
    glow = pygame.Surface((50, 50), pygame.SRCALPHA)
    glow.fill((255, 200, 0, 99))
    for x in (100, 100, 300):
        canvas.clear()
        canvas.backdrop()
        canvas.dim()
        canvas.image(glow, (x, 100))
        layered = painted(canvas.items, size)
        canvas.flatten()
        assert len(canvas.items) == 1
        assert painted(canvas.items, size, compositor, screen) == layered


def test_two_backgrounds_are_never_in_memory_together(driver):
    drawn = []

    def ground(colour):
        assert not any(earlier() for earlier in drawn)
        surface = pygame.Surface(driver.ui.size)
        drawn.append(weakref.ref(surface))
        return surface

    for colour in ("red", "blue"):
        driver.top.draw = lambda ui, colour=colour: ui.ground(ground, colour)
        driver.pixels()
    assert len(drawn) == 2
