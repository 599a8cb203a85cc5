"""A club of commit d87ee44, with careers, puzzles, guests and hosted matches, opens whole."""

import json
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from game.club.career.career import Career
from game.club.club import Club
from game.club.hosting import HostingClub
from game.yanik.puzzles.clock import high_scores
from game.yanik.puzzles.progress import Progress
from tests.game.net.support import House, points_add_up
from tests.released.careers import GAMES, careers
from tests.released.stored import contents, plain
from tests.released.test_stored import assert_holds

FOLDER = Path(__file__).with_name("d87ee44")
LAST_DAY = datetime(2026, 3, 11, 20, 0)


def expected(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def read(club):
    scores = high_scores(club, club.profiles()[0].id)
    career = careers(club, Career(club), Progress)
    return contents(club) | plain({"careers": career, "high_scores": scores})


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FOLDER / "club.db", tmp_path)
    return tmp_path


def test_the_club_opens_whole_and_opens_again(folder):
    for _ in range(2):
        with closing(Club.open(folder, lambda: LAST_DAY)) as club:
            assert_holds(read(club), expected("opened"))


def test_unfinished_matches_play_on_to_the_same_careers(folder):
    with closing(Club.open(folder, lambda: LAST_DAY)) as club:
        for match_id, actions in expected("rest").items():
            sitting = club.resume(int(match_id))
            for text in actions.split(";"):
                sitting.submit(sitting.match.game.parse_action(text))
        assert_holds(read(club), expected("played_on"))
        assert points_add_up(club)


def test_the_guests_return_to_their_cards_and_play_on(folder):
    with closing(HostingClub.open(folder, lambda: LAST_DAY)) as club:
        house, guests = House(club), {}
        for name, wanted in expected("guests").items():
            guest = guests[name] = house.join(token=wanted["token"])
            you = guest.last("welcome")["you"]
            ratings = [Career(club).rating(club.member(you["id"]), game) for game in GAMES]
            found = {"token": guest.token, "you": you, "table": guest.table, "ratings": ratings}
            assert_holds(plain(found), wanted, name)
        for names in (("Deniz", "Işıl"), ("Gül", "Hakan")):
            house.play([guests[name] for name in names])
        newcomer = house.connect()
        newcomer.do("hello", protocol=1, key="K7M2Q9XD", name="Kerem")
        assert points_add_up(club)
