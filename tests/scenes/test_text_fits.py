import pytest
from pygame import FRect

from game.text import LANGUAGES
from tests.scenes import tour


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_or_overlaps_on_any_screen(driver, language):
    driver.app.change_settings(language=language, large_text=True)
    driver.tick()
    flaws, scenes = {}, set()
    for stop in tour.everything(driver):
        scenes.add(type(driver.top))
        flaws.update(dict.fromkeys(driver.flaws(), stop))
    assert flaws == {}
    assert {scene.__name__ for scene in tour.all_scenes() - scenes} == set()


def test_the_check_sees_clipping_and_overlap(driver):
    driver.ui.text("far too long for its box", FRect(600, 100, 40, 24))
    driver.ui.text("one", FRect(600, 200, 90, 24))
    driver.ui.text("two", FRect(610, 200, 90, 24))
    assert driver.flaws() == ["clipped: far too long for its box", "overlap: one / two"]
