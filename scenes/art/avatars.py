"""Portraits of the coffeehouse's regulars."""

from collections.abc import Callable
from functools import partial

import pygame

from scenes.art import moods
from scenes.art import people as p
from scenes.art.moods import Mood
from scenes.art.motifs import (
    BRASS_DARK,
    COBALT,
    CORAL,
    CREAM,
    EMERALD,
    GOLD,
    INK,
    NAVY,
    TURQUOISE,
    brass,
    rosette,
    seal,
)
from scenes.art.svg import (
    at,
    dot,
    edged,
    fill,
    line,
    mirrored,
    mix,
    oval,
    polar,
    render_square,
    stretched,
)

_Portrait = Callable[[Mood], str]
_RADIUS = 23
_PLUM, _MUSTARD, _TWEED = "#7a3568", "#d99a2b", "#6b5847"
# The shoulders end on the ring, since the loader cannot clip.
_SHOULDERS = (
    "M-15.5 16.5Q-11 13.6-5 12.8L0 17.5L5 12.8Q11 13.6 15.5 16.5Q9 21.8 0 21.8Q-9 21.8-15.5 16.5Z"
)
_SHIRT = mirrored(fill("M0 17.5L4.6 11.8L7 13.4L3.8 19.6Z", CREAM))
_BEADS = mirrored(
    "".join(dot(x, y, 0.8, GOLD) for x, y in ((0, 18), (2, 17.3), (3.7, 15.9), (5, 14)))
)


def _bust(skin: str, clothes: str, head: str, behind: str = "", collar: str = _SHIRT) -> str:
    throat = fill("M-4.3 6V13L-5.5 14L0 19L5.5 14L4.3 13V6Z", mix(skin, "#9c4f2e", 0.22))
    return behind + throat + fill(_SHOULDERS, clothes) + collar + head


def _man(skin: str, hair: str, clothes: str, *parts: str) -> _Portrait:
    face = partial(p.face, skin, mix(hair, INK, 0.25), aged=hair in (p.GREY, p.WHITE))
    return lambda mood: _bust(skin, clothes, face(mood=mood) + p.temples(hair) + "".join(parts))


def _woman(skin: str, hair: str, clothes: str, behind: str, *parts: str) -> _Portrait:
    face = partial(p.face, skin, mix(hair, INK, 0.35), lashes=True, aged=hair in (p.GREY, p.WHITE))
    return lambda mood: _bust(skin, clothes, face(mood=mood) + "".join(parts), behind, _BEADS)


def _flat_cap(colour: str) -> str:
    return fill("M-10.2-5C-16-13-6-16.5 0-16.5C6-16.5 16-13 10.2-5Z", colour) + fill(
        "M-10.8-4.6C-7-11 7-11 10.8-4.6Q0-7.4-10.8-4.6Z", mix(colour, INK, 0.45)
    )


def _sailor_cap() -> str:
    return (
        fill("M-10-8C-19-14-6-18 0-18C6-18 19-14 10-8Z", "#ffffff")
        + fill("M-10-5.5V-9.5Q0-12 10-9.5V-5.5Q0-4.5-10-5.5Z", NAVY)
        + line("M-9.5-7.4Q0-9 9.5-7.4", GOLD, 0.8)
        + fill(seal(2.3, 0, -13.2), GOLD)
    )


