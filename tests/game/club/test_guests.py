import sqlite3
from contextlib import closing

import pytest

from game.club.club import Club
from game.club.guests import token_hash
from game.club.hosting import HostingClub
from game.club.store import files, schema
from game.core.errors import Problem


def test_a_club_from_before_guests_keeps_its_profiles_and_takes_guests(tmp_path):
    with closing(schema.model(1)) as old:
        old.execute("INSERT INTO members VALUES (1, 'Işıl', 3, 0, 0, 0, 0, 0)")
        files.create(tmp_path / "club.db", old)
    with closing(HostingClub.open(tmp_path)) as club:
        with pytest.raises(Problem, match=r"net\.name_taken"):
            club.guests.admit("ışıl", None, 10)
        guest, token = club.guests.admit("Bora", None, 10)
        assert (club.guests.holder(token_hash(token)), guest.balance) == (guest, 25)
    with closing(Club.open(tmp_path)) as club:
        assert [profile.name for profile in club.profiles()] == ["Işıl"]
        with pytest.raises(Problem, match=r"club\.name\.taken"):
            club.create_profile("BORA", 0)
    with closing(sqlite3.connect(tmp_path / "club.db")) as reader:
        assert schema.is_complete(reader, len(schema.MIGRATIONS))


@pytest.mark.parametrize(("name", "twin"), [("IŞIK", "ışık"), ("IRIS", "iris")])
def test_a_guests_name_is_taken_in_either_languages_case_until_they_are_removed(name, twin):
    with closing(HostingClub.in_memory()) as club:
        guest, token = club.guests.admit(name, 0, 10)
        with pytest.raises(Problem, match=r"net\.name_taken"):
            club.guests.admit(twin, 0, 10)
        club.guests.remove(club.guests.named(twin).id)
        assert club.guests.holder(token_hash(token)) is None
        assert club.guests.admit(twin, 0, 10)[0].id != guest.id
        assert club.profiles() == []


UNSEEN = "\u3164\ufe0f\u034f\u115f\u17b4\u180b\u2800\uffa0\U000e0100\U0001d159"


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        *(("Ayşe", f"Ayşe{unseen}") for unseen in UNSEEN),
        ("Ayşe", "Ays\u034f\u0327e"),
        ("Ayşe", "Ay\u0219e"),
        ("Ayşe", "\u0410\u0443ş\u0435"),
        ("Ayşe", "\uff21\U0001d432şe"),
        ("Bora", "\u0392\u039fRA"),
        ("Çağrı", "Ça\u01e7rı"),
        ("İpek", "İpek".lower()),
        ("Ali Can", "Ali\u3164Can"),
        ("Вова", "вова"),
    ],
    ids=ascii,
)
def test_names_that_look_alike_are_one_name(name, twin):
    for first, second in ((name, twin), (twin, name)):
        with closing(HostingClub.in_memory()) as club:
            club.guests.admit(first, 0, 10)
            with pytest.raises(Problem, match=r"net\.name_taken"):
                club.guests.admit(second, 0, 10)


def test_names_that_look_different_are_different():
    names = [
        "Sıla",
        "Sila",
        "Gül",
        "Gul",
        "Ayşe",
        "Ayse",
        "Ayşe ❤️",
        "Ali 1",
        "Alil",
        "Анна",
        "Anna",
    ]
    with closing(HostingClub.in_memory()) as club:
        assert [club.guests.admit(name, 0, 20)[0].name for name in names] == names


def test_look_alikes_of_an_older_club_all_stay_members_and_can_be_told_apart(tmp_path):
    names = ["Ayşe\u3164", "Ayşe", "Ayşe\ufe0f", "Bora\u3164"]
    with closing(schema.model(4)) as old:
        old.execute("INSERT INTO members VALUES (9, 'Ay şe', 3, 0, 0, 0, 0, 0)")
        for number, name in enumerate(names, 1):
            old.execute("INSERT INTO members VALUES (?, ?, 3, 0, 0, 0, 0, 0)", (number, name))
            row = (number, token_hash(name), name.casefold(), name.casefold())
            old.execute("INSERT INTO guests VALUES (?, ?, ?, ?)", row)
        files.create(tmp_path / "club.db", old)
    with closing(HostingClub.open(tmp_path)) as club:
        guests = club.guests
        assert [guests.holder(token_hash(name)).name for name in names] == names
        assert [guests.named(name).name for name in (*names, "AYŞE")] == [*names, "Ayşe"]
        assert not any(guests.is_unheard(guest.id) for guest in guests.all())
        assert club.edit_profile(9, "Ay şe", 5).avatar == 5
        with pytest.raises(Problem, match=r"club\.name\.taken"):
            club.edit_profile(9, "Ayşe", 5)
        with pytest.raises(Problem, match=r"net\.name_taken"):
            guests.admit("Bora", 0, 10)
