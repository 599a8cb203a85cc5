from datetime import timedelta
from itertools import islice

import pytest

from game.club.computer_names import free_names
from game.club.matches.seating import AVATARS, ROOMS
from game.club.names import clean_name, name_keys
from game.core.record import read_record
from game.core.text import explain, set_language
from tests.game.club.support import MONDAY, audit, play, refused, table

ODD_NAMES = [
    "İ", "ı", "<b>Ali</b>", "O'Neil \"x\"", "100% {name} %s", "../../x", "club.name.empty",
    "';DROP TABLE a--", "C:\\con", "007", "😀",
]  # fmt: skip


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_stays_plain_text(launch, tmp_path, name):
    club = launch()
    club.create_profile(name, 3)
    assert name in explain(refused("club.name.taken", club.create_profile, name, 0))
    club.start(table(club)).wind_up()
    club = launch()
    assert [profile.name for profile in club.profiles()] == [name]
    (summary,) = club.finished()
    assert summary.names[0] == name
    path = club.export(summary.id)
    assert path == tmp_path / "records" / "yanik-1.json"
    assert read_record(path).names[0] == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "empty"),
        (" \t\n", "empty"),
        ("\u3164", "empty"),
        ("\u0301", "empty"),
        ("a" * 17, "too_long"),
        pytest.param("a" * 10**6, "too_long", id="a million letters"),
        ("a\nb", "unprintable"),
        ("a\x00", "unprintable"),
        ("a\u202eb", "unprintable"),
        ("a\u200b", "unprintable"),
        ("a\ud800", "unprintable"),
    ],
)
def test_a_bad_name_is_refused(club, name, code):
    refused(f"club.name.{code}", club.create_profile, name, 0)
    assert club.profiles() == []


def test_a_name_is_composed_and_trimmed_before_it_is_measured():
    assert clean_name("  Gu\u0308l \u00a0 Abla\n") == "Gül Abla"
    assert clean_name("s\u0327" * 16) == "ş" * 16


@pytest.mark.parametrize(
    ("first", "second"),
    [("IŞIK", "ışık"), ("İpek", "ipek"), ("IRIS", "iris"), ("Çağrı", "C\u0327AĞRI")],
)
def test_names_differing_only_in_case_are_one(club, first, second):
    profile = club.create_profile(first, 0)
    refused("club.name.taken", club.create_profile, second, 0)
    refused("club.name.taken", club.edit_profile, club.create_profile("x", 0).id, second, 0)
    assert club.edit_profile(profile.id, second, 5).avatar == 5


def test_dotted_and_dotless_i_are_different_letters(club):
    assert [club.create_profile(name, 0).name for name in ("Sıla", "Sila")] == ["Sıla", "Sila"]


def test_only_real_portraits_and_real_profiles_can_be_chosen(club):
    refused("club.bad_avatar", club.create_profile, "Ali", AVATARS)
    refused("club.no_such_member", club.edit_profile, 99, "Ali", 0)
    refused("club.not_a_profile", club.delete_profile, club.room_members(1)[0].id)


def test_a_computer_gives_up_its_name_to_a_player(club):
    regular = club.room_members(1)[0]
    assert club.create_profile(regular.name, 0).name == regular.name
    renamed = club.member(regular.id)
    assert renamed.name != regular.name
    assert (renamed.avatar, renamed.balance) == (regular.avatar, regular.balance)


def test_computer_names_never_run_out():
    names = [name for name, _ in islice(free_names([]), 1000)]
    assert [clean_name(name) for name in names] == names
    assert len(name_keys(*names)) == 2 * len(names)


def test_the_first_profile_is_named_in_the_language_and_the_last_used_is_kept(launch):
    set_language("tr")
    club = launch()
    assert club.ensure_profile().name == "Misafir"
    other = club.create_profile("Ayşe", 1)
    club.use_profile(other.id)
    club = launch()
    assert club.ensure_profile() == other
    club.delete_profile(other.id)
    assert club.ensure_profile().name == "Misafir"


def test_a_week_begins_on_monday_and_is_paid_once(launch, calendar):
    club = launch()
    member = club.create_profile("Ali", 0)
    assert member.balance == 25
    calendar.time = MONDAY + timedelta(days=7, seconds=-1)
    assert club.member(member.id).balance == 25
    calendar.move(seconds=1)
    assert club.member(member.id).balance == 50
    calendar.move(weeks=-5)
    assert launch().member(member.id).balance == 50
    calendar.move(weeks=5)
    assert launch().member(member.id).balance == 50
    calendar.move(weeks=3)
    lines = launch().ledger(member.id, 0, 2)
    assert [(line.amount, line.balance) for line in lines] == [(75, 125), (25, 50)]
    assert [line.text() for line in lines] == ["Ödül Puanı for 3 weeks", "Weekly Ödül Puanı"]


def test_a_room_is_always_full_of_computers_who_can_pay(club):
    first = {member.id for member in club.room_members(10)}
    for _ in range(12):
        club.start(table(club, room=10, people=0))
    for room in ROOMS:
        members = club.room_members(room)
        assert len(members) == 8
        assert all(member.balance >= room for member in members)
    replaced = first - {member.id for member in club.room_members(10)}
    assert replaced == {each for each in first if club.member(each).balance < 10} != set()
    assert {(member.balance, member.pots(2)) for member in club.room_members(0)} <= {
        (5, 2),
        (15, 7),
        (25, 12),
    }
    assert club.room_members(0)[0].pots(0) is None
    refused("club.no_such_room", club.room_members, 3)
    audit(club)


def test_deleting_a_profile_forfeits_its_matches_and_destroys_no_points(club):
    alone = club.start(table(club, "poker", room=5))
    shared = club.start(table(club, room=5, people=2))
    leaver, stayer = club.profiles()
    club.delete_profile(leaver.id)
    audit(club)
    assert club.profiles() == [club.member(stayer.id)]
    assert [summary.id for summary in club.unfinished()] == [shared.id]
    assert alone.winnings[0] == -5
    assert shared.people == (1,)
    play(shared)
    assert shared.winnings[0] == -5
    assert club.finished()[0].names[0] == "Deleted profile"
    assert club.create_profile(leaver.name, 0).id != leaver.id
    audit(club)
