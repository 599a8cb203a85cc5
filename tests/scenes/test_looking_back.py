"""What the screens say of a match that was lost, or that was stored long ago."""

import shutil
from pathlib import Path

import pytest

from game.club.career.rules.regulars import BY_AVATAR
from game.club.club import Club
from game.core.record import read_record
from game.core.text import LANGUAGES, tr
from game.core.timeline import Timeline
from scenes.screens.coach.panels import chance_series
from scenes.screens.replay import ReplayScene
from scenes.screens.review import Review
from scenes.yanik.scene import YanikScene
from tests.scenes import yanik_endings
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver

STORED = Path(__file__).parents[1] / "released" / "stored"


@pytest.fixture(params=LANGUAGES)
def old_club(request, tmp_path):
    shutil.copy(STORED / "club.db", tmp_path)
    driver = Driver(Club.open(tmp_path))
    driver.app.change_settings(language=request.param, large_text=True)
    driver.tick()
    yield driver
    driver.close()


def test_figures_that_were_never_counted_are_not_given_as_zero(old_club):
    old_club.click("profiles", "statistics")
    assert old_club.top.figures.hands_won > 0
    assert tr("stats.partial.none") in old_club.texts
    assert tr("stats.most.pot", count=0) not in old_club.texts
    assert old_club.flaws() == []


def test_a_finished_match_is_listed_by_its_length(old_club):
    old_club.click("profiles", "history")
    for hands in (1, 99):
        assert tr("matches.length", game="Poker", count=hands) in old_club.texts


@pytest.mark.parametrize("staked", [True, False])
def test_a_replay_shows_a_pot_only_if_the_seats_were_paid_for(driver, staked):
    replay = ReplayScene(driver.app, read_record(STORED / "yanik-3.json"), None, staked=staked)
    driver.app.stack.push(replay)
    driver.tick()
    assert (tr("yanik.table.pot", count=replay.board.view.pot) in driver.texts) == staked


@pytest.mark.parametrize("language", LANGUAGES)
def test_whoever_burns_out_is_told_so_and_may_skip_the_rest(driver, language):
    driver.app.change_settings(language=language, large_text=True)
    table = yanik_endings.at_the_reentry_question(driver)
    driver.click("quit")
    driver.until(lambda: driver.has("deal"))
    number = table.snapshot.number
    for _ in range(60):
        driver.tick(1)
    assert table.snapshot.number == number
    assert tr("sheet.out", names=table.occupants[0].name, count=1) in driver.texts
    assert driver.has("rush") and driver.flaws() == []
    driver.click("deal")
    driver.until(lambda: driver.has("rush"))
    assert tr("yanik.tag.burned_out") in driver.texts
    assert driver.flaws() == []
    # The regulars speak above their plates.
    assert driver.control("rush").rect.top > max(table.board.place(s).plate.bottom for s in (1, 2))


def test_the_sheet_of_a_last_hand_skips_to_the_results(driver):
    yanik_endings.at_the_reentry_question(driver)
    driver.click("quit")
    driver.until(lambda: driver.has("deal"))
    driver.click("rush")
    driver.until(lambda: driver.has("rematch"))


def test_whoever_burns_out_alone_is_offered_another_match_and_no_newcomer(blank_art, driver):
    yanik_endings.at_the_reentry_question(driver)
    driver.click("quit")
    driver.until(lambda: driver.has("another"))
    assert not driver.has("join.0")
    driver.press_by_keys("another")
    driver.until(lambda: driver.club.finished() and isinstance(driver.top, YanikScene))
    assert [it.id for it in driver.club.unfinished()] == [driver.top.snapshot.match_id]
    assert driver.top.snapshot.seats and driver.club.finished()[0].progress.hand_number == 1


def test_an_old_clubs_regulars_have_their_own_faces_from_the_start(old_club):
    faces = {who.name: who.avatar for match in old_club.top.unfinished for who in match.occupants}
    assert BY_AVATAR[faces["Ebe Zehra"]].name == "Ebe Zehra"


def test_the_chart_of_an_early_loser_ends_with_their_last_hand(driver):
    timeline = Timeline(read_record(STORED / "poker-2.json"))
    seat = next(
        state.points.index(0)
        for state in timeline.states
        if state.phase == "between" and 0 in state.points
    )
    review = Review(driver.app, timeline, [seat])
    for _ in as_long_as(lambda: review.progress < 1):
        review.work()
    ((line, _), _), ticks = chance_series(timeline, review.decisions, review.marked)
    assert line[-1] == 0
    assert ticks[-1] == ticks[-2] != str(timeline.deal_number(len(timeline)))


def test_the_next_stop_names_the_district_that_its_picture_bears(old_club):
    old_club.click("career")
    assert tr("hub.tour.next", house="Çınaraltı, Kuzguncuk") in old_club.texts
    assert "Kuzguncuk" in old_club.texts
    assert old_club.flaws() == []
