"""Damage, crashes, known seeds and long records, as the player meets them."""

import json

import pygame
import pytest
from msgspec.structs import replace

from game.club import settings
from game.club.club import Club
from game.club.crash_log import crash_log
from game.core.record import decode_record, encode_record
from game.core.text import tr
from scenes import art
from scenes.screens.loading import LoadingScene
from scenes.screens.menu import MenuScene
from scenes.screens.replay import ReplayScene
from scenes.shell.app import App
from scenes.shell.launch import launch
from tests.game.club.support import play, table
from tests.game.club.test_faults import blank_table, edit, stocked
from tests.game.long_records import poker_deals
from tests.scenes.backstage import match_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver


def wait_for_the_bar(driver):
    shares = []
    for _ in as_long_as(lambda: isinstance(driver.top, LoadingScene)):
        shares.append(driver.top.share)
        driver.tick()
    driver.tick()
    assert shares == sorted(shares)
    return shares


def test_the_settings_allow_just_the_felts_and_backs_that_can_be_drawn():
    assert (settings.FELTS, settings.CARD_BACKS) == (art.FELTS, art.BACKS)


def test_damage_met_in_play_offers_a_rescue_that_keeps_the_rest(tmp_path):
    blank_table(stocked(tmp_path), "archive")
    driver = Driver(Club.open(tmp_path))
    driver.click("profiles", "history", "replay.1", "rescue")
    wait_for_the_bar(driver)
    assert driver.top.title == tr("trouble.rescued")
    assert driver.app.club.path.name == "club.new-1.db"
    driver.click("ok", "resume")
    assert len(match_of(driver.top).actions) >= 20
    driver.close()


def test_a_damaged_match_is_set_aside_when_it_is_resumed(tmp_path):
    edit(stocked(tmp_path), "UPDATE actions SET action = 'fly' WHERE number = 5")
    driver = Driver(Club.open(tmp_path))
    driver.click("resume")
    assert driver.top.title == tr("trouble.set_aside")
    driver.click("ok")
    assert not driver.has("resume")
    driver.close()


@pytest.mark.parametrize(("seed", "counts"), [(None, True), (0, False)])
def test_matches_under_the_seed_flag_are_played_for_nothing(tmp_path, monkeypatch, seed, counts):
    def run(app):
        for game in ("yanik", "poker"):
            app.start(app.club.quick_setup(game))
        assert app.club.known_profile().held == 2 * counts
        assert [app.club.resume(number).counted for number in (1, 2)] == [counts] * 2

    monkeypatch.setattr(App, "run", run)
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert launch("en", (1024, 640), seed, tmp_path, None) == 0


def test_a_crash_log_is_a_record_that_keeps_a_live_matchs_secrets():
    club, seed = Club.in_memory(), 2**100 + 7
    sitting = club.start(table(club, "poker"), seed)
    play(sitting, lambda state: any(state.changed))
    error = ValueError(sitting.match.header)
    log = crash_log(club, error, sitting.match.record())
    assert str(seed).encode() not in log
    assert (decode_record(log).game, decode_record(log).actions) == ("poker", ())
    assert json.loads(log)["crash"]["last_actions"][-1] == "draw"
    sitting.wind_up()
    assert decode_record(crash_log(club, error, sitting.match.record())) == sitting.match.record()
    assert decode_record(crash_log(club, error, None)).actions == ()


def test_a_long_record_opens_under_a_bar_that_can_be_cancelled(driver, tmp_path):
    path, record = tmp_path / "long.json", poker_deals(2500)
    path.write_bytes(encode_record(record))
    driver.send(pygame.DROPFILE, file=str(path))
    assert isinstance(driver.top, LoadingScene)
    driver.top.escape()
    assert isinstance(driver.top, MenuScene)
    driver.send(pygame.DROPFILE, file=str(path))
    assert wait_for_the_bar(driver)
    assert isinstance(driver.top, ReplayScene)
    driver.top.go(7500)
    driver.tick()
    driver.click("practise")
    assert match_of(driver.top).state.deal_number == 2501

    path.write_bytes(encode_record(replace(record, actions=(*record.actions * 6, "dance"))))
    driver.send(pygame.DROPFILE, file=str(path))
    assert wait_for_the_bar(driver)
    assert driver.top.title == tr("replay.bad_file")
