"""The career in the window, by the keyboard wherever a player would press something."""

from collections import Counter

import pygame
import pytest

from game.club.career.career import Career
from game.club.career.rules import talk
from game.club.career.rules.regulars import BY_ID, REGULARS
from game.club.career.rules.tour import HOUSES
from game.club.matches.seating import SeatChoice, Setup
from game.core.text import LANGUAGES, tr
from game.night.nights import Nights
from game.night.numbers import short
from scenes.screens.career.daily import DailyScene
from scenes.screens.career.tour import TourScene
from scenes.table.scene import TableScene
from tests.game.career.support import TOPICS, against, always_talk, win_house
from tests.scenes import positions
from tests.scenes.backstage import sitting_of
from tests.scenes.bounded import as_long_as
from tests.scenes.career_walk import end_match, found_the_league, play_daily
from tests.scenes.driver import Player


@pytest.fixture
def career(driver):
    driver.app.change_settings(large_text=True)
    return Career(driver.club)


@pytest.fixture
def me(driver):
    return driver.club.ensure_profile()


@pytest.mark.parametrize("door", ["tour", "daily", "regulars", "league"])
def test_the_keys_reach_every_control_of_a_page_and_leave_it(driver, career, door):
    menu = driver.top
    found_the_league(driver.club, "yanik")
    driver.press_by_keys("career", door)
    for control in list(driver.ui.controls.all):
        if control.refusal is None:
            driver.tab_to(control.id)
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    assert driver.top is menu


def test_a_win_leads_on_to_the_next_house_and_opens_its_felt(driver, career, me):
    driver.press_by_keys("settings")
    assert not driver.has("felt.olive")
    driver.press_by_keys("back", "career", "tour", "house.kadikoy")
    assert not driver.has("sit")
    driver.press_by_keys("house.kuzguncuk", "sit")
    board = driver.top.board
    assert (board.settings.felt, driver.app.settings.felt) == ("olive", "green")
    assert {who.name for who in board.occupants} == {
        me.name,
        *(BY_ID[each].name for each in HOUSES[0].regulars),
    }
    end_match(driver, 1)
    assert {"New!", "A new felt, in Settings", "Now open: The Pier Café"} <= set(driver.texts)
    driver.key(pygame.K_RETURN)
    assert driver.top.chosen.house is HOUSES[1] and driver.has("sit")
    driver.press_by_keys("back", "back", "settings", "felt.olive")
    assert driver.app.settings.felt == "olive" and not driver.has("felt.teal")


def test_a_visit_that_was_left_is_resumed_from_the_map(driver, career):
    driver.press_by_keys("career", "tour", "sit")
    first = sitting_of(driver.top).id
    driver.press_by_keys("pause", "menu", "career", "tour")
    assert "Resume" in driver.texts
    driver.press_by_keys("sit")
    assert [match.id for match in driver.club.unfinished()] == [first]


def test_a_visit_resumed_by_another_profile_returns_to_its_own_map(driver, career, me):
    driver.press_by_keys("career", "game.poker", "tour", "sit")
    driver.club.use_profile(driver.club.create_profile("Ali", 1).id)
    driver.club.habits.use_game("yanik")
    end_match(driver, 2)
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.top, TourScene)
    assert (driver.top.profile.id, driver.top.game) == (me.id, "poker")


def test_a_feat_gets_its_star_at_the_table(driver, career, me):
    driver.press_by_keys("career", "game.poker", "tour", "sit")
    table, player = driver.top, Player(driver)
    for _ in as_long_as(lambda: not any(table.tour_visit.stars.values())):
        assert driver.top is table
        player.step()
    (feat,) = (feat for feat, has in table.tour_visit.stars.items() if has)
    driver.until(lambda: {"A star!", feat.text()} <= set(driver.texts), 0.2)
    assert career.visit_counts(sitting_of(table).id)[feat.cue] == feat.least


def test_a_portrait_is_worn_once_its_stars_are_there(driver, career, me):
    driver.press_by_keys("profiles", "edit")
    assert not driver.has("avatar.34")
    for game, count in (("poker", 6), ("yanik", 1)):
        for house in HOUSES[:count]:
            win_house(driver.club, career, me, house.id, game)
    driver.click("back", "edit", "avatar.34", "save")
    assert driver.club.member(me.id).avatar == 34
    driver.click("new")
    assert not any(driver.has(f"avatar.{face}") for face in range(16, 38))


def test_the_daily_night_ends_beside_the_masters_and_is_not_dealt_again(blank_art, driver, me):
    nights = Nights(driver.club, me.id, driver.top.game)
    driver.press_by_keys("career", "daily")
    play_daily(driver)
    assert isinstance(driver.top, DailyScene) and not driver.has("play")
    assert {short(nights.daily().state.score), "1,234"} <= set(driver.texts)
    driver.press_by_keys("copy")
    assert pygame.scrap.get_text() == nights.line_to_copy(nights.today())
    driver.press_by_keys("back")
    assert driver.has("tour")
    driver.press_by_keys("back")
    driver.tick(0.1)
    assert "Next: Kuzguncuk · Streak: 1 day" in driver.texts


