"""Damage stays where it is: unusable values, garbled matches, and the rescue."""

import json
import shutil
from contextlib import closing
from datetime import datetime

import pytest

from game.club.club import Club
from game.club.rescue import Rescue
from game.club.settings import Settings
from game.club.store import schema
from game.core.text import tr
from game.present.study.matches import title
from tests.bench.store_flips import flip_repeatedly, rows_of
from tests.game.club.support import audit, play, refused, sql, table
from tests.game.club.test_faults import DAMAGE, blank_table, contents, edit, stocked
from tests.game.long_records import poker_deals


def rescued(folder):
    rescue = Rescue(folder)
    shares = list(rescue.steps())
    assert shares == sorted(shares) and shares[-1] <= 1
    return rescue


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE matches SET setup = x'7b'",
        "UPDATE matches SET setup = replace(setup, 'yanik', 'yanhk')",
        "UPDATE matches SET setup = replace(setup, '\"member_id\":1,', '\"member_id\":' ||"
        " (SELECT member_id FROM entries WHERE match_id = id AND number = 3) || ',')",
        "UPDATE matches SET setup = replace(setup, 'level', 'ldvel')",
        "UPDATE entries SET level = NULL",
        "UPDATE matches SET played_at = 'soon'",
        "UPDATE matches SET progress = '[]'",
        "UPDATE matches SET clocks = 7",
        "UPDATE entries SET level = 'nnrmal' WHERE seat = 1",
        "UPDATE entries SET seat = 9 WHERE number = 2",
        "UPDATE entries SET staked = 'one' WHERE number = 0",
        "DELETE FROM entries WHERE number = 3",
        "UPDATE actions SET action = 'dsaw' WHERE number = "
        "(SELECT min(number) FROM actions WHERE action = 'draw')",
        "UPDATE actions SET action = CAST(x'64f26177' AS TEXT) WHERE number = "
        "(SELECT min(number) FROM actions WHERE action = 'draw')",
        "INSERT INTO actions VALUES (2, 77, 'draw')",
    ],
)
def test_what_the_other_rows_can_tell_is_repaired(tmp_path, script):
    def seen():
        with closing(Club.open(tmp_path)) as club:
            sitting, (old,) = club.resume(2), club.finished()
            audit(club)
            assert not club.set_aside
            return sitting.match.state, sitting.setup, old.occupants, club.record_of(1)

    path = stocked(tmp_path)
    before, rows = seen(), rows_of(path)
    edit(path, script)
    assert rows_of(path) != rows
    assert seen() == before


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE actions SET action = 'fly' WHERE number = 5",
        "DELETE FROM actions WHERE number = 5",
        "UPDATE matches SET header = x'7b' WHERE id = 2",
        "UPDATE matches SET header = replace(header, '\"seed\":1', '\"seed\":3') WHERE id = 2",
    ],
)
def test_an_unfinished_match_whose_play_is_lost_is_set_aside_and_its_stakes_returned(
    tmp_path, script
):
    edit(stocked(tmp_path), script)
    with closing(Club.open(tmp_path)) as club:
        assert (club.member(1).balance, club.member(1).held) == (23, 1)
        refused("club.store.match_damaged", club.resume, 2)
        assert club.set_aside == [2]
    with closing(Club.open(tmp_path)) as club:
        refused("club.store.match_damaged", club.resume, 2)
        assert (club.member(1).balance, club.member(1).held) == (24, 0)
        assert club.ledger(1)[0].text() == "Yanık: the match was set aside, 1 ÖP returned"
        assert club.unfinished() == []
        club.start(table(club)).wind_up()
        assert [summary.id for summary in club.finished()] == [3, 1]
        audit(club)


@pytest.mark.parametrize("by_earlier_release", [False, True])
def test_a_wrong_bit_is_put_right_after_a_deal_that_nobody_opened(launch, by_earlier_release):
    club = launch()
    sitting = club.start(table(club, "poker", seats=2), seed=1)
    for text in ("pass", "pass", "deal", "pass"):
        sitting.submit(sitting.match.game.parse_action(text))
    assert title(club.unfinished()[0]) == tr("table.heading", game=tr("game.poker"), number=1)
    if by_earlier_release:
        older = "json_remove(CAST(progress AS TEXT), '$.shown_number')"
        sql(club, f"UPDATE matches SET progress = {older}")
    sql(club, "UPDATE actions SET action = 'deam' WHERE action = 'deal'")
    assert len(launch().resume(sitting.id).match.actions) == 4