def _curls(colour: str, reach: float, radius: float, spread: int) -> str:
    centres = (polar(reach, bearing) for bearing in range(-spread, spread + 1, spread // 4))
    return fill("".join(oval(x, y - 1.5, radius) for x, y in centres), colour)


def _headscarf(colour: str, lace: str) -> str:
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


def _fringe(colour: str) -> str:
    return fill("M-11 5C-14-19 14-19 11 5L8.6-1L8-5.6Q0-6.8-8-5.6L-8.6-1Z", colour)


def _side_sweep(colour: str) -> str:
    return fill("M-10.5 4C-15-18 14-19 10.5 3C9-2 6-5 4.5-9C1-5-8-7-10.5 4Z", colour)


def _cat(mood: Mood) -> str:
    fur, stripe = "#e8953c", "#b35f1e"
    side = fill("M3-9L11.5-16Q14-10 12.5-2Z", fur) + fill(
        "M6.5-8.5L10.8-12.6Q12-9 11.2-5.5Z", "#f3b6a4"
    )
    eyes = mirrored(
        edged("M2.7 .9C3-3.4 8-3.4 8.8-.8C8.4 2.4 4.6 2.8 2.7 .9Z", "#b7d65a", INK, 0.5)
        + fill(oval(5.7, -0.2, 1.15, 2), INK)
        + dot(6.3, -1, 0.5, "#ffffff")
    )
    if mood != "calm":
        eyes = at(0, 0.4, moods.eyes(mood, stripe, 0.7), 1.25)
    features = (
        line("M3-9.3L2.4-5.6M13.4 1L10.4 1.6M13.2 4.2L10.6 4", stripe, 1.2)
        + fill(oval(2.7, 6.3, 4.2, 3.5), CREAM)
        + line("M0 5V6.3Q1.6 8.3 3.4 6.7", INK, 0.5)
        + line("M6.5 5.8L16 4.6M6.5 7L15.5 8.4", CREAM, 0.4)
    )
    return (
        fill("M-8 8L-12 18Q0 25.5 12 18L8 8Z", fur)
        + fill(oval(0, 16.5, 5.5, 5), CREAM)
        + line("M-8 11Q0 16.5 8 11", CORAL, 2)
        + dot(0, 16, 2.3, COBALT)
        + dot(0, 16, 1.3, "#ffffff")
        + dot(0, 16, 0.6, INK)
        + mirrored(side)
        + fill(oval(0, 1, 13.8, 11.2), fur)
        + line("M0-9.6V-4.8", stripe, 1.2)
        + mirrored(features)
        + eyes
        + fill("M-1.7 3.3H1.7L0 5.4Z", "#d9686a")
    )


# The wall behind each regular, and the portrait. Women and men alternate.
_REGULARS: tuple[tuple[str, Callable[[], _Portrait]], ...] = (
    (
        "#2a8f92",
        lambda: _man(
            p.WARM, p.BLACK_HAIR, NAVY, p.short_hair(p.BLACK_HAIR), p.bushy_moustache(p.BLACK_HAIR)
        ),
    ),
    (
        "#d9a441",
        lambda: _woman(
            p.FAIR,
            p.CHESTNUT,
            CORAL,
            p.long_hair(p.CHESTNUT, 16),
            p.parted_hair(p.CHESTNUT),
            p.earrings(TURQUOISE),
        ),
    ),
    (
        "#b9503f",
        lambda: _man(p.OLIVE, p.GREY, EMERALD, _flat_cap(_TWEED), p.bushy_moustache(p.WHITE)),
    ),
    (
        "#3d64b5",
        lambda: _woman(p.WARM, p.GREY, _PLUM, "", _headscarf(CREAM, CORAL), p.glasses(BRASS_DARK)),
    ),
    (
        "#d9b976",
        lambda: _man(
            p.WARM,
            p.BLACK_HAIR,
            INK,
            at(0, -0.6, stretched(1, 0.87, p.fez("#b8272c"))),
            p.moustache(p.BLACK_HAIR),
        ),
    ),
    (
        "#d7735c",
        lambda: _woman(
            p.BROWN,
            p.BLACK_HAIR,
            TURQUOISE,
            _curls(p.BLACK_HAIR, 11, 5, 120),
            _curls(p.BLACK_HAIR, 9.4, 3, 72),
            p.earrings(GOLD),
        ),
    ),
    (
        "#4a9ac2",
        lambda: _man(
            p.OLIVE,
            p.WHITE,
            NAVY,
            p.beard(p.WHITE, 16),
            p.bushy_moustache("#d5d2cf"),
            _sailor_cap(),
        ),
    ),
    (
        "#4c9468",
        lambda: _woman(
            p.FAIR,
            p.AUBURN,
            CREAM,
            p.long_hair(p.AUBURN, 16),
            _side_sweep(p.AUBURN),
            at(8.5, -9, rosette(4.4, CREAM, GOLD, 6)),
        ),
    ),
    (
        "#8b5596",
        lambda: _man(
            p.FAIR, p.CHESTNUT, _MUSTARD, _curls(p.CHESTNUT, 9.6, 3.6, 76), p.glasses(INK)
        ),
    ),
    (
        "#b9503f",
        lambda: _woman(
            p.FAIR,
            p.WHITE,
            COBALT,
            dot(0, -15, 4.8, "#cfccd0"),
            p.parted_hair(p.WHITE),
            p.glasses(_PLUM),
            p.earrings(CREAM),
        ),
    ),
    (
        "#4c9468",
        lambda: _man(p.WARM, p.GREY, _TWEED, p.moustache("#77747c"), p.glasses(BRASS_DARK)),
    ),
    (
        "#62b8b4",
        lambda: _woman(
            p.WARM, p.BLACK_HAIR, _MUSTARD, p.long_hair(p.BLACK_HAIR, 11), _fringe(p.BLACK_HAIR)
        ),
    ),
    (
        "#d9a441",
        lambda: _man(
            p.BROWN,
            p.BLACK_HAIR,
            CORAL,
            p.short_hair(p.BLACK_HAIR),
            p.beard(p.BLACK_HAIR, 14.5),
            p.bushy_moustache(p.BLACK_HAIR),
        ),
    ),
    ("#dfa08c", lambda: _woman(p.OLIVE, p.CHESTNUT, NAVY, "", _headscarf("#17787f", GOLD))),
    ("#3d64b5", lambda: _man(p.FAIR, p.AUBURN, EMERALD, p.short_hair(p.AUBURN))),
    ("#25606e", lambda: _cat),
)
AVATAR_COUNT = len(_REGULARS)


def avatar(index: int, size: int, mood: Mood = "calm") -> pygame.Surface:
    wall, portrait = _REGULARS[index % len(_REGULARS)]
    body = (
        brass("ring", (-14, -21, 14, 23))
        + dot(0, 0, _RADIUS - 1, wall)
        + fill(seal(20.5), "#ffffff", 0.13)
        + portrait()(mood)
        + moods.emblem(mood)
        + line(oval(0, 0, _RADIUS - 1.3), BRASS_DARK, 2.5)
        + line(oval(0, 0, _RADIUS - 1.25), "url(#ring)", 1.7)
    )
    return render_square(body, _RADIUS, size)
