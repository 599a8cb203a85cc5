"""Nights at the window: ways to set one up and play it, and a walk through its screens."""

import itertools
from random import Random

import pygame
from msgspec.structs import replace

from game import registry
from game.ai import levels
from game.night import road, saving
from game.night.content import content_of
from game.night.state import Held, Terms
from scenes.screens.night.ending import EndScene
from scenes.shell import routes
from scenes.table.scene import TableScene
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player

BUILD = ("prayer_beads", "house_cat", "copper_tray", "gramophone", "mirror")


def open_night(driver, game, keepsakes=(), grown=0, seed=7, **changes):
    """A stored night at its first table, with these keepsakes and changes to its state."""
    state = road.begin(Terms(game, "easy", seed, "apprentice", road.ALL_STARS))
    state = replace(state, keepsakes=tuple(Held(name, grown) for name in keepsakes), **changes)
    driver.club.habits.use_game(game)
    night = saving.create(driver.club.store, driver.club.ensure_profile().id, state)
    driver.app.open(routes.Night(night))
    driver.tick()
    return night


def night_of(driver):
    scene = next(it for it in reversed(driver.app.stack.scenes) if not it.overlay)
    return getattr(scene.occasion if isinstance(scene, TableScene) else scene, "night", None)


def step(driver, press=None):
    """Do the obvious thing on whichever of a night's screens is open, or else wait."""
    top, player = driver.top, Player(driver, press)
    if isinstance(top, TableScene) and top.board.my_turn and not top.occasion.is_over:
        chance = Random(top.snapshot.number)
        for action in levels.players(top.game.name)["easy"](top.board.view, chance):
            driver.until(lambda: top.board.my_turn)
            player.perform(top.board, action)
    elif name := next(filter(driver.has, _OBVIOUS), None):
        player.press(name)
    else:
        driver.tick(0.9)


_OBVIOUS = ("rush", "get_up", "deal", "reenter", "buy.0", "next", "sit.0", "ok", "confirm")


def play_until(driver, condition, press=None):
    for _ in range(5000):
        if condition():
            return
        step(driver, press)
    raise AssertionError(f"stuck at {type(driver.top).__name__}: {driver.texts}")


def play_to_the_end(driver, press=None):
    play_until(driver, lambda: isinstance(driver.top, EndScene), press)


def _first_table(driver, game):
    night = open_night(driver, game)
    driver.until(lambda: driver.top.board.my_turn)
    yield "first-turn"
    driver.click("why")
    yield "guide"
    driver.click("back", "drink.0")
    yield "drink"
    driver.click("back", "pause")
    yield "pause"
    driver.click("give_up")
    yield "giving-up"
    driver.click("cancel", "resume")
    seen = set()
    for _ in as_long_as(lambda: night.state.phase == "table"):
        if not seen.issuperset(driver.texts):
            seen.update(driver.texts)
            yield f"table-{len(seen)}"
        step(driver)
    for stop in ("bill", "counter"):
        driver.settle()
        yield stop
        driver.click("next")
    yield "road"
    driver.click("sit.1")
    driver.settle()
    yield "entrance"
    driver.click("ok")
    driver.until(lambda: driver.top.board.my_turn)
    yield "champion"


def _richest_table(driver, game):
    drinks, first = ("coffee", "oralet"), road.begin(Terms(game, "easy", 7, "apprentice")).table
    table = replace(first, regulars=road.house_at(5).regulars, champion="suna")
    changes = {"house": 5, "marka": 999, "drinks": drinks, "sipped": drinks, "table": table}
    night = open_night(driver, game, BUILD, 98765, bill=888_888, **changes)
    play_until(driver, lambda: night.state.score)
    for beat in itertools.takewhile(lambda _: driver.top.board.director.busy, itertools.count()):
        driver.tick(0.25)
        yield f"count-{beat}"
    driver.click("why")
    yield "why"
    driver.click("back", "keepsake.3")
    yield "keepsake"
    driver.click("back")
    play_until(driver, lambda: night.state.phase == "bill")
    driver.settle()
    yield "champions-bill"
    driver.click("next")
    yield "dawn"
    driver.click("next")
    yield "endless-counter"
    driver.click("pause", "give_up", "confirm")
    driver.settle()
    yield "won"


def _every_thing(driver, game):
    content = content_of(game)
    night = open_night(driver, game, health=1, marka=99, deals_played=9)
    driver.until(lambda: driver.has("get_up"))
    driver.click("get_up")
    driver.settle()
    yield "unpaid"
    driver.click("next")
    yield "burned"
    driver.click("reenter")
    state, good = night.state, night.state.goods[0]
    wares, twists = [*content.keepsakes.values()], [*content.twists]
    drinks = [*content.drinks.values()]
    for turn in range(0, len(wares), 5):
        shown = (*wares[turn : turn + 5], *(drinks * 3)[turn // 2 : turn // 2 + 3])
        goods = tuple(replace(good, kind=it.kind, id=it.id, price=it.price) for it in shown)
        pair = (twists * 2)[turn // 5 * 2 :]
        tables = tuple(
            replace(it, twist=name) for it, name in zip(state.tables, pair, strict=False)
        )
        for phase in ("counter", "road"):
            night.state = replace(state, phase=phase, goods=goods, tables=tables)
            driver.app.open(routes.Night(night))
            driver.tick()
            yield f"{phase}-{turn}"
    driver.click("pause", "give_up", "confirm")
    driver.settle()
    yield "lost"
    driver.click("hall")
    for tab in ("scores", "kits", "cabinet"):
        driver.click(f"tab.{tab}")
        yield tab
    driver.key(pygame.K_ESCAPE)


def everything(driver):
    for game in registry.names():
        for walk in (_first_table, _richest_table, _every_thing):
            yield from (f"night-{game}-{stop}" for stop in walk(driver, game))
    driver.app.stack.home()
    driver.tick()