def test_a_regular_is_seated_by_name_and_only_once(driver, career):
    driver.press_by_keys("career", "regulars", "regular.suna", "invite")
    for seat in (2, 3):
        driver.press_by_keys(f"seat.{seat}", "regular", "regular.cemil", "invite")
    driver.press_by_keys("level.3.easy", "start")
    seated = [(who.name, who.level) for who in driver.top.occupants]
    assert {("Öğretmen Suna", "master"), ("Fesli Cemil", "easy")} < set(seated)
    assert len(dict(seated)) == 4


def test_the_league_waits_for_a_second_person(driver, me):
    driver.app.start(against(me))
    end_match(driver, 1)
    assert not any("league" in text for text in driver.texts)
    driver.click("menu", "career")
    assert driver.has("regulars") and not driver.has("league")
    found_the_league(driver.club, "poker")
    driver.click("game.poker")
    assert driver.has("league")


def test_a_rating_shows_in_the_results_the_statistics_the_room_and_the_league(driver, career, me):
    found_the_league(driver.club, "poker")
    before = career.rating(me, "poker").points
    driver.app.start(against(me))
    end_match(driver, 1)
    points = career.rating(me, "poker").points
    assert {f"Rating {points}?", "+3 in the league"} <= set(driver.texts)
    assert f"{points - before:+}" not in driver.texts  # So steep a first change means little.
    for doors in (
        ("menu", "profiles", "statistics"),
        ("back", "back", "table"),
        ("back", "career", "league"),
    ):
        driver.press_by_keys(*doors)
        assert f"{points}?" in driver.texts


def test_the_first_hint_asks_and_the_results_say_what_it_cost(driver, career, me):
    driver.app.start(against(me))
    table = driver.top
    driver.until(lambda: table.board.my_turn)
    driver.press_by_keys("hint", "cancel")
    assert table.snapshot.costly_hints
    driver.press_by_keys("hint", "confirm")
    driver.press_by_keys("hint")
    assert driver.top is table
    end_match(driver, 1)
    assert career.rating(me, "poker").points == 1100


def test_play_now_asks_before_it_lowers_a_rating(driver, career, me):
    driver.press_by_keys("play", "pause", "menu", "play")
    asked = " ".join(driver.texts)
    driver.press_by_keys("cancel")
    assert (career.rating(me, "yanik").points, len(driver.app.club.unfinished())) == (1100, 1)
    driver.press_by_keys("play", "begin")
    after = career.rating(me, "yanik").points
    assert after < 1100 and f"1100 now, {after} then" in asked


@pytest.mark.parametrize("wanted", [True, False])
def test_a_greeting_is_shown_unless_remarks_are_off(driver, monkeypatch, wanted):
    always_talk(monkeypatch)
    driver.press_by_keys("settings", *["remarks"] * (not wanted), "back", "play")
    driver.until(lambda: not driver.top.board.director.busy, 0.2)
    lines = {tr(key) for topic in TOPICS for key in _keys(topic)}
    assert bool(lines & set(driver.texts)) == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_remark_fits_its_bubble(driver, career, me, language):
    driver.app.change_settings(language=language)
    driver.app.start(Setup("yanik", 0, (SeatChoice(me.id), *[SeatChoice(None, "easy")] * 3)))
    table = driver.top
    assert isinstance(table, TableScene)
    driver.until(lambda: table.board.my_turn)
    keys = dict.fromkeys(key for topic in TOPICS for key in _keys(topic))
    for number, key in enumerate(keys):
        table.remarks.hear(talk.Remark(1 + number % 3, key, "happy"), linger=False)
        driver.tick()
        assert tr(key) in driver.texts and driver.flaws() == []


@pytest.mark.parametrize("large_text", [False, True])
def test_the_top_seats_remark_covers_no_text(driver, large_text):
    driver.app.change_settings(large_text=large_text)
    turn = ["take", "meld Qs Qd Qh", "swap 6h 1", "layoff Tc 0 right", "discard 8h"]
    hands, melds = ["Kd 9d 4s Qh", "Qs Qd 6h Tc 8h 3d"], ["7c 8c 9c", "5h * 7h"]
    table = driver.sit_at(positions.yanik(hands, ["draw", "discard Qh", *turn], melds=melds))
    driver.settle()
    before = Counter(driver.texts)
    for key in dict.fromkeys(key for topic in TOPICS for key in _keys(topic)):
        table.remarks.hear(talk.Remark(1, key, "happy"), linger=False)
        driver.tick()
        assert Counter(driver.texts) == before + Counter([tr(key)])


def _keys(topic):
    own = [f"{who.id}.{topic.own_line}" for who in REGULARS if topic.own_line]
    return [key for kind in (topic.id, *own) for key in talk.lines(kind) if "bill" not in key]


def test_the_front_page_counts_the_stars_that_it_shows(driver, career, me):
    win_house(driver.club, career, me, "kuzguncuk", "poker")
    driver.club.habits.use_game("yanik")
    driver.press_by_keys("career")
    assert tr("stars.of", stars=0, all=18) in driver.texts
