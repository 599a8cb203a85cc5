"""What players stored with the release opens whole, and plays on as it would have."""

import json
import shutil

import pytest
from msgspec.structs import replace

from game.club.club import Club
from game.core.match import Match
from game.core.record import encode_record, read_record
from tests.game.club.support import audit
from tests.released.stored import LAST_DAY, STORED, contents, plain


def expected(name):
    return json.loads((STORED / "expected" / f"{name}.json").read_bytes())


def assert_holds(found, wanted, where="$"):
    """Equal, but for fields that were added since."""
    if isinstance(wanted, dict):
        for key, value in wanted.items():
            assert key in found, f"{where}.{key} is missing"
            assert_holds(found[key], value, f"{where}.{key}")
    elif isinstance(wanted, list):
        assert len(found) == len(wanted), where
        for index, value in enumerate(wanted):
            assert_holds(found[index], value, f"{where}[{index}]")
    else:
        assert found == wanted, where


@pytest.fixture
def launch(tmp_path):
    """Opens a copy of the released club, having closed it if it was open."""
    shutil.copy(STORED / "club.db", tmp_path)
    opened = []

    def launch():
        if opened:
            opened.pop().close()
        opened.append(Club.open(tmp_path, lambda: LAST_DAY))
        return opened[0]

    yield launch
    for club in opened:
        club.close()


def test_the_club_opens_whole_and_opens_again(launch):
    for _ in range(2):
        assert_holds(contents(launch()), expected("opened"))


def test_unfinished_matches_play_on_to_the_same_books(launch):
    club = launch()
    for match_id, actions in expected("rest").items():
        sitting = club.resume(int(match_id))
        for text in actions.split(";"):
            sitting.submit(sitting.match.game.parse_action(text))
        assert sitting.over
    club = launch()
    assert_holds(contents(club), expected("played_on"))
    audit(club)


@pytest.mark.parametrize("name", expected("records"))
def test_a_record_replays_to_the_same_end_and_is_written_alike(name):
    record = read_record(STORED / name)
    match = Match.load(record)
    assert match.state.winner is not None
    found, wanted = plain(match.state), expected("records")[name]
    # The order in which poker hands are turned up is no part of a result.
    for state in (found, wanted):
        state.get("outcome", []).sort(key=lambda event: event.get("seat", -1))
    assert_holds(found, wanted)
    assert json.loads(encode_record(match.record())) == json.loads((STORED / name).read_bytes())


@pytest.mark.parametrize("name", ["yanik-1.json", "poker-2.json"])
def test_a_record_plays_on_from_its_middle(launch, name):
    record = read_record(STORED / name)
    sitting = launch().practice(replace(record, actions=record.actions[:40]), seat=0)
    for text in record.actions[40:80]:
        sitting.submit(sitting.match.game.parse_action(text))
    assert sitting.match.state == Match.load(replace(record, actions=record.actions[:80])).state
