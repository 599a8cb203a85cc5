import pytest
from pygame import FRect

from game.text import LANGUAGES
from tests.scenes import tour

_BEYOND_ONE_TABLE = (
    "scenes.career.",
    "scenes.puzzles.",
    "scenes.together.",
    "scenes.table.tour_visit.",
)


def walk(driver, language, stops):
    """The flaws on the way, and the kinds of scene that it missed."""
    driver.app.change_settings(language=language, large_text=True)
    driver.tick()
    flaws, scenes = {}, set()
    for stop in stops(driver):
        scenes.add(type(driver.top))
        flaws.update(dict.fromkeys(driver.flaws(), stop))
    return flaws, {f"{kind.__module__}.{kind.__name__}" for kind in tour.all_scenes() - scenes}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_or_overlaps_on_any_screen(blank_art, driver, language):
    flaws, missed = walk(driver, language, tour.everything)
    assert flaws == {}
    assert {name for name in missed if not name.startswith(_BEYOND_ONE_TABLE)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_in_the_career_the_puzzles_or_together(blank_art, driver, language):
    flaws, missed = walk(driver, language, tour.beyond_one_table)
    assert flaws == {}
    assert {name for name in missed if name.startswith(_BEYOND_ONE_TABLE)} == set()


def test_the_check_sees_clipping_and_overlap(driver):
    driver.ui.text("far too long for its box", FRect(600, 100, 40, 24))
    driver.ui.text("one", FRect(600, 200, 90, 24))
    driver.ui.text("two", FRect(610, 200, 90, 24))
    assert driver.flaws() == ["clipped: far too long for its box", "overlap: one / two"]
