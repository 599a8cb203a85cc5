import pytest
from msgspec.structs import replace

from game import registry
from game.club import settings
from game.club.career.career import Career
from game.club.career.rules.regulars import BY_ID
from game.club.career.rules.rewards import REWARDS, stars_needed
from game.club.career.rules.tour import HOUSES
from game.club.matches.seating import AVATARS, PORTRAITS, SeatChoice
from game.core.engine import LEVELS
from game.core.text import LANGUAGES, speaking
from tests.game.career.support import finish, win_house
from tests.game.club.support import audit, play, refused

FIRST, SECOND = HOUSES[0].id, HOUSES[1].id
LOST_WELL = 12  # a seed with which seat 0 goes out in the first hand, is never fined, and loses


def test_six_houses_share_the_regulars_and_rise_from_kolay_to_usta():
    assert sorted(who for house in HOUSES for who in house.regulars) == sorted(BY_ID)
    strengths = [sum(LEVELS.index(BY_ID[who].level) for who in it.regulars) for it in HOUSES]
    assert strengths == sorted(set(strengths)) and (strengths[0], strengths[5]) == (0, 9)
    for code in LANGUAGES:
        with speaking(code):
            assert len({(it.name(), it.district(), it.about()) for it in HOUSES}) == 6
            feats = [feat for it in HOUSES for game in registry.names() for feat in it.feats(game)]
            assert len(feats) == 36 and len({feat.text() for feat in feats}) == 25


def test_rewards_lock_nothing_that_is_free_and_all_can_be_reached():
    def named(kind):
        return tuple(each.name for each in REWARDS if each.kind == kind)

    assert (named("felt"), named("back")) == (settings.EARNED_FELTS, settings.EARNED_BACKS)
    assert named("portrait") == tuple(map(str, range(AVATARS + len(BY_ID), PORTRAITS)))
    free = {"felt": settings.FELTS, "back": settings.CARD_BACKS, "portrait": range(AVATARS)}
    assert not [name for kind, names in free.items() for name in names if stars_needed(kind, name)]
    assert max(each.stars for each in REWARDS) == 36


@pytest.mark.parametrize("game", registry.names())
def test_each_win_opens_the_next_house_for_that_profile_and_game(club, career, me, game):
    for number, house in enumerate(HOUSES):
        assert [stop.open for stop in career.tour(me.id, game)] == [n <= number for n in range(6)]
        for later in HOUSES[number + 1 :]:
            refused("career.locked", career.visit, me.id, game, later.id)
        sitting = win_house(club, career, me, house.id, game)
        assert sitting.match.header.rules == house.visit(game).rules
        assert career.earnings(sitting.id, me.id).opened == (*HOUSES, None)[number + 1]
    (other_game,) = set(registry.names()) - {game}
    refused("career.locked", career.visit, me.id, other_game, SECOND)
    refused("career.locked", career.visit, club.create_profile("Ali", 0).id, game, SECOND)
    refused("career.no_such_house", career.visit, me.id, game, "ankara")


def test_a_loss_costs_nothing_and_changes_no_habit(club, career, me):
    before = club.member(me.id), career.rating(me, "yanik"), club.last_setup("yanik")
    sitting = finish(club.start(career.visit(me.id, "yanik", FIRST)), 4)
    assert (club.member(me.id), career.rating(me, "yanik"), club.last_setup("yanik")) == before
    earnings = career.earnings(sitting.id, me.id)
    # Leaving at once is no way to take no fine.
    assert (earnings.rating, earnings.feats, career.stars(me.id)) == (None, (), 0)
    audit(club)


def test_feats_are_counted_across_a_restart_and_earn_each_star_once(launch):
    def visit():
        club = launch()
        me = club.ensure_profile()
        sitting = club.start(Career(club).visit(me.id, "yanik", FIRST), LOST_WELL)
        events = play(sitting, lambda state: len(state.sheet) == 1)
        club = launch()
        events += play(club.resume(sitting.id))
        return Career(club), Career(club).earnings(sitting.id, me.id), events

    career, earnings, events = visit()
    scores = [event.score for event in events if type(event).__name__ == "Scored"]
    assert [score.went_out == 0 for score in scores].count(True) == 1 and scores[0].went_out == 0
    assert not any(score.fines[0] for score in scores) and events[-1].seat != 0
    assert [feat.id for feat in earnings.new_feats] == ["no_fine", "go_out"]
    assert ([it.name for it in earnings.new_rewards], earnings.opened) == (["olive"], None)
    assert [stop.open for stop in career.tour(1, "yanik")[:2]] == [True, False]
    career, again, _ = visit()
    assert (again.feats, again.new_feats, again.new_rewards) == (earnings.feats, (), ())
    assert career.stars(1) == 2


def test_only_the_real_table_with_unknown_deals_earns_stars(club, career, me):
    real = career.visit(me.id, "poker", FIRST)
    weaker = (*real.seats[:3], SeatChoice(real.seats[3].member_id, "normal"))
    for change in ({"rules": {"deals": 1}}, {"seats": weaker}, {"seats": real.seats[:2]}):
        refused("career.wrong_table", club.start, replace(real, **change))
    refused("career.locked", club.start, replace(real, house=SECOND))
    finish(club.start(real, 7, known=True), 1)
    finish(club.start(replace(real, seed=7)), 1)
    assert career.stars(me.id) == 0
    finish(club.start(club.rematch_setup(real), by_lot=True), 1)
    assert career.stars(me.id) == 1


def test_nobody_joins_a_visit(club, career, me):
    sitting = club.start(career.visit(me.id, "yanik", FIRST))
    sitting.forfeit(3)
    play(sitting, lambda state: state.phase == "between")
    assert sitting.newcomers(3) == []
    refused("career.no_newcomers", sitting.join, 3, club.create_profile("Ali", 0).id)


def test_a_portrait_opens_with_its_stars_and_is_kept(launch):
    club = launch()
    me, career = club.ensure_profile(), Career(club)
    for house in HOUSES:
        win_house(club, career, me, house.id)
    refused("career.portrait_locked", club.edit_profile, me.id, "Ali", 34)
    last = win_house(club, career, me, FIRST, "yanik")
    assert [it.name for it in career.earnings(last.id, me.id).new_rewards] == ["34"]
    assert stars_needed("portrait", 34) <= career.stars(me.id) < stars_needed("back", "gold")
    club.edit_profile(me.id, "Ali", 34)
    refused("career.portrait_locked", club.create_profile, "Veli", 34)
    assert launch().member(me.id).avatar == 34
