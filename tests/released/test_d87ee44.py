"""A club of commit d87ee44, with careers, puzzles, guests and hosted matches, opens whole."""

import json
import shutil
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.club.career.career import Career
from game.club.club import Club
from game.club.hosting import HostingClub
from game.night.nights import Nights
from game.yanik.puzzles.clock import high_scores
from game.yanik.puzzles.progress import Progress
from tests.game.net.support import House, points_add_up
from tests.released.careers import GAMES, careers
from tests.released.stored import contents, plain
from tests.released.test_stored import assert_holds

FOLDER = Path(__file__).with_name("d87ee44")
LAST_DAY = datetime(2026, 3, 11, 20, 0)
UNFINISHED_DAILY = 13  # its match's number


def expected(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def upgraded(name):
    """What the release told, but that the daily deal left unfinished is now a practice match."""
    wanted = expected(name)
    for match in (*wanted["finished"], *wanted["unfinished"]):
        if match["summary"]["id"] == UNFINISHED_DAILY:
            match["summary"]["daily"] = False
            if "setup" in match:
                match["setup"]["day"], match["counted"] = None, False
    for career in (each[game] for each in wanted["careers"]["profiles"] for game in GAMES):
        if any(it["match_id"] == UNFINISHED_DAILY for it in career["tries"]):
            career["tries"], career["streaks"] = [], [0, 0]
        career["tries"] = [
            {"day": it["day"], "over": True, "score": _score(it["outcome"])}
            | {"masters": _score(it["masters"])}
            for it in career["tries"]
        ]
    return wanted


def _score(outcome):
    return outcome and outcome["score"]


class CareerWithNights(Career):
    """Answers the release's questions about the daily deal from the daily night's calendar."""

    def __init__(self, club):
        super().__init__(club)
        self.nights = partial(Nights, club)

    def calendar(self, profile_id, game, first, last):
        return self.nights(profile_id, game).calendar(first, last)

    def streaks(self, profile_id, game):
        return self.nights(profile_id, game).streaks()


def read(club):
    scores = high_scores(club, club.profiles()[0].id)
    career = careers(club, CareerWithNights(club), Progress)
    return contents(club) | plain({"careers": career, "high_scores": scores})


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FOLDER / "club.db", tmp_path)
    return tmp_path


def test_the_club_opens_whole_and_opens_again(folder):
    for _ in range(2):
        with closing(Club.open(folder, lambda: LAST_DAY)) as club:
            assert_holds(read(club), upgraded("opened"))


def test_unfinished_matches_play_on_to_the_same_careers(folder):
    with closing(Club.open(folder, lambda: LAST_DAY)) as club:
        for match_id, actions in expected("rest").items():
            sitting = club.resume(int(match_id))
            for text in actions.split(";"):
                sitting.submit(sitting.match.game.parse_action(text))
        assert_holds(read(club), upgraded("played_on"))
        assert points_add_up(club)


def test_the_daily_night_carries_on_the_streak_of_the_daily_deal(folder):
    with closing(Club.open(folder, lambda: LAST_DAY)) as club:
        nights = Nights(club, club.profiles()[0].id, "yanik")
        night = nights.daily()
        night.state = replace(night.state, phase="bill", health=0, marka=0, keepsakes=())
        night.choose("next")
        assert nights.streaks() == (3, 3)
        assert "▼ 26" in nights.line_to_copy(LAST_DAY.date() - timedelta(1))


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
