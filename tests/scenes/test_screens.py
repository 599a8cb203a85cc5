import subprocess
import sys
from collections import Counter
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.club.club import Club, DamagedStore, StoreFailure
from game.commands import replay
from game.core.record import encode_record
from game.core.text import language
from scenes.screens.crash import CrashNotice
from scenes.screens.menu import MenuScene
from scenes.screens.replay import ReplayScene
from scenes.screens.trouble import show_trouble
from scenes.table.scene import TableScene
from scenes.ui.drawing.fonts import font
from scenes.ui.toolkit.manager import Manager
from scenes.ui.toolkit.text import TextEntry
from tests.scenes import positions
from tests.scenes.backstage import match_of, sitting_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Driver, Player


def drop(driver, path):
    driver.send(pygame.DROPFILE, file=str(path))


def test_play_now_deals_in_one_click(driver):
    driver.click("play")
    assert isinstance(driver.top, TableScene)
    assert Counter(each.level for each in sitting_of(driver.top).occupants) == {
        None: 1,
        "normal": 3,
    }


@pytest.mark.parametrize("name", ["İı", "a<b>", "<img src=x>", "'\"%s{0}", "../x", "menu.play"])
def test_a_name_stays_plain_text(driver, name):
    driver.click("profiles", "new")
    driver.type(name)
    driver.click("avatar.3", "name", "save")
    assert name in driver.texts
    driver.click("edit", "save", "back")
    assert name in driver.texts
    driver.click("play")
    assert name in driver.texts


def test_a_refused_name_is_explained_and_kept(driver):
    driver.click("profiles", "new")
    driver.type("x" * 17)
    driver.key(pygame.K_RETURN)
    assert "A name is at most 16 characters long." in driver.texts
    assert driver.top.name == "x" * 17


def test_the_lobby_sets_seats_levels_rules_and_clock_and_remembers_them(driver):
    driver.click("table", "game.poker", "room.5", "seats.3", "level.2.master", "clock.30", "rules")
    driver.click("ranking.traditional", "points")
    driver.type("19")
    driver.click("save")
    assert any("points" in text and "20" in text for text in driver.texts)
    driver.click("points")
    driver.type("200")
    driver.click("save")
    assert "In this room 1 pot = 5 Ödül Puanı" in driver.texts
    driver.click("start")
    setup = sitting_of(driver.top).setup
    assert (setup.room, setup.clock) == (5, 30)
    assert setup.rules == {"points": 200, "ranking": "traditional"}
    assert [seat.level for seat in setup.seats] == [None, "normal", "master"]
    driver.app.stack.home()
    driver.tick()
    driver.click("table")
    assert replace(driver.top.setup, seats=setup.seats) == setup
    assert [seat.level for seat in driver.top.setup.seats] == [None, "normal", "master"]


def test_a_numbered_deal_is_played_in_the_practice_room(driver):
    driver.click("table", "rules", "seed")
    driver.type(str(2**127))
    driver.click("save", "start")
    assert (match_of(driver.top).header.seed, sitting_of(driver.top).setup.room) == (2**127, 0)


def test_settings_persist(tmp_path):
    first = Driver(Club.open(tmp_path))
    first.click("settings", "language.tr", "speed.1.6", "warnings", "felt.wine", "four_colour")
    assert language() == "tr"
    assert "Ayarlar" in first.texts
    first.close()
    club = Club.open(tmp_path)
    kept = club.settings
    club.close()
    assert (kept.language, kept.animation_speed, kept.warnings) == ("tr", 1.6, False)
    assert (kept.felt, kept.four_colour, kept.window_size) == ("wine", True, (1024, 640))