def test_a_garbled_old_match_costs_only_itself(tmp_path):
    edit(stocked(tmp_path), "UPDATE archive SET actions = x'789c00'")
    for _ in range(2):
        with closing(Club.open(tmp_path)) as club:
            refused("club.store.match_damaged", club.record_of, 1)
            assert club.finished() == []
            assert (club.member(1).balance, len(club.resume(2).match.actions)) == (23, 20)
            assert sql(club, "SELECT actions FROM archive") == [(b"\x78\x9c\0",)]


def test_garbled_members_and_ledger_lines_stop_nothing(tmp_path):
    edit(
        stocked(tmp_path),
        "UPDATE members SET name = CAST(x'41ff0042' AS TEXT), avatar = 99, balance = 'x',"
        " paid_week = 'y' WHERE id = 1; UPDATE ledger SET kind = 'stakd' WHERE kind = 'ended';"
        " UPDATE tallies SET count = 'many'",
    )
    with closing(Club.open(tmp_path)) as club:
        (profile,) = club.profiles()
        assert (profile.name, profile.avatar, profile.balance) == ("A\ufffdB", 0, 23)
        pages = [line.kind for offset in range(5) for line in club.ledger(1, offset, 1)]
        assert pages == ["stake", "stake", "weekly"]
        assert club.statistics(1, "yanik").played == 0


@pytest.mark.parametrize(
    "unusable",
    [
        {"language": "de"},
        {"felt": "tartan"},
        {"card_back": ""},
        {"animation_speed": 0},
        {"volume": -1},
        {"window_size": [10**12, 5]},
        {"warnings": "yes", "lessons_done": 3},
    ],
)
def test_an_unusable_setting_gets_its_default_and_the_others_stay(launch, unusable):
    sql(
        launch(),
        "INSERT INTO memory VALUES ('settings', ?)",
        json.dumps(unusable | {"muted": True}),
    )
    assert launch().settings == Settings(muted=True)


def test_an_unusable_habit_gets_its_default(club):
    club.start(table(club, room=2, clock=30))
    sql(club, "UPDATE memory SET value = replace(replace(value, 'normal', 'god'), '30', '31')")
    sql(club, "UPDATE memory SET value = ? WHERE key = 'profile'", str(10**30))
    assert club.habits.levels("yanik") == ["normal"] * 3
    setup = club.last_setup("yanik")
    assert (setup.room, setup.clock, club.check_setup(setup)) == (2, 0, None)


def test_a_balance_that_changed_by_itself_is_put_right_from_the_ledger(launch):
    club = launch()
    club.start(table(club, room=2))
    sql(club, "UPDATE members SET balance = balance + 8 WHERE id = 1")
    assert launch().member(1).balance == 23
    sql(launch(), "UPDATE ledger SET balance = balance + 8 WHERE member_id = 1 AND kind = 'stake'")
    assert launch().member(1).balance == 23


def test_an_empty_file_is_a_loss_and_not_a_new_club(tmp_path):
    stocked(tmp_path).write_bytes(b"")
    refused("club.store.empty", Club.open, tmp_path)
    Club.open_beside(tmp_path).close()
    assert (tmp_path / "club.db").read_bytes() == b""


def test_a_wrong_clock_gives_eight_weeks_at_most_and_stops_no_payment(launch, calendar):
    today, calendar.time = calendar.time, datetime(2001, 1, 1)
    launch().create_profile("Ali", 0)
    balances = []
    for time in (today, datetime(2099, 1, 1), today):
        calendar.time = time
        balances.append(launch().member(1).balance)
    for weeks in (1, -8, 8):
        calendar.move(weeks=weeks)
        balances.append(launch().member(1).balance)
    assert balances == [225, 425, 225, 250, 250, 250]


def test_known_deals_are_played_for_nothing_and_change_no_habit(club):
    sitting = club.start(table(club, room=5), 7, known=True)
    assert (sitting.match.header.seed, sitting.pot, sitting.counted) == (7, 0, False)
    sitting.wind_up()
    assert (club.member(1).balance, club.statistics(1, "yanik").played) == (25, 0)
    assert club.last_setup("yanik").room == 5
    club.start(table(club), 8)
    refused("club.still_playing", lambda: club.start(table(club), 8, known=True))


def test_a_match_taken_over_from_a_record_is_stored_in_one_row_and_goes_on(launch):
    sitting = launch().practice(poker_deals(200), 0)
    play(sitting, lambda _: len(sitting.match.actions) == 602)
    club = launch()
    assert sql(club, "SELECT count(*) FROM actions") == [(2,)]
    assert club.resume(1).match.state == sitting.match.state
    club.resume(1).wind_up()
    record = launch().record_of(1)
    assert record.actions[:602] == sitting.match.record().actions


