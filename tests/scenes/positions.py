"""Records that put a table into a state worth looking at."""

from game.core.record import Record


def yanik(hands, actions=(), rules=None, **position):
    position = {"hands": hands, **position}
    return Record(
        format=1, game="yanik", rules=rules or {}, position=position, actions=tuple(actions)
    )


def poker(hands, actions=(), rules=None, **position):
    position = {"hands": hands, **position}
    return Record(
        format=1, game="poker", rules=rules or {}, position=position, actions=tuple(actions)
    )


THIRTEEN_MELDS = yanik(
    ["Tc 8h 5s Kd 2h 9d Js Qs 3d Ah", "4c 9s", "5d Js", "3h Qc"],
    ["draw"],
    stock="2s",
    melds=[
        *("7c 8c 9c", "7h * 9h", "2c 3c 4c", "Jh Qh Kh", "6s 7s 8s", "4d 5d 6d", "Ac Ad As"),
        *("Kc Ks Kh", "2d 2h 2s", "Td Th Ts", "6c 6h *", "4h 4s 4d", "Jc Jd Jh"),
    ],
    opened=[0, 1],
    penalties=[48, 88, 100, 12],
)
LONGEST_RUN = yanik(
    ["Tc 8d Kd", "4c 9s", "5d Js", "3d Qc"],
    ["draw"],
    melds=["Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah", "7c 8c 9c"],
)
WHOLE_TURNS = yanik(
    ["Kd 9d 4s Js 2h 2d 8s Ah Ks 5c", "Qs Qd 6h Tc 8h 3d", "5d Jd 9s 4h", "3h Kc As 6d 6s"],
    [
        *("draw", "discard Kd", "take", "discard 3d", "draw", "discard 9s", "draw", "discard Kc"),
        *("draw", "discard Qh", "take", "meld Qs Qd Qh", "swap 6h 1", "layoff Tc 0 right"),
        *("discard 8h", "draw", "discard 5d", "draw", "discard As"),
    ],
    stock="2s 7d 3s Qh 9h 2c",
    melds=["7c 8c 9c", "5h * 7h"],
)
FOUR_HANDS = ["Ah Ad 7s 8c Jd", "Kh Kd 7c 8d 9s", "Qh Qd 7d 8s Tc", "Jh Td 9c 7h Ks"]
SIDE_POTS = poker(FOUR_HANDS, ["rest", "call", "call", "call"], points=[50, 200, 350, 500])
# Seat 0 is the last to draw, and four aces await its full house.
LAST_DRAW = poker(["Ks Kh Kc 9d 9s", "As Ah Ac Ad 8c"], ["rest", "call", "draw"], dealer=0)
CLIMAX = poker(["Ks Kh Kc 9d 7s", "As Ah Ac Jd Jc"], ["rest"], dealer=0, stock="Kd 8h")
