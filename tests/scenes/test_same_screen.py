import pygame
import pytest

from game.core.text import tr
from game.present.talk import tea_bill
from scenes.table.overlays.curtain import Curtain
from scenes.ui.pad.buttons import Button
from tests.scenes.backstage import sitting_of
from tests.scenes.pad import Pad, tap

pytestmark = pytest.mark.usefixtures("blank_art")


def seated(table):
    return {(who.name, who.level) for who in table.occupants}


@pytest.mark.parametrize("count", [2, 3, 4])
def test_three_clicks_deal_to_everyone(driver, count):
    driver.click("together", f"people.{count}", "start")
    table = driver.top
    driver.until(lambda: isinstance(driver.top, Curtain))
    names = ["Guest", "Neighbour", "Cousin", "Old friend"][:count]
    assert seated(table) == {(name, None) for name in names}
    driver.click("lift")
    assert len(table.board.view.hand) >= 10


def test_the_keys_name_the_players_and_seat_a_computer(driver):
    driver.press_by_keys("together", "game.poker", "computer.1", "level.hard", "short.True")
    for seat, name in enumerate(["Deniz", "deniz"]):
        driver.tab_to(f"name.{seat}")
        driver.type(name)
    driver.key(pygame.K_RETURN)
    assert tr("club.seated_twice", name="deniz") in driver.texts and not driver.has("start")
    driver.type("Ali")
    driver.key(pygame.K_RETURN)
    table = driver.top
    assert {("Deniz", None), ("Ali", None)} < seated(table) and len(seated(table)) == 3
    assert {who.level for who in table.occupants} == {None, "hard"}
    assert (table.snapshot.setup.game, table.snapshot.setup.rules) == ("poker", {"deals": 12})
    assert [it.name for it in driver.club.profiles()] == ["Deniz"]


def test_a_friendly_says_that_it_is_unrated_and_has_a_rematch(driver):
    driver.club.ensure_profile()
    driver.club.create_profile("Bora", 2)
    driver.click("together", "people.3", "profile.1", "start")
    first = seated(table := driver.top)
    assert first == {("Guest", None), ("Bora", None), ("Cousin", None)}
    sitting_of(table).wind_up()
    driver.until(lambda: driver.has("rematch") or (driver.has("lift") and driver.click("lift")))
    assert "A friendly is not rated." in driver.texts and driver.flaws() == []
    driver.click("rematch")
    assert seated(driver.top) == first and driver.top.snapshot.setup.friendly


def test_friends_choose_their_house_rules(driver):
    driver.click("together", "game.poker", "rules", "deals")
    driver.type("3")
    driver.click("save", "start")
    assert driver.top.snapshot.setup.rules == {"deals": 3} and driver.top.snapshot.setup.friendly


def test_the_curtain_leaves_the_table_bright(driver):
    driver.click("together", "start")
    driver.until(lambda: isinstance(driver.top, Curtain))
    assert all(image is not None for image, *_ in driver.ui.items)


@pytest.mark.parametrize("names", [["Ayşe"], ["Ayşe", "Can"]])
def test_stepping_away_is_offered_only_where_somebody_would_play_on(driver, names):
    driver.seat_people("yanik", names)
    driver.click("pause")
    assert driver.has("forfeit.0") and driver.has("away.0") == (len(names) > 1)


def test_a_note_that_is_the_same_for_everyone_is_said_once(driver):
    table = driver.seat_people("poker", ["Ayşe", "Can", "Ece"], seats=3, room=0, seed=7)
    sitting_of(table).wind_up()
    driver.until(lambda: driver.has("rematch") or (driver.has("lift") and driver.click("lift")))
    assert " ".join(driver.texts).count(driver.top.results.earned[0].notes) == 1


def test_the_results_say_who_pays_for_the_tea(driver):
    sitting_of(table := driver.seat_people("poker", ["Ayşe"])).wind_up()
    driver.until(lambda: driver.has("rematch"))
    assert tea_bill(table.snapshot) and tea_bill(table.snapshot) in " ".join(driver.texts)


def test_a_table_remembered_for_one_person_seats_the_current_profile(driver):
    driver.seat_people("yanik", ["Bora"])
    driver.club.use_profile(driver.club.create_profile("Ayşe", 1).id)
    driver.app.stack.home()
    driver.tick()
    driver.click("table", "start")
    assert ("Ayşe", None) in seated(driver.top)


def test_a_short_match_is_what_the_house_rules_show_and_can_undo(driver):
    driver.click("together", "short.True", "rules")
    assert (driver.top.typed["start"], driver.top.typed["reentries"]) == ("50", "never")
    driver.click("start.0", "save", "start")
    assert driver.top.snapshot.setup.rules == {"reentries": "never"}


def test_a_full_match_drops_the_length_and_keeps_the_other_rules(driver):
    driver.click("together", "game.poker", "pack.by_players", "short.True", "short.False", "start")
    assert driver.top.snapshot.setup.rules == {"pack": "by_players"}


@pytest.mark.parametrize(
    ("start", "way", "end"),
    [
        ("computer.0", Button.DOWN, "start"),
        ("rules", Button.RIGHT, "start"),
        ("rules", Button.LEFT, "rules"),
        ("pack.by_players", Button.DOWN, "short.True"),
    ],
)
def test_the_pad_goes_where_it_points(driver, start, way, end):
    driver.click("together", "game.poker", "people.3")
    pad = Pad(driver)
    pad.go_to(start)
    pad.tap(way)
    assert driver.ui.controls.focus_id == end


def deal_to_three(driver):
    driver.click("together", "people.3", "start")
    table = driver.top
    driver.until(lambda: isinstance(driver.top, Curtain), 0.1)
    return table


def test_a_press_that_comes_with_the_curtain_does_not_lift_it(driver):
    table = deal_to_three(driver)
    press = [pygame.Event(it.type, it.dict | {"waited": 0}) for it in tap(Button.A)]
    for _ in range(4):
        driver.tick(0.4)
        Pad(driver).send(press)
        assert not table.board.view.hand
    driver.tick(0.7)
    Pad(driver).send(press)
    assert table.board.view.hand


def test_stepping_away_asks_first_and_plays_nothing_until_then(driver):
    table = deal_to_three(driver)
    driver.click("pause", f"away.{table.snapshot.view.turn}")
    assert tr("pause.away_body.friendly", seconds=120) in " ".join(driver.texts)
    driver.click("cancel", "resume")
    driver.settle()
    assert not table.snapshot.clocks.away and table.snapshot.number == 0


@pytest.mark.parametrize("way_back", [("back.2",), ("pause", "away.2")])
def test_a_friend_comes_back_while_every_hand_is_hidden(driver, way_back, monkeypatch):
    table = deal_to_three(driver)
    driver.click("pause", "away.2", "confirm")
    driver.until(lambda: isinstance(driver.top, Curtain))
    with monkeypatch.context() as slow_disk:
        slow_disk.setattr(type(driver.club.store.disk), "poll", lambda *_, **__: False)
        driver.click(*way_back)
    driver.settle()
    assert not table.snapshot.clocks.away and isinstance(driver.top, Curtain)


def test_the_friends_house_rules_are_kept_for_their_next_match_alone(driver):
    driver.click("together", "game.poker", "pack.by_players", "start")
    driver.app.stack.home()
    driver.tick()
    driver.click("together", "start")
    assert driver.top.snapshot.setup.rules == {"pack": "by_players"}
    assert driver.club.last_setup("poker").rules == {}
