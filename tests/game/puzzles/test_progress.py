"""Ratings, runs against the clock, and what the club keeps of them."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from random import Random

import pytest

from game.club.rescue import Rescue
from game.club.store import schema
from game.yanik.puzzles.catalogue import puzzles
from game.yanik.puzzles.clock import SECONDS, Run, high_scores, score_table
from game.yanik.puzzles.progress import NEWCOMER, Progress
from tests.game.club.support import audit, play, table
from tests.released.stored import STORED


def solve(club, profile, count=3):
    progress, run = Progress(club, profile.id), Run(club, profile.id, 1)
    for _ in range(count):
        progress.note(progress.next_puzzle("all"), solved=True)
        run.solve()
    return progress.history(), run.score


def kept(club, profile):
    scores = [it.score for it in high_scores(club, profile.id) if it.member.id == profile.id]
    return Progress(club, profile.id).history(), *scores


def test_only_the_first_try_is_rated_and_a_missed_puzzle_waits(club):
    me = club.ensure_profile().id
    progress = Progress(club, me)
    first = progress.next_puzzle("all")
    assert Progress(club, me).next_puzzle("all") == first
    assert progress.note(first, solved=False) < 0
    assert Progress(club, me).shelf("missed") == [first] != [progress.next_puzzle("all")]
    rating = progress.rating
    assert progress.note(first, solved=True) is progress.note(first, solved=False) is None
    progress = Progress(club, me)
    assert (progress.rating, progress.is_solved(first)) == (rating, True)
    assert progress.next_puzzle("missed") is None


@pytest.mark.parametrize("strength", [800, 1400])
def test_the_rating_finds_a_solver(club, strength):
    progress, chance = Progress(club, club.ensure_profile().id), Random(1)
    for _ in range(60):
        puzzle = progress.next_puzzle("all")
        odds = 10 ** ((strength - puzzle.rating) / 400)
        progress.note(puzzle, solved=chance.random() < odds / (1 + odds))
    assert abs(progress.rating - strength) < 150
    assert progress.marked(900) == "900"


def test_a_theme_is_gone_through_once_and_then_comes_round(club):
    progress = Progress(club, club.ensure_profile().id)
    shelf, served = progress.shelf("end"), []
    for _ in shelf:
        served.append(progress.next_puzzle("end"))
        progress.note(served[-1], solved=len(served) != 3)
    assert sorted(served, key=lambda it: it.id) == shelf
    assert progress.next_puzzle("end") == served[2]
    progress.note(served[2], solved=True)
    assert [progress.next_puzzle("end", it) for it in shelf] == [*shelf[1:], shelf[0]]


def test_a_combo_buys_time_and_a_miss_costs_it(club):
    run = Run(club, club.ensure_profile().id, 1)
    for step in (*[run.solve] * 6, run.miss, run.solve, run.solve):
        step()
    assert [turn.seconds for turn in run.turns] == [0, 3, 5, 7, 10, 10, -10, 0, 3]
    assert (run.time_left, run.solved, run.longest_combo) == (SECONDS + 28, 8, 6)
    run.tick(-50)
    run.tick(SECONDS + 20)
    run.miss()
    score = run.score
    run.solve()
    assert run.over
    assert [it.score for it in high_scores(club, 0)] == [run.score] == [score]


def test_a_run_gets_harder_never_repeats_and_ends_with_the_last_puzzle(club):
    run = Run(club, club.ensure_profile().id, 1)
    while not run.over:
        run.solve()
    served = [turn.puzzle for turn in run.turns]
    assert len({it.id for it in served}) == len(served) == len(puzzles())
    assert [served[at].grade for at in (0, 3, 7, 12)] == ["easy", "easy", "medium", "hard"]


@pytest.mark.parametrize("version", [1, 3])
def test_an_older_club_gains_the_tables_and_keeps_the_rest(tmp_path, launch, version):
    shutil.copy(STORED / "club.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "club.db")) as old:
        schema.migrate(old, version)
        actions = old.execute("SELECT * FROM actions").fetchall()
    club = launch()
    profile = club.profiles()[0]
    assert kept(club, profile) == ([NEWCOMER.mu],)
    earned = solve(club, profile)
    club = launch()
    assert kept(club, profile) == earned
    assert [] != actions == club.store.rows("SELECT * FROM actions")


@pytest.mark.parametrize("wrong", [datetime(1970, 1, 1), datetime(2099, 12, 31)])
def test_a_wrong_clock_loses_nothing(launch, calendar, wrong):
    club, right = launch(), calendar.time
    profile = club.ensure_profile()
    before, first = solve(club, profile, 2)
    calendar.time = wrong
    later, second = solve(launch(), profile)
    calendar.time = right
    assert later[:3] == before
    assert kept(launch(), profile) == (later, second, first)


def test_a_profile_deleted_midway_takes_only_its_own(launch):
    club = launch()
    play(club.start(table(club, people=2), 1), lambda state: state.turns > 3)
    gone, other = club.profiles()
    earned = solve(club, other)
    progress, run = Progress(club, gone.id), Run(club, gone.id, 2)
    run.solve()
    club.delete_profile(gone.id)
    run.solve()
    progress.note(puzzles()[0], solved=True)
    club = launch()
    assert [it.member.id for it in high_scores(club, other.id)] == [other.id]
    assert kept(club, other) == earned
    assert kept(club, club.create_profile(gone.name, 0)) == ([NEWCOMER.mu],)
    assert len(club.unfinished()) == 1
    audit(club)


def test_garbled_rows_are_passed_over(club):
    profile = club.ensure_profile()
    history, score = solve(club, profile)
    solve(club, profile, 1)
    club.store.rows("UPDATE puzzle_tries SET mu = 'x' WHERE id = 4")
    club.store.rows("UPDATE clock_runs SET date = '?', score = iif(id = 2, 'x', score)")
    assert kept(club, profile) == (history, score)
    assert Run(club, profile.id, 1).to_beat == score
    assert len(solve(club, profile, 1)[0]) == len(history) + 1


def test_a_rescue_brings_the_progress_along(tmp_path, launch):
    club = launch()
    profile = club.ensure_profile()
    earned = solve(club, profile)
    club.close()
    path = tmp_path / "club.db"
    path.write_bytes(bytes(16) + path.read_bytes()[16:])
    list(Rescue(tmp_path).steps())
    assert kept(launch(), profile) == earned


def test_the_table_begins_with_the_regulars_and_a_good_run_finds_its_place(launch):
    club = launch()
    profile = club.ensure_profile()
    before = score_table(club, profile.id)
    assert [it.member.computer for it in before] == [True] * 8
    run = Run(club, profile.id, 1)
    while run.score <= before[1].score:
        run.solve()
    after = score_table(club, profile.id)
    assert [it.run for it in after] == [None, run.number, *[None] * 6]
