import shutil
from contextlib import closing

import pytest

from game import registry
from game.ai import levels
from game.ai.worker import Worker
from game.club.career.career import Career
from game.club.career.rules.regulars import BY_AVATAR, REGULARS
from game.club.career.standings import Rivalry
from game.club.club import Club
from game.club.guests import Guests
from game.club.matches.seating import AVATARS, SeatChoice, Setup
from game.club.names import clean_name
from game.core.engine import LEVELS
from game.core.text import LANGUAGES, speaking
from game.poker.ai.levels.styles import STYLES as POKER_STYLES
from game.table.thinking import ComputerSeats
from game.yanik.ai.levels.styles import STYLES as YANIK_STYLES
from tests.game.career.support import against, finish
from tests.game.club.support import audit, refused
from tests.released.stored import LAST_DAY, STORED


def test_eighteen_regulars_have_their_own_names_faces_and_words():
    assert [each.avatar for each in REGULARS] == list(range(AVATARS, AVATARS + 18))
    assert len({clean_name(each.name) for each in REGULARS}) == 18
    assert {each.style("yanik") for each in REGULARS} == set(YANIK_STYLES)
    assert {each.style("poker") for each in REGULARS} == set(POKER_STYLES)
    for code in LANGUAGES:
        with speaking(code):
            assert len({each.about() for each in REGULARS}) == 18
            for game in registry.names():
                assert len({(it.style_name(game), it.style_about(game)) for it in REGULARS}) == 6


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_seats_those_who_usually_play_at_it(club, me, level):
    met = set()
    for _ in range(8):
        for who in club.start(against(me, [level] * 3)).occupants[1:]:
            assert who.level == BY_AVATAR[who.avatar].level == level
            met.add(who.name)
    assert met == {each.name for each in REGULARS if each.level == level}


@pytest.mark.parametrize(("game", "style"), [("yanik", "hoarder"), ("poker", "trapper")])
def test_a_regular_seated_by_name_plays_their_style_at_the_chosen_level(
    club, career, me, monkeypatch, game, style
):
    saniye = next(it.member for it in career.regulars(me.id, game) if it.regular.id == "saniye")
    asked, opponents = [], levels.opponents(game)

    def player(self, level, style):
        asked.append((level, style))
        return self.styled(level, style)

    monkeypatch.setattr(type(opponents), "player", player)
    sitting = club.start(Setup(game, 0, (SeatChoice(saniye.id, "easy"), SeatChoice(me.id))), 1)
    while sitting.match.state.turn != 0:
        sitting.submit(levels.decide(game, "easy", sitting.match.view(1), 0)[0])
    sitting.submit(ComputerSeats(sitting, Worker(inline=True)).next_action(wait=True))
    assert asked == [("easy", style)]
    assert opponents.styled("easy", style) != opponents.players["easy"]


def test_the_released_clubs_computer_members_become_regulars_with_their_accounts(tmp_path):
    shutil.copy(STORED / "club.db", tmp_path)
    with closing(Club.open(tmp_path, lambda: LAST_DAY)) as club:
        old = [member for member in club.room_members(0) if member.computer]
        profiles = club.profiles()
        cast = {it.member.id: it for it in Career(club).regulars(profiles[0].id, "yanik")}
        assert len(cast) == 18 and len({member.balance for member in old}) > 1
        for member in old:
            now, regular = cast[member.id].member, cast[member.id].regular
            assert (now.name, now.balance, now.held) == (regular.name, member.balance, member.held)
            assert now.avatar == regular.avatar
        assert club.profiles() == profiles
        audit(club)


@pytest.mark.parametrize("regulars_first", [True, False])
def test_a_regular_whose_name_a_player_takes_is_still_that_regular(club, career, regulars_first):
    if regulars_first:
        club.room_members(1)
    player = club.create_profile("çaycı rıza", 0)
    riza = career.regulars(player.id, "poker")[0]
    assert (riza.regular.id, riza.member.name, riza.member.avatar) == ("riza", "Çaycı Hasan", 16)


def test_no_person_wears_a_regulars_face(club, me):
    for regular in REGULARS:
        refused("club.bad_avatar", club.create_profile, "Ali", regular.avatar)
        refused("club.bad_avatar", club.edit_profile, me.id, "Ali", regular.avatar)
    refused("club.bad_avatar", Guests(club.store).admit, "Ali", 16, 9)


def test_a_guest_brings_the_portrait_that_they_earned_at_home(club):
    assert Guests(club.store).admit("Ali", 35, 9)[0].avatar == 35


def test_the_record_against_each_counts_who_finished_ahead(club, career, me):
    sitting = finish(club.start(against(me)), 2)
    finish(club.start(club.rematch_setup(sitting.setup)), 4)
    records = {it.member.id: it.record for it in career.regulars(me.id, "poker")}
    met = [records.pop(who.member_id) for who in sitting.occupants[1:]]
    assert met == [Rivalry(1, 1), Rivalry(1, 1), Rivalry(0, 2)]
    assert set(records.values()) == {Rivalry()}
    assert {it.record for it in career.regulars(me.id, "yanik")} == {Rivalry()}
