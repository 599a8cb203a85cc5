"""Puzzles and the run against the clock, in the window."""

import pygame
import pytest

from game.club.store.errors import StoreFailure
from game.core.text import LANGUAGES, tr
from game.yanik.puzzles.catalogue import puzzles
from game.yanik.puzzles.clock import SECONDS, high_scores
from game.yanik.puzzles.progress import Attempt, Progress
from scenes.shell.dialogs import Dialog
from scenes.yanik.puzzles.hall import PuzzlesScene
from scenes.yanik.puzzles.solving import PuzzleScene
from tests.scenes.puzzle_walk import pick_wrongly, solve, steps, until_replaced


@pytest.fixture
def hall(driver):
    driver.app.open(PuzzlesScene)
    driver.tick()
    return driver


def stored(driver):
    return Progress(driver.club, driver.club.ensure_profile().id)


def scores(driver):
    return [entry.score for entry in high_scores(driver.club, 0)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_modes_are_played_by_keys_alone_with_larger_text(driver, language):
    driver.app.change_settings(language=language, large_text=True)
    driver.tick()

    def press(*names):
        for name in names:
            driver.press_by_keys(name)
            assert driver.flaws() == []

    press("career", "puzzles", "theme.swap")
    solve(driver, press)
    press("next", "back")
    assert stored(driver).solved == 1
    press("clock")
    solve(driver, press)
    until_replaced(driver)
    press("pause", "stop")
    assert scores(driver) == [driver.top.run.score] != [0]
    press("again", "pause")
    assert isinstance(driver.top, PuzzlesScene)


@pytest.mark.parametrize("slip", ["wrong card", "hint", "solution"])
def test_a_puzzle_finished_after_a_slip_counts_as_missed_until_it_is_solved_afresh(hall, slip):
    hall.click("solve")
    puzzle, before = hall.top.puzzle, stored(hall).rating
    if slip == "wrong card":
        pick_wrongly(hall)
        until_replaced(hall)
    else:
        hall.click(slip)
    after = stored(hall).rating
    solve(hall)
    assert (stored(hall).shelf("missed"), stored(hall).rating) == ([puzzle], after)
    assert after < before
    hall.click("back", "missed")
    solve(hall)
    hall.settle()
    hall.click("next")
    assert isinstance(hall.top, PuzzlesScene)
    assert (stored(hall).solved, stored(hall).rating, hall.has("missed")) == (1, after, False)


def test_the_table_neither_solves_the_puzzle_nor_throws_it_away(hall):
    hall.click("theme.elden")
    table = hall.top
    hall.click("stock" if table.puzzle.solution[0] == "draw" else "pile", "meld")
    assert not table.board.hand.lifted
    assert not hall.has("sort.melds")
    hall.click("card.0", "discard")
    assert tr("puzzles.last_card_only") in hall.texts
    assert (table.snapshot.number, table.attempt.solved) == (1, None)


def test_the_clock_runs_only_while_the_cards_can_be_seen_and_played(hall):
    hall.click("clock")
    run = hall.top.run
    hall.settle()
    assert run.time_left == SECONDS
    solve(hall)
    left = run.time_left
    until_replaced(hall)
    hall.key(pygame.K_ESCAPE)
    hall.settle()
    assert not hall.top.overlay
    hall.click("resume")
    assert run.time_left == left < SECONDS
    hall.tick(3600)  # The computer slept.
    assert run.time_left == pytest.approx(left - 1)
    hall.app.open(Dialog, "", "")
    hall.settle()
    hall.click("ok")
    assert run.time_left == pytest.approx(left - 5)
    pick_wrongly(hall)
    assert (run.time_left, run.combo) == (pytest.approx(left - 15), 0)
    run.tick(run.time_left - 2)
    hall.until(lambda: hall.has("again"))
    assert scores(hall) == [run.turns[0].points]
    hall.click("puzzle.2")
    solve(hall)
    assert len(stored(hall).history()) == 1


def test_a_run_goes_on_when_the_disk_refuses_its_score(hall, monkeypatch):
    def refuse():
        raise StoreFailure("club.store.full", None)

    hall.click("clock")
    next(text for text in steps(hall) if len(hall.top.board.view.hand) == 1)
    with monkeypatch.context() as patch:
        patch.setattr(hall.club.store, "transaction", refuse)
        hall.click("discard")
    hall.click("ok")
    until_replaced(hall)
    solve(hall)
    assert scores(hall) == [hall.top.run.score]
    assert hall.top.run.solved == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_solution_shows_its_next_steps_in_legible_type(hall, language):
    hall.app.change_settings(language=language, large_text=True)
    puzzle = max(puzzles(), key=lambda each: len(each.solution))
    hall.app.open(PuzzleScene, Attempt(puzzle, None))
    hall.settle()
    hall.click("solution")
    hall.settle()
    hall.click("stock" if puzzle.solution[0] == "draw" else "pile")
    hall.settle()
    assert "…" in hall.texts
    assert hall.flaws() == []
