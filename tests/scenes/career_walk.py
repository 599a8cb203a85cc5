"""The career's part of the walk through every screen. Each stop yields its name."""

from game.club.career.career import Career
from game.club.career.rules.regulars import REGULARS
from game.club.career.rules.tour import HOUSES
from game.club.matches.seating import SeatChoice, Setup
from game.night.nights import Nights
from game.night.state import Summary
from tests.game.career.support import against, finish, win_house
from tests.scenes import night_walk
from tests.scenes.backstage import host_of, sitting_of

GAMES = ("yanik", "poker")


def end_match(driver, place):
    """From the table to whatever follows it, with the one person in that place."""
    table = driver.top
    finish(sitting_of(table), place)
    host_of(table).announce([])
    table.receive()
    driver.until(lambda: table not in driver.app.stack.scenes)
    driver.settle()


def found_the_league(club, game):
    """A match of the profile's with a second person, which that person wins."""
    seats = (club.ensure_profile(), club.create_profile(f"Rival at {game}", 2))
    club.start(Setup(game, 0, tuple(SeatChoice(it.id) for it in seats))).forfeit(0)


def play_daily(driver):
    """Usta's night takes seconds, so a result is kept for it beforehand."""
    daily = driver.top
    nights = Nights(driver.club, daily.profile.id, daily.game)
    nights.keep_masters(daily.day, Summary(1234, 1, True, ("fez", "tulip")))
    driver.click("play")
    night_walk.play_to_the_end(driver)
    driver.click("again")


def _pages(driver, when):
    driver.click("career")
    for game in GAMES:
        driver.click(f"game.{game}")
        yield f"career-{game}-{when}"
        for door in filter(driver.has, ("tour", "daily", "regulars", "league")):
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
        found_the_league(club, game)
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
    driver.click("game.poker", "play", "pause", "give_up", "confirm", "again")
    yield "daily-given-up"
    driver.app.stack.home()
    driver.tick()
    yield from _pages(driver, "later")
    yield from _each_house_and_regular(driver)
