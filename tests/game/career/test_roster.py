from contextlib import closing

from game.club.career.career import Career
from game.club.career.roster import Roster
from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup


def test_a_match_left_behind_shows_in_a_list_that_was_read_before():
    with closing(Club.in_memory()) as club:
        me, roster = club.ensure_profile(), Roster(club, ["poker"])
        seen = []
        for _ in range(3):
            club.start(Setup("poker", 0, (SeatChoice(me.id), SeatChoice(None, "easy"))))
            (rating,) = roster.ratings([me])[me.id]
            assert rating == Career(club).rating(me, "poker")
            seen.append(rating.left_behind)
        assert seen == [0, 1, 2]
