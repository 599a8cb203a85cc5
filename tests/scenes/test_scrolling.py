"""Scroll bars and logs, by the wheel, the mouse and the keys."""

import gc
import math
import subprocess
import sys
from random import Random

import pygame
import pytest
from pygame import FRect

from scenes.poker.panels.log import LogScene
from scenes.shell.stack import Scene
from scenes.ui.drawing.compositor import Compositor
from scenes.ui.layout import cut_top
from scenes.ui.log import scrolling_log
from scenes.ui.pager import Pager
from tests.scenes.bounded import as_long_as

LIST, LOG = FRect(100, 100, 300, 400), FRect(600, 100, 220, 200)


class Both(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.items, self.pager, self.columns = range(1000), Pager(10), 1
        self.lines = [f"line {number}" for number in range(50)]
        self.turned = 0

    def scroll(self, steps):
        self.turned += steps

    def draw(self, ui):
        area = LIST.copy()
        ui.button("other", FRect(100, 600, 300, 40), "", lambda: None)
        for item in self.pager.rows(ui, self.items, area, "list", columns=self.columns):
            ui.text(f"item {item}", cut_top(area, 40))
        scrolling_log(ui, "log", LOG, self.lines, 15)


@pytest.fixture
def scene(driver):
    driver.app.stack.push(Both(driver.app))
    driver.tick()
    return driver.top


def wheel(driver, where, steps):
    driver.send(pygame.MOUSEMOTION, pos=driver.point(where))
    driver.send(pygame.MOUSEWHEEL, x=0, y=-steps)


def logged(driver):
    log = driver.ui.pixels(LOG)
    return [label.text for label in driver.ui.labels if label.rect.colliderect(log)]


def test_the_wheel_moves_the_list_under_the_pointer(driver, scene):
    before = logged(driver)
    wheel(driver, LIST.center, 3)
    assert (scene.pager.first, logged(driver), scene.turned) == (6, before, 0)
    wheel(driver, LOG.center, -1)
    assert (scene.pager.first, logged(driver)[1:]) == (6, before[:-1])
    wheel(driver, (1000, 700), 1)
    assert (scene.pager.first, scene.turned) == (6, 1)


def test_the_thumb_follows_the_pointer_to_both_ends_and_stays_when_let_go(driver, scene):
    x = driver.control("list").rect.centerx
    driver.down((x, LIST.top + 5))
    assert scene.pager.first == 0
    for point, first in (((x - 300, 790), 990), ((x, LIST.centery - 10), 495), ((x, 5), 0)):
        driver.send(pygame.MOUSEMOTION, pos=driver.point(point))
        assert scene.pager.first == pytest.approx(first, abs=5 if first == 495 else 0)
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.send(pygame.MOUSEMOTION, pos=driver.point((x, 300)))
    assert scene.pager.first == 0
    driver.down((x, LIST.bottom - 2))  # on the track
    assert "item 999" in driver.texts


def test_a_sliders_thumb_is_pulled_from_where_it_was_gripped(driver):
    driver.app.change_settings(volume=0.5)
    driver.click("settings")
    rect = driver.control("volume").rect
    driver.drag((rect.centerx + 8, rect.centery), (rect.centerx + 8 + (rect.w - 24) / 4, 20))
    assert driver.app.settings.volume == pytest.approx(0.75, abs=0.01)


def test_the_keys_move_the_list_that_has_the_focus(driver, scene):
    driver.tab_to("list")
    for key, first in (("down", 1), ("page down", 11), ("up", 10), ("home", 0), ("end", 990)):
        driver.key(pygame.key.key_code(key))
        assert scene.pager.first == first
    driver.key(pygame.K_DOWN)
    assert driver.ui.controls.focus_id == "other"


def test_a_grid_moves_by_whole_rows(driver, scene):
    scene.items, scene.columns = range(13), 2
    wheel(driver, LIST.center, 1)
    assert scene.pager.first == 2
    wheel(driver, LIST.center, 9)
    assert scene.pager.first == 4


def test_a_log_follows_new_lines_unless_it_is_scrolled_up(driver, scene):
    scene.lines.append("new")
    driver.tick()
    assert logged(driver)[-1] == "new"
    wheel(driver, LOG.center, -2)
    before = logged(driver)
    scene.lines.append("newer")
    driver.tick()
    assert logged(driver) == before
    wheel(driver, LOG.center, 9)
    assert logged(driver)[-1] == "newer"


@pytest.mark.parametrize(
    "text", ["a<b", "<img src=x>", "<b>x</b>", "&lt;", "pygame-gui.Close", "%{name}", "ĞİŞ ığş"]
)
def test_a_logged_line_is_drawn_as_it_is_written(driver, scene, text):
    scene.lines = [text]
    driver.tick()
    (label,), screen = driver.ui.labels[-1:], pygame.Surface(driver.ui.size)
    Compositor().paint(screen, driver.ui.items[-1:])
    screen.set_colorkey("black")
    drawn = screen.subsurface(label.rect).convert_alpha().get_bounding_rect()
    driver.ui.text(text, FRect(0, 0, 900, 60), 15)
    plain = driver.ui.items[-1][0]
    assert label.text == text
    assert drawn.w == pytest.approx(plain.get_bounding_rect().w, abs=2)


@pytest.mark.parametrize("large", [False, True])
def test_every_letter_of_long_and_odd_lines_can_be_scrolled_to(driver, scene, large):
    driver.app.change_settings(large_text=large)
    chance = Random(1)
    noise = ("".join(chance.choices("Wi <>&ş\0\n-", k=size)) for size in (1, 0, 30, 90, 400))
    scene.lines = [*noise, "W" * 300, " ".join(["W" * 13] * 20)]
    wheel(driver, LOG.center, 0)
    driver.key(pygame.K_HOME)
    passed = []
    for _ in as_long_as(lambda: driver.ui.scrolling.lists[-1].move(1)):
        passed += logged(driver)[:1]
        driver.tick()
        assert not driver.flaws()
    assert "".join(passed + logged(driver)).count("W") == "".join(scene.lines).count("W")


def test_lists_at_rest_want_no_frames_and_leave_nothing_behind(driver, scene):
    driver.drag("list", LIST.center)
    driver.settle()
    before = driver.ui.items
    pygame.event.clear()
    driver.tick(1)
    assert (driver.ui.items, driver.ui.next_frame) == (before, math.inf)
    assert not [event for event in pygame.event.get() if event.type >= pygame.USEREVENT]
    driver.key(pygame.K_ESCAPE)
    driver.settle()
    gc.collect()
    manager = driver.ui.toolkit.manager
    assert manager.get_sprite_group().sprites() == [manager.get_root_container()]


def test_the_poker_log_takes_the_keys_at_once(driver):
    driver.app.stack.push(LogScene(driver.app, [f"line {number}" for number in range(90)]))
    driver.tick()
    assert "line 0" in driver.texts
    driver.key(pygame.K_END)
    assert "line 89" in driver.texts
    assert not driver.flaws()


def test_pygame_gui_waits_for_the_frame_after_the_first_that_wants_it():
    script = """
import sys, pygame
from scenes.ui.log import scrolling_log
from scenes.ui.widgets import Ui
pygame.font.init(), pygame.display.set_mode((9, 9))
ui = Ui((1280, 800), print)
for loaded in (False, True):
    scrolling_log(ui, "log", pygame.FRect(0, 0, 200, 50), ["a"] * 9)
    assert ("pygame_gui" in sys.modules, bool(ui.labels), ui.next_frame) == (loaded, loaded, 0)
    ui.now += 0.02
"""
    subprocess.run([sys.executable, "-c", script], check=True)
