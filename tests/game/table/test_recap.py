"""A recap tells what stands."""

import pytest

from game import registry
from game.core.match import Match
from game.core.record import Record
from game.table.recap import Recaps

THREES, RUN = "meld 3c 3d 3h", "meld 7s 8s 9s"


@pytest.mark.parametrize(
    ("plays", "told"),
    [
        ([THREES, RUN], ["Melded", "Melded"]),
        ([THREES, RUN, "undo", RUN], ["Melded", "Melded"]),
        ([THREES, RUN, "undo", "undo"], []),
        ([THREES], ["TakenBack"]),
    ],
)
def test_plays_that_went_back_to_the_hand_are_left_out(plays, told):
    position = {"hands": ["3c 3d 3h 7s 8s 9s Kd 2h", "2c 4c"]}
    record = Record(format=1, game="yanik", position=position, actions=())
    match = Match(registry.entry("yanik").rules, record)
    for action in ["draw", *plays, "discard Kd"]:
        match.submit(match.game.parse_action(action))
    kinds = [type(event).__name__ for event in Recaps(match).since_last_turn(1)]
    assert kinds[kinds.index("Drew") :] == ["Drew", *told, "Discarded"]
