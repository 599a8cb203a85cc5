"""The joker, on a card of 100 by 140."""

from scenes.art.motifs import COBALT, CORAL, CREAM, GOLD, INK, TURQUOISE, petal, seal, star
from scenes.art.portraits import people
from scenes.art.svg import at, dot, edged, fill, line, mirrored, oval, rounded, stretched

_PURPLE = "#7a2a8f"


def joker_index() -> str:
    letters = (
        "M5.5 0V5.5C5.5 9 .5 9 .5 5.8",
        oval(3, 4, 3.1, 4),
        "M.4 0V8M5.8 0L.4 5M2.5 3.4L6 8",
        "M5.6 0H.6V8H5.6M.6 4H4.6",
        "M.5 8V0H3C6.8 0 6.8 4.4 3 4.4H.5M3 4.4L5.8 8",
    )
    word = "".join(
        at(9.8, 27.5 + 10 * row, line(letter, _PURPLE, 2.1), 0.86)
        for row, letter in enumerate(letters)
    )
    return fill(star(5, 10, 4.5, 13, 15.5), _PURPLE) + word


def jester() -> str:
    """A bearded jester who juggles tiles on one foot."""
    bell = edged(oval(0, 0, 2), GOLD, INK, 0.35)
    cap = (
        edged("M-4-9C-7-19 0-25 7-27C4-21 7-16 5-9Z", GOLD, INK, 0.4)
        + edged("M-10-6C-11-11-15-13-19-9C-18-21-4-22 0-9Z", _PURPLE, INK, 0.4)
        + edged("M10-6C11-11 15-13 19-9C18-21 4-22 0-9Z", TURQUOISE, INK, 0.4)
        + edged("M-10.3-4.8V-8.5Q0-12.5 10.3-8.5V-4.8Q0-8.8-10.3-4.8Z", CORAL, INK, 0.4)
        + mirrored(at(19.3, -7, bell))
        + at(8, -27, bell)
    )
    head = (
        people.face(people.WARM, people.BLACK_HAIR)
        + people.beard(people.BLACK_HAIR, 15.5)
        + fill("M-3.6 6.8H3.6C3 10.6-3 10.6-3.6 6.8Z", "#ffffff")
        + people.moustache(people.BLACK_HAIR)
        + cap
    )
    slipper = edged("M-3-2H3C4 1 8 2 11-2C11 5 4 5.5-3 4.5Z", CORAL, INK, 0.4)
    slipper += at(11, -3, bell, 0.6)
    legs = (
        at(-3, 121, slipper, 1, 0)
        + at(21, 108, slipper, 1, -25)
        + edged("M-12 90C-17 103-10 112-6.5 120H.5C3 110 4 100 2 90Z", _PURPLE, INK, 0.45)
        + edged("M0 90C3 100 12 100 17 108.5L23.5 105C24 94 19 88 11 86Z", TURQUOISE, INK, 0.45)
    )
    sleeve = "M8 58C14 60 17 65 20 66L25 59L30 62C28 70 24 75 19 74.5L9 71Z"
    coat = "M0 56L10 58L10.5 78L17 93L11 91L7 96L3 92L0 96Z"
    diamonds = fill("".join(star(2, 3.2, 2.1, 5.2, y) for y in (68, 74.4, 87)), CREAM)

    def side(first: str, second: str) -> str:
        hand = edged(
            "M25.5 59.5C23 55 25 54 27 56C30 52 36 53 33 57L29.5 62Z", people.WARM, INK, 0.35
        )
        return hand + edged(sleeve, first, INK, 0.45) + edged(coat, second, INK, 0.45) + diamonds

    ruff = "".join(
        at(0, 52, edged(petal(0, 13.5, 3.3), GOLD, INK, 0.35), 1, turn)
        for turn in (115, 245, 148, 212, 180)
    )
    balls = "".join(
        edged(seal(radius, x, y), colour, INK, 0.35) + dot(x, y, radius * 0.35, CREAM)
        for x, y, radius, colour in ((33, 43, 4.6, CORAL), (33, 26, 4, COBALT), (24, 13, 3.4, GOLD))
    )
    return at(
        51,
        0,
        edged(star(16, 31, 27.5, -1, 78), "#f3e4ee", GOLD, 0.6)
        + fill(oval(2, 126.5, 17, 2), INK, 0.12)
        + legs
        + side(_PURPLE, TURQUOISE)
        + stretched(-1, 1, side(TURQUOISE, _PURPLE))
        + edged(rounded(-11.5, 77.5, 23, 5, 1.5), CORAL, INK, 0.4)
        + edged(seal(3.6, 0, 80), GOLD, INK, 0.35)
        + ruff
        + at(0, 42, head, 1.05, 6)
        + balls,
    )
