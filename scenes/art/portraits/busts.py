"""The shoulders, hats and hair from which portraits are put together."""

from collections.abc import Callable
from functools import partial

from scenes.art.motifs import CREAM, GOLD, INK, NAVY, seal
from scenes.art.portraits import people
from scenes.art.portraits.moods import Mood
from scenes.art.svg import dot, fill, line, mirrored, mix, oval, polar

Portrait = Callable[[Mood], str]
PLUM, MUSTARD, TWEED = "#7a3568", "#d99a2b", "#6b5847"
# The shoulders end on the ring, since the loader cannot clip.
SHOULDERS = (
    "M-15.5 16.5Q-11 13.6-5 12.8L0 17.5L5 12.8Q11 13.6 15.5 16.5Q9 21.8 0 21.8Q-9 21.8-15.5 16.5Z"
)
SHIRT = mirrored(fill("M0 17.5L4.6 11.8L7 13.4L3.8 19.6Z", CREAM))
BEADS = mirrored(
    "".join(dot(x, y, 0.8, GOLD) for x, y in ((0, 18), (2, 17.3), (3.7, 15.9), (5, 14)))
)


def bust(skin: str, clothes: str, head: str, behind: str = "", collar: str = SHIRT) -> str:
    throat = fill("M-4.3 6V13L-5.5 14L0 19L5.5 14L4.3 13V6Z", mix(skin, "#9c4f2e", 0.22))
    return behind + throat + fill(SHOULDERS, clothes) + collar + head


def man(
    skin: str, hair: str, clothes: str, *parts: str, behind: str = "", collar: str = SHIRT
) -> Portrait:
    face = partial(
        people.face, skin, mix(hair, INK, 0.25), aged=hair in (people.GREY, people.WHITE)
    )
    over = people.temples(hair) + "".join(parts)
    return lambda mood: bust(skin, clothes, face(mood=mood) + over, behind, collar)


def woman(
    skin: str, hair: str, clothes: str, behind: str, *parts: str, collar: str = BEADS
) -> Portrait:
    face = partial(
        people.face,
        skin,
        mix(hair, INK, 0.35),
        lashes=True,
        aged=hair in (people.GREY, people.WHITE),
    )
    return lambda mood: bust(skin, clothes, face(mood=mood) + "".join(parts), behind, collar)


def flat_cap(colour: str) -> str:
    return fill("M-10.2-5C-16-13-6-16.5 0-16.5C6-16.5 16-13 10.2-5Z", colour) + fill(
        "M-10.8-4.6C-7-11 7-11 10.8-4.6Q0-7.4-10.8-4.6Z", mix(colour, INK, 0.45)
    )


def sailor_cap() -> str:
    return (
        fill("M-10-8C-19-14-6-18 0-18C6-18 19-14 10-8Z", "#ffffff")
        + fill("M-10-5.5V-9.5Q0-12 10-9.5V-5.5Q0-4.5-10-5.5Z", NAVY)
        + line("M-9.5-7.4Q0-9 9.5-7.4", GOLD, 0.8)
        + fill(seal(2.3, 0, -13.2), GOLD)
    )


def curls(colour: str, reach: float, radius: float, spread: int) -> str:
    centres = (polar(reach, bearing) for bearing in range(-spread, spread + 1, spread // 4))
    return fill("".join(oval(x, y - 1.5, radius) for x, y in centres), colour)


def headscarf(colour: str, lace: str) -> str:
    cloth = (
        "M0-15.5C10-15.5 13.5-7 13 2C12.5 9 10 12 11.5 15Q0 23-11.5 15"
        "C-10 12-12.5 9-13 2C-13.5-7-10-15.5 0-15.5Z"
        "M0-9C-6-8-9.2-5-9.2 0C-9.2 7-4.6 11.8 0 11.8C4.6 11.8 9.2 7 9.2 0"
        "C9.2-5 6-8 0-9Z"
    )
    spots = ((0, -11.5), (4.6, -10.5), (8.4, -7.6), (10.7, -3), (11, 2), (9.7, 7))
    return (
        fill(cloth, colour)
        + mirrored("".join(dot(x, y, 0.85, lace) for x, y in spots))
        + line("M8.5 10Q2 17-8 15.5", mix(colour, INK, 0.3), 0.6)
    )


def fringe(colour: str) -> str:
    return fill("M-11 5C-14-19 14-19 11 5L8.6-1L8-5.6Q0-6.8-8-5.6L-8.6-1Z", colour)


def side_sweep(colour: str) -> str:
    return fill("M-10.5 4C-15-18 14-19 10.5 3C9-2 6-5 4.5-9C1-5-8-7-10.5 4Z", colour)
