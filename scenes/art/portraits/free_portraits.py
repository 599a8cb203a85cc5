"""The portraits that anyone may wear."""

from collections.abc import Callable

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
    rosette,
)
from scenes.art.portraits import busts, moods, people
from scenes.art.portraits.moods import Mood
from scenes.art.svg import at, dot, edged, fill, line, mirrored, oval, stretched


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
FREE: tuple[tuple[str, Callable[[], busts.Portrait]], ...] = (
    (
        "#2a8f92",
        lambda: busts.man(
            people.WARM,
            people.BLACK_HAIR,
            NAVY,
            people.short_hair(people.BLACK_HAIR),
            people.bushy_moustache(people.BLACK_HAIR),
        ),
    ),
    (
        "#d9a441",
        lambda: busts.woman(
            people.FAIR,
            people.CHESTNUT,
            CORAL,
            people.long_hair(people.CHESTNUT, 16),
            people.parted_hair(people.CHESTNUT),
            people.earrings(TURQUOISE),
        ),
    ),
    (
        "#b9503f",
        lambda: busts.man(
            people.OLIVE,
            people.GREY,
            EMERALD,
            busts.flat_cap(busts.TWEED),
            people.bushy_moustache(people.WHITE),
        ),
    ),
    (
        "#3d64b5",
        lambda: busts.woman(
            people.WARM,
            people.GREY,
            busts.PLUM,
            "",
            busts.headscarf(CREAM, CORAL),
            people.glasses(BRASS_DARK),
        ),
    ),
    (
        "#d9b976",
        lambda: busts.man(
            people.WARM,
            people.BLACK_HAIR,
            INK,
            at(0, -0.6, stretched(1, 0.87, people.fez("#b8272c"))),
            people.moustache(people.BLACK_HAIR),
        ),
    ),
    (
        "#d7735c",
        lambda: busts.woman(
            people.BROWN,
            people.BLACK_HAIR,
            TURQUOISE,
            busts.curls(people.BLACK_HAIR, 11, 5, 120),
            busts.curls(people.BLACK_HAIR, 9.4, 3, 72),
            people.earrings(GOLD),
        ),
    ),
    (
        "#4a9ac2",
        lambda: busts.man(
            people.OLIVE,
            people.WHITE,
            NAVY,
            people.beard(people.WHITE, 16),
            people.bushy_moustache("#d5d2cf"),
            busts.sailor_cap(),
        ),
    ),
    (
        "#4c9468",
        lambda: busts.woman(
            people.FAIR,
            people.AUBURN,
            CREAM,
            people.long_hair(people.AUBURN, 16),
            busts.side_sweep(people.AUBURN),
            at(8.5, -9, rosette(4.4, CREAM, GOLD, 6)),
        ),
    ),
    (
        "#8b5596",
        lambda: busts.man(
            people.FAIR,
            people.CHESTNUT,
            busts.MUSTARD,
            busts.curls(people.CHESTNUT, 9.6, 3.6, 76),
            people.glasses(INK),
        ),
    ),
    (
        "#b9503f",
        lambda: busts.woman(
            people.FAIR,
            people.WHITE,
            COBALT,
            dot(0, -15, 4.8, "#cfccd0"),
            people.parted_hair(people.WHITE),
            people.glasses(busts.PLUM),
            people.earrings(CREAM),
        ),
    ),
    (
        "#4c9468",
        lambda: busts.man(
            people.WARM,
            people.GREY,
            busts.TWEED,
            people.moustache("#77747c"),
            people.glasses(BRASS_DARK),
        ),
    ),
    (
        "#62b8b4",
        lambda: busts.woman(
            people.WARM,
            people.BLACK_HAIR,
            busts.MUSTARD,
            people.long_hair(people.BLACK_HAIR, 11),
            busts.fringe(people.BLACK_HAIR),
        ),
    ),
    (
        "#d9a441",
        lambda: busts.man(
            people.BROWN,
            people.BLACK_HAIR,
            CORAL,
            people.short_hair(people.BLACK_HAIR),
            people.beard(people.BLACK_HAIR, 14.5),
            people.bushy_moustache(people.BLACK_HAIR),
        ),
    ),
    (
        "#dfa08c",
        lambda: busts.woman(
            people.OLIVE, people.CHESTNUT, NAVY, "", busts.headscarf("#17787f", GOLD)
        ),
    ),
    (
        "#3d64b5",
        lambda: busts.man(people.FAIR, people.AUBURN, EMERALD, people.short_hair(people.AUBURN)),
    ),
    ("#25606e", lambda: _cat),
)
