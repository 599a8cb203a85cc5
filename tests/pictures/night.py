"""A film of a night: melds are laid and counted, the bill is paid, and a keepsake is bought."""

from random import Random

from msgspec.structs import replace

from game.ai import levels
from game.night import road
from game.night.content import content_of
from game.night.night import Night
from game.night.state import Terms
from game.yanik.rules.actions import Meld
from tests.pictures import window
from tests.scenes.driver import Player
from tests.scenes.night_walk import open_night

FRAME_MS = 80
_SIZE = (960, 600)
_HOUSE = 3
_BUILD = ("prayer_beads", "house_cat", "carnation", "backgammon")


class Camera:
    def __init__(self, driver):
        self.driver, self.frames = driver, []

    def roll(self, seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.driver.tick(FRAME_MS / 1000)
            self.frames.append(window.shot(self.driver).resize(_SIZE))

    def roll_while(self, condition):
        for _ in range(100):
            if not condition():
                return
            self.roll(0.16)
        raise AssertionError(f"the film is stuck at {self.driver.texts}")


def _turn(view):
    return levels.players("yanik")["easy"](view, Random(0))


def _start_with_three_melds():
    """The first night whose opening hand can lay them."""
    for seed in range(5000):
        state = road.begin(Terms("yanik", "easy", seed, "apprentice"))
        melds = [it for it in _turn(Night(state).match.view(0)) if isinstance(it, Meld)]
        if len(melds) == 3:
            return state
    raise AssertionError("no night opens with three melds")


def _sit_down(driver):
    start, content = _start_with_three_melds(), content_of("yanik")
    bill = road.bill_at(content, start.terms, _HOUSE)
    table = replace(start.table, regulars=road.house_at(_HOUSE).regulars, bill=bill)
    driver.club.create_profile(window.PLAYER, 0)
    open_night(driver, "yanik", _BUILD, 8, start.terms.seed, house=_HOUSE, table=table, bill=bill)
    driver.until(lambda: driver.top.board.my_turn)
    driver.settle()
    return driver.top


def pictures(language):
    with window.opened() as driver:
        board, camera = _sit_down(driver).board, Camera(driver)
        camera.roll(0.8)
        player = Player(driver, watch=lambda: camera.roll(0.16))
        for action in _turn(board.view):
            player.perform(board, action)
            camera.roll(0.3)
        camera.roll_while(lambda: board.director.busy)
        camera.roll(0.6)
        driver.until(lambda: driver.has("walk_out") or driver.has("get_up"))
        driver.click("walk_out" if driver.has("walk_out") else "get_up")
        camera.roll(3.5)
        driver.click("next")
        camera.roll(2)
        if language == window.GUIDE_LANGUAGE:
            yield "counter", [window.shot(driver)]
        driver.click("buy.0")
        camera.roll(2)
        yield "night", camera.frames
