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
