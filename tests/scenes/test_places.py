"""The six houses round their tables."""

import itertools
import math

import pygame
import pytest
from msgspec.structs import replace

from game.club.career.rules.tour import HOUSES
from scenes.art.night import sky
from scenes.art.places import painting, passers
from scenes.ui import theme
from tests.scenes import night_walk
from tests.scenes.bounded import as_long_as

SIZE, UNIT = (640, 400), 0.5


@pytest.fixture(scope="module")
def rooms():
    pygame.display.init()
    return {it.id: painting.room(it.id, it.felt, SIZE, UNIT) for it in HOUSES}


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def test_no_two_houses_have_a_like_wall_and_window(rooms):
    def thumbnail(room):
        small = pygame.transform.smoothscale(room.subsurface(0, 0, 640, 60), (16, 3))
        return pygame.image.tobytes(small, "RGB")

    for one, other in itertools.combinations(rooms, 2):
        assert math.dist(thumbnail(rooms[one]), thumbnail(rooms[other])) > 200, (one, other)


@pytest.mark.parametrize(
    ("ink", "right", "top", "bottom"), [(theme.MUTED, 140, 14, 50), (theme.CREAM, 180, 29, 39)]
)
def test_the_heading_can_be_read_against_every_wall(rooms, ink, right, top, bottom):
    for house, room in rooms.items():
        places = itertools.product(range(17, right), range(top, bottom))
        brightest = max(luminance(room.get_at(place)) for place in places)
        assert luminance(ink) / brightest >= 4.5, house


def test_in_a_night_the_window_shows_the_hour(rooms):
    house, above_the_bridge = HOUSES[0], (505, 28)
    deep, dawn = (painting.room(house.id, house.felt, SIZE, UNIT, sky.HOURS[n]) for n in (0, -1))
    assert luminance(dawn.get_at(above_the_bridge)) > 3 * luminance(deep.get_at(above_the_bridge))


@pytest.mark.parametrize("house", [it.id for it in HOUSES])
def test_a_passer_comes_from_out_of_sight_and_goes_out_of_sight(house):
    figure, mask = passers.passer(house, 0, UNIT), passers.panes(house, SIZE[0], UNIT)

    def pixels(share):
        seen = passers.passing(house, share, figure, mask, SIZE[0], UNIT)
        return pygame.mask.from_surface(seen[0]).count() if seen else 0

    assert pixels(0) == pixels(1) == 0 and pixels(0.3) > 40


def wakings(driver, seconds):
    """Lets a table idle as the window would. Gives the items of each frame that it asked for."""
    ui, frames, end = driver.ui, [], driver.ui.now + seconds
    for _ in as_long_as(lambda: ui.next_frame < end):
        driver.tick(max(1 / 60, ui.next_frame - ui.now))
        frames.append(tuple(ui.items))
    return frames


def test_something_passes_now_and_then_unless_the_table_should_be_still(driver, blank_art):
    app = driver.app
    app.window.in_front = lambda: True
    night_walk.open_night(driver, "poker", house=1)
    driver.until(lambda: driver.top.board.my_turn)
    assert app.speaker.soundscape.ambience.house == "kadikoy"
    wakings(driver, 5)
    frames = wakings(driver, 67)
    assert 80 < len(set(frames)) <= len(frames) < 130
    usual = app.settings
    for in_front, settings in ((False, usual), (True, replace(usual, reduced_motion=True))):
        app.window.in_front = lambda answer=in_front: answer
        app.club.save_settings(settings)
        driver.settle()
        assert not wakings(driver, 120)
