import pytest
from pygame import FRect

from game.core.text import LANGUAGES
from scenes.ui.drawing import typeset
from scenes.ui.drawing.fonts import line_width
from scenes.ui.focus import draw_focus
from tests.scenes import night_walk, pad, positions, tour

_NIGHT = "scenes.screens.night."
# These need files, and test_backups.py visits them.
_ON_DISK = ("scenes.screens.backups.", "scenes.shell.dialogs._Saving", "scenes.shell.file_dialog.")
_BEYOND_ONE_TABLE = (
    "scenes.screens.career.",
    "scenes.yanik.puzzles.",
    "scenes.screens.together.",
    "scenes.table.overlays.gestures.",
    "scenes.table.overlays.tour_visit.",
)


def flaws_with_badges(driver):
    """Of the picture as it is with the keys' badges, and with a pad's."""
    ui, flaws = driver.ui, []
    controls, labels = ui.controls, ui.labels
    before = controls.keyboard, controls.pad
    for by_pad in (False, True):
        ui.labels, controls.keyboard, controls.pad = [*labels], True, by_pad
        if before == (False, False):  # Otherwise they are drawn already.
            draw_focus(ui, controls, typing=False)
            driver.app.pad.draw(driver.top)
        flaws += driver.flaws()
    ui.labels, (controls.keyboard, controls.pad) = labels, before
    return flaws


def walk(driver, language, stops):
    """The flaws on the way, with the controls that a pad cannot reach, and
    the kinds of scene that it missed."""
    driver.app.change_settings(language=language, large_text=True)
    driver.tick()
    flaws, scenes = {}, set()
    for stop in stops(driver):
        scenes.add(type(driver.top))
        flaws.update(dict.fromkeys([*flaws_with_badges(driver), *pad.out_of_reach(driver)], stop))
    return flaws, {f"{kind.__module__}.{kind.__name__}" for kind in tour.all_scenes() - scenes}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_or_overlaps_on_any_screen(blank_art, driver, language):
    flaws, missed = walk(driver, language, tour.everything)
    assert flaws == {}
    elsewhere = (*_BEYOND_ONE_TABLE, _NIGHT, *_ON_DISK)
    assert {name for name in missed if not name.startswith(elsewhere)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_in_the_career_the_puzzles_or_together(blank_art, driver, language):
    flaws, missed = walk(driver, language, tour.beyond_one_table)
    assert flaws == {}
    assert {name for name in missed if name.startswith(_BEYOND_ONE_TABLE)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_in_a_night(blank_art, driver, language):
    flaws, missed = walk(driver, language, night_walk.everything)
    assert flaws == {}
    assert {name for name in missed if name.startswith(_NIGHT)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("large_text", [False, True])
def test_small_print_is_legible_in_the_smallest_window(driver, monkeypatch, language, large_text):
    driver.app.change_settings(language=language, large_text=large_text)
    fit, drawn = typeset.fit, {}

    def note(text, face, largest, smallest, width, height):
        drawn[text] = setting = fit(text, face, largest, smallest, width, height)
        return setting

    monkeypatch.setattr(typeset, "fit", note)
    driver.click("settings", "back", "career", "back")
    for record in (positions.SIDE_POTS, positions.THIRTEEN_MELDS):
        driver.sit_at(record)
        driver.settle()
        assert driver.flaws() == []
    driver.click("sheet")
    small = {text: each.size for text, each in drawn.items() if each.size < 12}
    # Only a text too long for a seat's plate or a narrow button gives way.
    assert len(small) <= 4 and min(small.values(), default=12) >= 10, small


def test_the_check_sees_clipping_and_overlap(driver):
    driver.ui.text("far too long for its box", FRect(600, 100, 40, 24))
    driver.ui.text("one", FRect(600, 200, 90, 24))
    driver.ui.text("two", FRect(610, 200, 90, 24))
    assert driver.flaws() == ["clipped: far too long for its box", "overlap: one / two"]


def test_a_short_word_is_not_left_alone_on_a_paragraphs_last_line():
    text = "The match will count without it."
    width = line_width(text, "regular", 16) - 1
    lines = typeset.wrap(f"{text}\nYes", "regular", 16, width)
    assert lines == ["The match will count", "without it.", "Yes"]