def test_an_unexpected_exception_is_logged_with_the_record_and_the_match_resumes(tmp_path):
    driver = Driver(Club.open(tmp_path))
    driver.click("play")
    table = driver.top
    for _ in as_long_as(lambda: len(match_of(table).actions) < 3):
        Player(driver).step()

    def wait():
        driver.app.running = not isinstance(driver.top, CrashNotice)
        return [], 0

    table.update = lambda seconds: 1 / 0
    driver.app.wait = wait
    driver.app.run()
    (log,) = tmp_path.glob("crash-*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert str(match_of(table).actions[0]) in log.read_text(encoding="utf-8")
    driver.tick()
    driver.click("ok", "resume")
    assert match_of(driver.top).state == match_of(table).state
    driver.close()


def test_a_move_that_cannot_be_saved_is_not_played(driver, monkeypatch, tmp_path):
    table = driver.sit_at(positions.yanik(["7h Kd", "4c 9s"]))

    def full(*_):
        raise StoreFailure("club.store.full", tmp_path)

    with monkeypatch.context() as patch:
        patch.setattr("game.club.matches.match_rows.add_action", full)
        driver.click("stock")
    assert any("disk is full" in text for text in driver.texts)
    assert match_of(table).actions == []
    driver.click("ok", "stock")
    assert len(match_of(table).actions) == 1


def test_a_damaged_database_is_left_alone_and_play_goes_on_beside_it(driver, tmp_path):
    Club.open(tmp_path).close()
    (database,) = tmp_path.glob("*.db")
    database.write_bytes(b"not a database" * 400)
    with pytest.raises(DamagedStore) as caught:
        Club.open(tmp_path)
    show_trouble(driver.app, caught.value, tmp_path)
    driver.tick()
    assert any(str(database) in text for text in driver.texts)
    driver.click("beside")
    assert isinstance(driver.top, MenuScene)
    assert driver.app.club.path.parent == tmp_path
    assert database.read_bytes() == b"not a database" * 400


def test_a_bad_dropped_file_gets_the_command_lines_error(driver, tmp_path, capsys):
    path = tmp_path / "cut.json"
    path.write_text('{"format": 1, "game": "ya')
    replay.run([path], as_json=False)
    drop(driver, path)
    assert capsys.readouterr().err.removeprefix(f"{path}: ").strip() in driver.texts


def test_a_dropped_record_is_stepped_through_reviewed_and_played_from(driver, tmp_path):
    record = positions.yanik(
        ["Tc", "4c 9s"], ["draw", "discard Tc"], melds=["7c 8c 9c"], stock="2s"
    )
    path = tmp_path / "match.json"
    path.write_bytes(encode_record(replace(record, names=("Ali", "Veli"))))
    drop(driver, path)
    scene = driver.top
    assert isinstance(scene, ReplayScene)
    assert "2 pots to win" in driver.texts
    shown = driver.pixels()
    driver.click("all")
    assert driver.pixels() != shown
    driver.click("next", "next")
    driver.settle()
    assert scene.board.view.penalties[0] == 10
    driver.click("previous")
    assert scene.board.view.penalties[0] == 0
    driver.click("review")
    driver.until(lambda: driver.has("decision.0"))
    driver.click("decision.0", "show", "practise")
    assert match_of(driver.top).record().actions == ("draw",)
    assert sitting_of(driver.top).setup.room == 0


def test_a_copied_deal_number_can_be_pasted_to_deal_the_same_cards(driver):
    driver.app.seed = None
    driver.click("play")
    sitting, dealt = sitting_of(driver.top), match_of(driver.top).state.hands
    sitting.wind_up()
    driver.until(lambda: driver.has("rematch"))
    driver.click("fair", "copy", "back", "menu", "table", "rules", "seed")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.click("save", "start")
    assert match_of(driver.top).state.hands == dealt


def test_a_pasted_line_break_does_not_get_into_a_name(driver):
    pygame.scrap.put_text("Ayşe\r\n")
    driver.click("profiles", "new")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.click("save")
    assert driver.club.profiles()[-1].name == "Ayşe"


def test_the_menu_is_drawn_without_the_slow_libraries_or_the_career():
    code = (
        "import sys; from game.club.club import Club; from scenes.shell import app, launch;"
        "app.App(launch.Window(None, False), Club.in_memory()).frame([], 0); print(*sys.modules)"
    )
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "scenes.screens.menu" in loaded
    assert not {"pygame_gui", "numpy", "multiprocessing", "game.ai"} & set(loaded)
    assert not [it for it in loaded if it.startswith(("game.club.career", "opens"))]
    assert not [it for it in loaded if it.startswith(("game.night", "scenes.screens.night"))]


@pytest.mark.parametrize("scale", [0.8, 1, 2.7])
def test_text_is_typed_at_the_size_that_it_is_shown_in(driver, scale):
    line = TextEntry(Manager(driver.ui.size, scale), (0, 0, 900, round(30 * scale)), 40, "")
    shown = font("bold", round(19 * scale)).size("Şükran 2026")
    assert line.font.size("Şükran 2026")[0] == pytest.approx(shown[0], abs=2)


def test_one_tab_leaves_a_line_that_was_clicked(driver):
    driver.click("profiles", "new", "name")
    assert driver.ui.typing.active
    driver.key(pygame.K_TAB)
    assert not driver.ui.typing.active
