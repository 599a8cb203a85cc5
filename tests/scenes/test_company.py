import pytest

from game.club.career.rules.talk import Remark
from game.core.text import LANGUAGES, catalogue
from scenes.table import seats
from scenes.table.motion import glasses


def seated(driver, game="yanik", names=("Ayşe",)):
    table = driver.seat_people(game, names)
    driver.until(lambda: table.board.my_turn or driver.has("lift"))
    driver.tick(9)
    return table


def lines_shown(driver, kind):
    texts = catalogue(driver.app.settings.language or "en")
    return [text for key, text in texts.items() if f".{kind}." in key and text in driver.texts]


@pytest.mark.parametrize("way", ["click", "press_by_keys"])
def test_a_tea_is_sent_arrives_and_is_answered(driver, way):
    table, press = seated(driver), getattr(driver, way)
    number, sips = table.snapshot.number, table.snapshot.tea.sips
    press("portrait.2")
    assert driver.flaws() == []
    press("tea")
    assert driver.top is table and sips[2] and not table.snapshot.tea.sips[2]
    assert table.board.glasses.is_busy(2, driver.ui.now) and not lines_shown(driver, "tea")
    driver.tick(glasses.SERVED + 0.3)
    assert lines_shown(driver, "tea") and driver.flaws() == []
    for left in (1, 2, 3, 0):
        press("glass")
        assert table.snapshot.tea.sips[0] == left
    assert table.snapshot.number == number


def test_at_one_screen_the_person_whose_hand_shows_is_the_one_who_speaks(driver):
    table = seated(driver, "poker", ("Ayşe", "Bora"))
    driver.click("lift")
    other = 1 - table.viewer
    driver.click(f"portrait.{other}", "tease")
    name = table.occupants[other].name
    assert any(text.startswith(f"{name}, ") for text in driver.texts)
    assert not driver.has(f"portrait.{table.viewer}")


def test_with_talk_off_nothing_can_be_pressed_or_heard(driver):
    table = seated(driver)
    driver.app.change_settings(remarks=False)
    driver.tick()
    before = driver.texts
    table.remarks.hear(Remark(1, "talk.muse.1", "happy"), linger=False)
    driver.tick()
    assert driver.texts == before and not driver.has("glass") and not driver.has("portrait.1")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_lines_fit_at_every_seat_and_an_unknown_one_is_passed_over(driver, language):
    driver.app.change_settings(language=language)
    table = seated(driver, names=("W" * 16,))
    names, before = table.board.names, driver.texts
    table.remarks.say(Remark(1, "talk.of.a.later.version", "calm"))
    driver.tick()
    assert driver.texts == before
    every = [Remark(0, key, "calm", 0) for key in catalogue(language) if key.startswith("talk.")]
    for remark in sorted(every, key=lambda it: -len(it.words(names)))[:25]:
        for seat in range(4):
            table.remarks.say(Remark(seat, remark.key, "calm", 0))
        driver.tick()
        assert driver.texts.count(remark.words(names)) == 4 and driver.flaws() == []


def test_the_top_seat_speaks_clear_of_its_cards_and_of_every_label(driver):
    table, remark = seated(driver), Remark(2, "talk.answer.greet.1", "calm")
    before, cards = driver.texts, seats.spread("", table.board.place(2), tuple(range(10)))
    table.remarks.say(remark)
    driver.tick()
    said = next(it for it in driver.ui.labels if it.text == remark.words(table.board.names))
    assert said.rect.left > (cards[-1].x + cards[-1].width / 2) * driver.ui.scale
    assert said.rect.right < driver.control("sheet").rect.left * driver.ui.scale
    assert set(before) <= set(driver.texts)
