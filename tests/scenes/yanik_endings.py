"""Turns that lead to each of Yanık's moments. Seat 0 has drawn, and the actions are its own."""

from game.yanik.rules.actions import parse_action
from tests.scenes import positions

OTHERS = ["Kd Qs Jh Th 9d", "5d 6s 2c", "3h Qc Ks 8d"]
TABLE = {"melds": ["7c 8c 9c", "5h * 7h"], "stock": "2s"}
OUT = ("layoff Tc 0 right", "discard 2s")
TURNS = {
    "opening": (
        ["7h 8h 9h 4s 4d 4c Kh", *OTHERS],
        {"stock": "2s"},
        ("meld 7h 8h 9h", "meld 4s 4d 4c", "discard Kh"),
    ),
    "joker": (["6h Kh 3d", *OTHERS], TABLE, ("swap 6h 1",)),
    "fine": (["Tc Kh 3d", *OTHERS], TABLE, ("discard Tc",)),
    "out": (["Tc", *OTHERS], TABLE, OUT),
    "on_joker": (["*", *OTHERS], {**TABLE, "stock": "Tc"}, ("layoff Tc 0 right", "discard *")),
    "elden": (
        ["7h 8h 9h Th 4s 4d 4c Js Jd Jc", *OTHERS],
        {"stock": "2s", "penalties": [32, 76, 12, 20]},
        ("meld 7h 8h 9h Th", "meld 4s 4d 4c", "meld Js Jd Jc", "discard 2s"),
    ),
    "win": (["Tc", *OTHERS], {**TABLE, "penalties": [32, 76, 99, 80]}, OUT),
    "unasked": (
        ["Tc", *OTHERS],
        {**TABLE, "penalties": [32, 76, 12, 20], "rules": {"reentries": "never"}},
        OUT,
    ),
}
# Seat 0 is burned at 125, and may go on from 32.
BURNED = positions.yanik(
    ["Kd Qs 5d", "Tc", "2c"],
    ("draw", *OUT),
    **TABLE,
    turn=1,
    penalties=[100, 32, 10],
)


def before_the_last_action(driver, name, room=0):
    """The table at rest, and the action that brings the moment."""
    hands, position, actions = TURNS[name]
    table = driver.sit_at(positions.yanik(hands, ("draw", *actions[:-1]), **position), room)
    driver.settle()
    return table, parse_action(actions[-1])


def at_the_reentry_question(driver, room=1):
    driver.sit_at(BURNED, room)
    driver.until(lambda: driver.has("reenter"))
    return driver.top.table
