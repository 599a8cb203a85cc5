"""Still pictures of the window. Each maker yields a picture's name and its frames."""

from contextlib import closing, contextmanager

from PIL import Image

from game.club.career.career import Career
from game.club.career.rules.tour import HOUSES
from tests.game.career.support import win_house
from tests.scenes.driver import Driver, Player

SIZE = (1280, 800)
PLAYER = "Deniz"
GUIDE_LANGUAGE = "en"  # The READMEs need their pictures in both languages, and the guide in one.


@contextmanager
def opened():
    with closing(Driver(size=SIZE, seed=None)) as driver:
        yield driver


def shot(driver):
    return Image.frombytes("RGB", SIZE, driver.pixels())


def _has_melds_to_show(view):
    return view.phase == "play" and len(view.melds) >= 4 and len(view.hand) >= 6


def _faces_a_last_bet(view):
    return view.phase == "final" and max(view.bets) > 0 and sum(view.live) > 2


MOMENTS = {"yanik": _has_melds_to_show, "poker": _faces_a_last_bet}


def play_to_the_moment(driver, game):
    """Play a real match until its table is worth a picture."""
    table, player = driver.seat_people(game, [PLAYER], level="normal"), Player(driver)
    for _ in range(3000):
        if table.board.my_turn and MOMENTS[game](table.board.view):
            driver.settle()
            return
        player.step()
    raise AssertionError(f"no {game} table was worth a picture: choose another seed")


def pictures(language):
    for game in MOMENTS:
        with opened() as driver:
            play_to_the_moment(driver, game)
            yield game, [shot(driver)]
    if language == GUIDE_LANGUAGE:
        yield from _menu_and_tour()


def _menu_and_tour():
    with opened() as driver:
        driver.click("offer.no")
        driver.settle()
        yield "menu", [shot(driver)]
        club = driver.club
        for house in HOUSES[:3]:
            win_house(club, Career(club), club.ensure_profile(), house.id, "yanik")
        driver.click("career", "tour")
        driver.settle()
        yield "tour", [shot(driver)]
