"""The portraits that stars open: a gull, a street dog, a sultana and a sultan."""

from collections.abc import Callable

from scenes.art.motifs import CORAL, CREAM, EMERALD, GOLD, INK, TURQUOISE
from scenes.art.portraits import busts, moods, people
from scenes.art.portraits.busts import Portrait
from scenes.art.portraits.moods import Mood
from scenes.art.svg import at, dot, edged, fill, line, mirrored, oval, polar


def _eyes(mood: Mood, brows: str) -> str:
    if mood != "calm":
        return moods.eyes(mood, brows, 0.8)
    return mirrored(
        edged(oval(4.4, -0.5, 2.1), CREAM, INK, 0.4)
        + dot(4.2, -0.4, 1.4, INK)
        + dot(4.7, -1, 0.45, CREAM)
    )


def _gull(mood: Mood) -> str:
    sesame = "".join(
        dot(*polar(4.6 + turn % 3 * 0.6 - 0.6, turn), 0.35, CREAM) for turn in range(0, 360, 20)
    )
    return (
        fill(busts.SHOULDERS, "#9aa7b5")
        + fill("M-10.5-2C-11-18 11-18 10.5-2L9 19.6Q0 23.6-9 19.6Z", "#ffffff")
        + line("M-1-13L-3-17M1-13L2-17.6", "#ffffff", 1.4)
        + at(0, -2.6, _eyes(mood, "#6c7885"), 1.1)
        + at(0, 13.4, line(oval(0, 0, 4.6), "#b86a24", 3) + sesame)
        + edged("M-4 2.6Q0-1 4 2.6L0 11Z", "#f6bd2b", "#c98a12", 0.5)
        + dot(0, 7.6, 0.8, CORAL)
    )


def _dog(mood: Mood) -> str:
    coat, mask = "#e3c08a", "#4a3428"
    return (
        fill("M-8 8L-12 18Q0 25.5 12 18L8 8Z", coat)
        + line("M-8.6 13Q0 18.6 8.6 13", CORAL, 2)
        + fill(oval(0, -0.5, 11.6, 12.6), coat)
        + mirrored(fill("M6-12Q16-13 16.4 2Q13 6 10.6 1Q10.6-7 6-12Z", mask))
        + dot(13.6, -1, 1.5, "#f7d53d")
        + at(0, -2, _eyes(mood, mask), 1.1)
        + fill(oval(0, 11, 2.2, 3), "#e2707a")
        + fill(oval(0, 5.8, 6.2, 4.8), mask)
        + fill(oval(0, 3.8, 2.5, 1.7), INK)
        + mirrored(line("M0 5.4V7Q2 9 4 7", coat, 0.5))
    )


def _sultana() -> Portrait:
    crown = at(0, -0.6, people.crown(EMERALD, CORAL), 0.82)
    hair = people.long_hair(people.AUBURN, 16)
    return busts.woman(
        people.FAIR,
        people.AUBURN,
        EMERALD,
        hair,
        people.parted_hair(people.AUBURN),
        crown,
        people.earrings(GOLD),
    )


def _sultan() -> Portrait:
    fur = mirrored(line("M6 13.4L2.6 20", CREAM, 3.2))
    face = people.beard(people.BLACK_HAIR, 16) + people.moustache(INK)
    turban = at(0, -1, people.turban(CORAL, TURQUOISE), 0.82)
    return busts.man(people.WARM, people.BLACK_HAIR, GOLD, face, turban, collar=fur)


PRIZES: tuple[tuple[str, Callable[[], Portrait]], ...] = (
    ("#3b8fd0", lambda: _gull),
    ("#4c8a68", lambda: _dog),
    ("#5b2a6e", _sultana),
    ("#8f1f2c", _sultan),
)
