"""The bill, burning, the champions, dawn and what lies beyond it."""

from datetime import date

import pytest
from msgspec.structs import replace

from game.core.engine import LEVELS
from game.night import road, words
from game.night.content import content_of
from game.night.night import Night
from game.night.state import Reward
from tests.game.night.support import GAMES, life_of, seated


def billed(night, share):
    """Gets up having scored this share of the bill."""
    state = night.state
    night.state = replace(state, table_score=int(share * state.bill), deals_played=state.deals)
    night.choose("get_up")
    return night.state.receipt


def to_next_table(night):
    for choice in (("next",), ("next",), ("sit", 0)):
        night.choose(*choice)


def test_a_paid_bill_earns_marka_and_an_unpaid_one_is_charged():
    paid = billed(Night(seated("yanik", health=50, marka=11)), 4)
    assert paid.earnings == (("paid", 6), ("beaten", 2), ("saved", 2), ("reward", 3))
    assert paid.health == 30
    charges = [billed(Night(seated("yanik")), share).health for share in (0.99, 0.5, 0)]
    assert charges == [-7, -21, -35]


def test_a_stack_above_the_full_is_warned_of_the_bill_that_burns_it():
    night = Night(seated("poker", house=3, health=450))
    assert "burn" in words.stake(night, night.state, night.state.deals)
    billed(night, 0)
    assert night.state.health <= 0


@pytest.mark.parametrize("owned", [(), ("mirror",)])
def test_the_bill_promises_a_reward_only_if_the_counter_has_it(owned):
    state = seated("poker", *owned)
    night = Night(
        replace(state, table=replace(state.table, reward=Reward("keepsake", id="mirror")))
    )
    receipt = billed(night, 1)
    is_promised = "Mirror" in " ".join(words.verdict(night, receipt))
    night.choose("next")
    assert is_promised == any(good.is_reward for good in night.state.goods) == (not owned)
    night.choose("next")
    assert [held.id for held in night.state.keepsakes] == ["mirror"]


def test_the_price_of_re_entering_doubles_until_it_cannot_be_paid():
    night, prices = Night(seated("yanik", marka=20)), []
    while True:
        night.state = replace(night.state, health=1)
        billed(night, 0)
        night.choose("next")
        if night.state.phase == "over":
            break
        before = night.state.marka
        night.choose("reenter")
        prices.append(before - night.state.marka)
        assert life_of(night) == 51
        night.choose("next")
        night.choose("sit", 0)
    assert prices == [4, 2 * 8]  # at the first house, and doubled at the second


@pytest.mark.parametrize("game", GAMES)
def test_six_houses_with_three_champions_lead_to_dawn_and_on(game):
    night, tables = Night(seated(game)), []
    for house in range(12):
        tables.append(night.state.table)
        billed(night, 1)
        if house == 5:
            night.choose("next")
            assert (night.state.phase, night.state.dawn) == ("dawn", True)
        to_next_table(night)
    assert [table.champion for table in tables[:6]] == [None, "nuri", None, "yusuf", None, "suna"]
    twists = night.content.twists
    assert all(twists[it.twist].bites == bool(it.champion) for it in tables[1:])
    assert tables[11].bill > 100 * tables[5].bill


@pytest.mark.parametrize("game", GAMES)
def test_no_twist_is_about_marka_where_they_cannot_be_spent(game):
    content = content_of(game)
    for day in range(1, 29):
        state = road.go_on(content, road.begin(road.daily_terms(game, date(2027, 2, day))))
        assert state.is_last_table and len(state.tables) == 2
        assert not any(content.twists[table.twist].doing("marka") for table in state.tables)


def test_the_last_bill_is_played_for_until_it_is_paid():
    night = Night(seated("yanik", house=5))
    billed(night, 0.99)
    to_next_table(night)
    assert (night.state.house, night.state.dawn) == (5, False)


@pytest.mark.parametrize("game", GAMES)
def test_bills_rise_with_the_house_and_the_level(game):
    terms = seated(game).terms
    bills = [
        [road.bill_at(content_of(game), replace(terms, level=level), house) for house in range(7)]
        for level in LEVELS
    ]
    assert all(row == sorted(set(row)) for row in bills)
    assert [row[5] for row in bills] == sorted({row[5] for row in bills})
