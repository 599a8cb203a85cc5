"""The puzzles' part of the walk through every screen. Each stop yields its name."""

import pygame

from game.club.puzzle_books import PuzzleBooks
from game.yanik.puzzles.catalogue import puzzles
from game.yanik.puzzles.progress import Attempt, Progress
from game.yanik.rules.actions import Discard, parse_action
from scenes.yanik.puzzles.solving import PuzzleScene
from scenes.yanik.puzzles.words import tricks
from tests.scenes.driver import Player


def steps(driver, press=None):
    """Play the rest of the puzzle's own solution, stopping after each move."""
    table, player = driver.top, Player(driver, press)
    for text in table.puzzle.solution[table.snapshot.number :]:
        action = parse_action(text)
        if isinstance(action, Discard):  # The last card is lifted already.
            player.press("discard")
        else:
            player.perform(table.board, action)
        driver.tick(0.4)
        yield text


def solve(driver, press=None):
    list(steps(driver, press))


def pick_wrongly(driver):
    driver.key(pygame.K_d if driver.top.puzzle.solution[0] == "take" else pygame.K_y)
    driver.tick(0.3)


def until_replaced(driver):
    table = driver.top
    driver.until(lambda: driver.top is not table)


def _wordiest():
    """The longest solution, the fullest table, and the most to say of the trick."""
    yield max(puzzles(), key=lambda it: len(it.solution))
    yield max(puzzles(), key=lambda it: len(" ".join(it.record.position["melds"])))
    yield max(puzzles(), key=lambda it: ("end" in it.themes, len(tricks(it))))


def everything(driver):
    driver.click("career", "puzzles")
    yield "puzzles-new"
    driver.click("solve")
    yield "puzzle"
    pick_wrongly(driver)
    yield "puzzle-missed"
    until_replaced(driver)
    for number in range(2):
        driver.click("hint")
        yield f"puzzle-hint-{number}"
    driver.click("next")
    solve(driver)
    driver.settle()
    yield "puzzle-solved"
    driver.click("back")
    me = driver.club.ensure_profile().id
    for puzzle in _wordiest():
        driver.app.open(PuzzleScene, Attempt(puzzle, Progress(driver.club, me)))
        driver.tick()
        driver.click("solution")
        yield from (f"puzzle-{puzzle.id}-{text}" for text in steps(driver))
        driver.click("back")
    for profile in driver.club.profiles():
        PuzzleBooks(driver.club.store, profile.id).keep_run(None, 18_880, 108, 108)
    driver.click("clock")
    yield "clock"
    for number in range(3):
        solve(driver)
        yield f"clock-solved-{number}"
        until_replaced(driver)
    driver.click("pause")
    yield "clock-paused"
    driver.click("resume", "pass")
    driver.tick(0.3)
    yield "clock-passed"
    driver.until(lambda: driver.has("again"), 1)
    yield "clock-results"
    driver.click("puzzle.4")
    yield "clock-puzzle-again"
    driver.click("back", "back")
    yield "puzzles-later"
    driver.click("back")
    yield "career-with-puzzles"
    driver.click("back")
