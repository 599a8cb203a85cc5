"""Nights in the club's file."""

import os
import subprocess
import sys
from datetime import date, timedelta
from itertools import islice
from random import Random
from unittest.mock import patch

import msgspec
import pytest
from msgspec.structs import replace

from game.club.club import Club
from game.club.store.errors import StoreProblem
from game.core.errors import Problem
from game.night import road, saving
from game.night.content import content_of
from game.night.night import Night
from game.night.nights import Nights, regulars_nights, streaks
from game.night.players import masters_night, regulars_night
from game.night.state import Summary
from tests.game.night.support import GAMES, move, play_table, seated, steps


def nights_of(club, game="poker"):
    return Nights(club, club.ensure_profile().id, game)


def stored(club, state):
    return saving.create(club.store, club.ensure_profile().id, state)


@pytest.mark.parametrize("game", GAMES)
def test_a_night_resumes_as_it_stood_and_replays_from_its_seed(club, game):
    nights, chance = nights_of(club, game), Random(3)
    night = nights.begin("easy")
    for _ in islice(steps(night, chance), 450):
        if night.state.phase != "over" and (night.table_done or chance.random() < 0.03):
            again = nights.unfinished()
            assert again.state == night.state
            assert again.table_done or again.match.state == night.match.state
    assert night.state.house > 0
    again = Night(road.begin(night.state.terms))
    for step in saving.history(club.store, night.id):
        again.replay(step)
    assert again.state == night.state


def test_a_killed_game_keeps_the_purchase_and_rerolls_nothing(tmp_path):
    program = """
import os, sys, pathlib, msgspec
from game.club.club import Club
from game.night import saving
from tests.game.night.support import play_table, seated
club = Club.open(pathlib.Path(sys.argv[1]))
night = saving.create(club.store, club.ensure_profile().id, seated("poker", marka=30))
play_table(night)
for choice in (("get_up",), ("next",), ("reroll",), ("buy", 1)):
    night.choose(*choice)
os.write(1, msgspec.json.encode(night.state))
os._exit(9)
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", program, tmp_path]
    killed = subprocess.run(command, capture_output=True, env=environment, check=False)
    club = Club.open(tmp_path)
    state = nights_of(club).unfinished().state
    club.close()
    assert msgspec.json.encode(state) == killed.stdout
    assert (state.rerolls, len(state.keepsakes)) == (1, 1)


def test_a_step_that_cannot_be_saved_is_not_taken(club):
    night = nights_of(club).begin("easy")
    before = night.state, night.match.state
    club.store.damage()
    for step in (lambda: move(night), lambda: night.choose("give_up")):
        with pytest.raises(StoreProblem):
            step()
    assert (night.state, night.match.state) == before


@pytest.mark.parametrize(("game", "gone"), [("poker", "tulip"), ("yanik", "shadow_puppet")])
def test_a_night_whose_keepsake_is_gone_opens_and_says_so(club, game, gone):
    night = stored(club, seated(game, gone, "fez", drinks=("tea",)))
    for _ in range(30):
        move(night)
    with patch.dict(content_of(game).keepsakes) as keepsakes:  # It restores their order too.
        del keepsakes[gone]
        again = nights_of(club, game).unfinished()
    assert again.missing == (gone,)
    assert [held.id for held in again.state.keepsakes] == ["fez"]
    play_table(again)
    assert nights_of(club, game).unfinished().state == again.state


def test_a_garbled_night_is_closed_and_another_can_begin(club):
    nights_of(club).begin("easy")
    club.store.rows("UPDATE nights SET checkpoint = x'7b'")
    assert nights_of(club).unfinished() is None
    assert nights_of(club).begin("easy").state.phase == "table"


def test_huge_scores_are_kept_exactly_and_in_order(club):
    scores = [10**400 + 1, 2**64, 10**30]
    for score in scores:
        stored(club, seated("poker", score=score)).choose("give_up")
    assert [each.score for each in nights_of(club).high_scores()[:3]] == sorted(scores)[::-1]


def test_high_scores_begin_with_nights_that_the_regulars_played(club):
    nights = nights_of(club)
    table = nights.high_scores()
    assert [each.night_id for each in table] == [None] * 10
    assert nights.next_above(table[0].score) is None
    assert nights.next_above(table[1].score) == table[0]
    assert nights.next_above(0).score == min(it.summary.score for it in regulars_nights("poker"))
    weakest = regulars_nights("poker")[-1]
    assert regulars_night(weakest.regular, weakest.terms) == weakest


def test_the_list_ends_with_the_score_to_beat_and_ones_own_best(club):
    nights, rival = nights_of(club), club.create_profile("Ada", 1).id
    assert [*nights.standings().values()][-1] == nights.next_above(0)
    for _ in range(11):
        saving.create(club.store, rival, seated("poker", score=10**12)).choose("give_up")
    for score in (2, 3):
        stored(club, seated("poker", score=score)).choose("give_up")
    *top, (above_at, above), (own_at, own) = nights.standings().items()
    assert [place for place, _ in top] == [*range(1, 9)]
    assert (own.score, above, own_at) == (3, nights.next_above(3), above_at + 1)
    stored(club, seated("poker", score=10**13)).choose("give_up")
    assert nights.standings() == dict(enumerate(nights.high_scores(), 1))


def test_dawn_opens_kits_and_what_was_held_fills_the_cabinet(club):
    nights = nights_of(club)
    with pytest.raises(Problem, match="kit_locked"):
        nights.begin("easy", "tailor")
    state = seated("poker", "fez", dawn=True)
    stored(club, replace(state, terms=replace(state.terms, level="normal"))).choose("give_up")
    assert [kit.id for kit, is_open in nights.kits() if is_open] == [
        "apprentice",
        "tailor",
        "captain",
    ]
    nights.begin("easy", "tailor")
    assert nights.begin("hard").state.terms.kit == "tailor"
    assert {shelf.item.id for shelf in nights.cabinet() if shelf.found} == {"fez", "needle"}
    assert [shelf.is_open for shelf in nights.cabinet()].count(False) == 8


def test_the_daily_night_is_one_try_of_two_houses_beside_the_masters(club):
    nights, other = nights_of(club), Nights(club, club.create_profile("Ada", 1).id, "poker")
    night, today = nights.daily(), nights.today()
    assert night.state == other.daily().state
    assert nights.unfinished() is None
    assert not nights.calendar(today, today)[today].over
    list(steps(night, Random(0)))
    assert (night.state.house, nights.daily().state) == (1, night.state)
    assert nights.line_to_copy(today) is None
    nights.keep_masters(today, Summary(night.state.score - 1, 1, True, ()))
    assert "▲" in nights.line_to_copy(today)
    other.daily().choose("give_up")
    assert (nights.streaks(), other.streaks()) == ((1, 1), (0, 0))
    assert nights.streaks(today + timedelta(2)) == (0, 1)
    assert all(each.night_id is None for each in nights.high_scores())
    assert masters_night("poker", today) == masters_night("poker", today)


def test_a_streak_waits_for_days_that_were_played_under_a_wrong_clock():
    first = date(2027, 1, 1)
    days = [first + timedelta(it) for it in (0, 1, 2, 3650, 3)]
    assert [streaks(days, first + timedelta(it)) for it in (3, 4, 5, 3650)] == [
        *((4, 4), (4, 4), (0, 4), (1, 4))
    ]
