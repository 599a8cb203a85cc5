"""The career's part of the walk through every screen. Each stop yields its name."""

from game.club.career.career import Career
from game.club.career.rules.regulars import REGULARS
from game.club.career.rules.tour import HOUSES
from tests.game.career.support import against, finish, win_house
from tests.scenes.backstage import host_of, sitting_of
from tests.scenes.driver import Player

GAMES = ("yanik", "poker")


def end_match(driver, place):
    """From the table to whatever follows it, with the one person in that place."""
    table = driver.top
    finish(sitting_of(table), place)
    host_of(table).announce([])
    table.receive()
    driver.until(lambda: table not in driver.app.stack.scenes)
    driver.settle()


def play_daily(driver):
    player = Player(driver)
    driver.click("play")
    table = driver.top
    while table in driver.app.stack.scenes:
        player.step()
    driver.until(lambda: driver.has("watch"))


def _pages(driver, when):
    driver.click("career")
    for game in GAMES:
        driver.click(f"game.{game}")
        yield f"career-{game}-{when}"
        for door in ("tour", "daily", "regulars", "league"):
            driver.click(door)
            yield f"{door}-{game}-{when}"
            driver.click("back")
    driver.click("back")


def _each_house_and_regular(driver):
    driver.click("career")
    for game in GAMES:
        driver.click(f"game.{game}", "tour")
        for house in HOUSES:
            driver.click(f"house.{house.id}")
            yield f"tour-{game}-{house.id}"
        driver.click("back", "regulars")
        for regular in REGULARS:
            driver.click(f"regular.{regular.id}")
            yield f"regular-{game}-{regular.id}"
        driver.click("back")
    driver.click("regulars", "invite")
    yield "lobby-invited"
    driver.click("back", "back", "back")


def _visits(driver, game):
    driver.click("career", f"game.{game}", "tour", "sit")
    driver.settle()
    yield f"visit-{game}"
    driver.click("feats")
    yield f"visit-{game}-feats"
    driver.click("ok")
    end_match(driver, 2)
    yield f"visit-{game}-lost"
    driver.click("rematch")
    end_match(driver, 1)
    yield f"visit-{game}-won"
    driver.click("onward", "back", "back")


def everything(driver):
    club, career = driver.club, Career(driver.club)
    yield from _pages(driver, "new")
    me = club.ensure_profile()
    for game in GAMES:
        yield from _visits(driver, game)
        for house in HOUSES[1:-1]:
            win_house(club, career, me, house.id, game)
        driver.app.start(against(me, game=game))
        end_match(driver, 1)
        yield f"rated-{game}"
        driver.click("menu")
    driver.click("career", "tour", "sit")
    end_match(driver, 1)
    yield "tour-won"
    driver.click("menu", "back", "game.yanik", "daily")
    play_daily(driver)
    yield "daily-played"
    driver.click("watch")
    yield "daily-watched"
    driver.click("back", "game.poker", "play")
    end_match(driver, 4)
    yield "daily-given-up"
    driver.app.stack.home()
    driver.tick()
    yield from _pages(driver, "later")
    yield from _each_house_and_regular(driver)