@pytest.mark.parametrize("harm", DAMAGE)
def test_any_damaged_file_is_left_alone_by_a_rescue_that_gives_a_usable_club(tmp_path, harm):
    DAMAGE[harm](stocked(tmp_path))
    before = contents(tmp_path)
    rescued(tmp_path)
    assert before.keys() ^ contents(tmp_path).keys() == {"club.new-1.db"}
    assert before.items() <= contents(tmp_path).items()
    with closing(Club.open(tmp_path)) as club:
        club.start(club.quick_setup("yanik")).wind_up()
    Club.open(tmp_path).close()


def test_lost_members_come_back_with_the_accounts_in_the_ledger(tmp_path):
    blank_table(stocked(tmp_path), "members")
    rescue = rescued(tmp_path)
    assert (rescue.matches, rescue.set_aside) == (2, 0)
    with closing(Club.open(tmp_path)) as club:
        assert (club.member(1).name, club.member(1).balance) == ("Member 1", 23)
        assert [profile.id for profile in club.profiles()] == [1]
        audit(club)


@pytest.mark.parametrize("index", ["placings_by_week", "sqlite_autoindex_stars_1"])
def test_an_index_whose_listing_is_lost_is_not_read_as_a_table(tmp_path, index):
    """Their entries have the shape of the rows of `visit_counts` and of `tallies`."""
    path = stocked(tmp_path)
    edit(path, "INSERT INTO stars VALUES (1, 1, 'yanik', 'moda', 'win', 1)")
    before = rows_of(path)
    assert ("placings", (1,)) in before
    edit(path, f"PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE name = '{index}'")
    rescued(tmp_path)
    assert rows_of(tmp_path / "club.new-1.db") == before


def test_no_bit_of_a_pages_header_costs_a_row(tmp_path):
    path = stocked(tmp_path)
    data, before = path.read_bytes(), rows_of(path)
    # The file's first letter, page size and version; then a page's kind, cells and content area.
    for byte, bit in [
        (0, 0),
        (16, 4),
        (63, 1),
        (100, 1),
        (8192, 3),
        (8196, 0),
        (8196, 6),
        (8197, 0),
    ]:
        path.write_bytes(data[:byte] + bytes([data[byte] ^ 1 << bit]) + data[byte + 1 :])
        rescued(tmp_path)
        assert rows_of(tmp_path / "club.new-1.db") == before
        (tmp_path / "club.new-1.db").unlink()


def test_a_rescue_takes_in_the_log_of_a_crash(tmp_path):
    with closing(Club.open(stocked(tmp_path / "first").parent)) as club:
        club.create_profile("Son", 1)
        crashed = shutil.copytree(tmp_path / "first", tmp_path / "crashed")
    with (crashed / "club.db").open("r+b") as file:
        file.write(b"garbage")
    assert rescued(crashed).profiles == 2


@pytest.mark.parametrize("migrated", [False, True])
def test_a_rescue_follows_the_schema(tmp_path, monkeypatch, migrated):
    path = stocked(tmp_path)
    step = (
        "ALTER TABLE members ADD COLUMN motto TEXT NOT NULL DEFAULT 'çay';"
        "CREATE TABLE medals (member_id INTEGER NOT NULL REFERENCES members, story BLOB);"
        "INSERT INTO medals VALUES (1, zeroblob(9000))"
    )
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    if migrated:
        Club.open(tmp_path).close()
    DAMAGE["garbled schema"](path)
    rescued(tmp_path)
    with closing(Club.open(tmp_path)) as club:
        assert sql(club, "SELECT DISTINCT motto FROM members") == [("çay",)]
        assert sql(club, "SELECT * FROM medals") == [(1, bytes(9000))]
        audit(club)


def test_a_rescue_keeps_out_of_an_open_club_and_leaves_nothing_if_given_up(tmp_path):
    stocked(tmp_path)
    with closing(Club.open(tmp_path)):
        refused("club.store.busy", rescued, tmp_path)
    before, steps = contents(tmp_path), Rescue(tmp_path).steps()
    next(steps)
    steps.close()
    assert contents(tmp_path) == before


def test_a_sample_of_flipped_bits_costs_no_more_than_what_each_hit(tmp_path):
    outcomes, failures = flip_repeatedly(tmp_path, flips=8, seed=2, used_only=True)
    assert failures == []
    assert outcomes["rescue", "the row that was hit"] > 0
