"""Portraits by number: the free ones, then the regulars', then those that stars open."""

from collections.abc import Callable

import pygame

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
from scenes.art.portraits import busts as b
from scenes.art.portraits import moods
from scenes.art.portraits import people as p
from scenes.art.portraits.moods import Mood
from scenes.art.portraits.prize_portraits import PRIZES
from scenes.art.portraits.regulars import REGULARS
from scenes.art.svg import (
    at,
    dot,
    edged,
    fill,
    line,
    mirrored,
    oval,
    render_square,
    stretched,
)

_RADIUS = 23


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


# The wall behind each sitter, and the portrait. Women and men alternate.
_FREE: tuple[tuple[str, Callable[[], b.Portrait]], ...] = (
    (
        "#2a8f92",
        lambda: b.man(
            p.WARM, p.BLACK_HAIR, NAVY, p.short_hair(p.BLACK_HAIR), p.bushy_moustache(p.BLACK_HAIR)
        ),
    ),
    (
        "#d9a441",
        lambda: b.woman(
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
        lambda: b.man(p.OLIVE, p.GREY, EMERALD, b.flat_cap(b.TWEED), p.bushy_moustache(p.WHITE)),
    ),
    (
        "#3d64b5",
        lambda: b.woman(
            p.WARM, p.GREY, b.PLUM, "", b.headscarf(CREAM, CORAL), p.glasses(BRASS_DARK)
        ),
    ),
    (
        "#d9b976",
        lambda: b.man(
            p.WARM,
            p.BLACK_HAIR,
            INK,
            at(0, -0.6, stretched(1, 0.87, p.fez("#b8272c"))),
            p.moustache(p.BLACK_HAIR),
        ),
    ),
    (
        "#d7735c",
        lambda: b.woman(
            p.BROWN,
            p.BLACK_HAIR,
            TURQUOISE,
            b.curls(p.BLACK_HAIR, 11, 5, 120),
            b.curls(p.BLACK_HAIR, 9.4, 3, 72),
            p.earrings(GOLD),
        ),
    ),
    (
        "#4a9ac2",
        lambda: b.man(
            p.OLIVE,
            p.WHITE,
            NAVY,
            p.beard(p.WHITE, 16),
            p.bushy_moustache("#d5d2cf"),
            b.sailor_cap(),
        ),
    ),
    (
        "#4c9468",
        lambda: b.woman(
            p.FAIR,
            p.AUBURN,
            CREAM,
            p.long_hair(p.AUBURN, 16),
            b.side_sweep(p.AUBURN),
            at(8.5, -9, rosette(4.4, CREAM, GOLD, 6)),
        ),
    ),
    (
        "#8b5596",
        lambda: b.man(
            p.FAIR, p.CHESTNUT, b.MUSTARD, b.curls(p.CHESTNUT, 9.6, 3.6, 76), p.glasses(INK)
        ),
    ),
    (
        "#b9503f",
        lambda: b.woman(
            p.FAIR,
            p.WHITE,
            COBALT,
            dot(0, -15, 4.8, "#cfccd0"),
            p.parted_hair(p.WHITE),
            p.glasses(b.PLUM),
            p.earrings(CREAM),
        ),
    ),
    (
        "#4c9468",
        lambda: b.man(p.WARM, p.GREY, b.TWEED, p.moustache("#77747c"), p.glasses(BRASS_DARK)),
    ),
    (
        "#62b8b4",
        lambda: b.woman(
            p.WARM, p.BLACK_HAIR, b.MUSTARD, p.long_hair(p.BLACK_HAIR, 11), b.fringe(p.BLACK_HAIR)
        ),
    ),
    (
        "#d9a441",
        lambda: b.man(
            p.BROWN,
            p.BLACK_HAIR,
            CORAL,
            p.short_hair(p.BLACK_HAIR),
            p.beard(p.BLACK_HAIR, 14.5),
            p.bushy_moustache(p.BLACK_HAIR),
        ),
    ),
    ("#dfa08c", lambda: b.woman(p.OLIVE, p.CHESTNUT, NAVY, "", b.headscarf("#17787f", GOLD))),
    ("#3d64b5", lambda: b.man(p.FAIR, p.AUBURN, EMERALD, p.short_hair(p.AUBURN))),
    ("#25606e", lambda: _cat),
)
AVATAR_COUNT = len(_FREE)  # those that anyone may wear
_ALL = (*_FREE, *REGULARS, *PRIZES)
PORTRAIT_COUNT = len(_ALL)


def avatar(index: int, size: int, mood: Mood = "calm") -> pygame.Surface:
    wall, portrait = _ALL[index]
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
