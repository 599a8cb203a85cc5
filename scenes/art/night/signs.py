"""The sign that hangs over a table with a twist."""

from collections.abc import Callable

from scenes.art.motifs import COBALT, CREAM, GOLD, INK, star
from scenes.art.night.materials import BRASS, GLASS, OUTLINE, RED, WHITE, rod, solid
from scenes.art.svg import around, at, fill, line, oval, rounded

_HEART = "M0 11C-20-3-8-17 0-6C8-17 20-3 0 11Z"
_SPADE = "M0-13C20 2 8 12 1.5 6L4 13H-4L-1.5 6C-8 12-20 2 0-13Z"
_CROWN = "M-11 8L-13-8L-5-1L0-11L5-1L13-8L11 8Z"
_MOON = "M6-32A33 33 0 1 0 32 12A27 27 0 0 1 6-32Z"
_STRUCK = rod("M-29 29L29-29", "#ff5a48", 6)


def _card(x: float, y: float, face: str, turn: float = 0) -> str:
    return at(x, y, solid(rounded(-14, -20, 28, 40, 4), CREAM) + at(0, 0, face, 0.8), 1, turn)


def _fan(*faces: str) -> str:
    steps = [index - (len(faces) - 1) / 2 for index in range(len(faces))]
    return "".join(
        _card(19 * k, 3 * k * k, face, 12 * k) for k, face in zip(steps, faces, strict=True)
    )


def _pips(count: int) -> str:
    return fill("".join(oval(-5, 11 * n - 5.5 * (count - 1), 4.4) for n in range(count)), COBALT)


def _coins(x: float, count: int) -> str:
    return "".join(solid(oval(x, 22 - 8 * level, 15, 6.5), BRASS) for level in range(count))


def _clock() -> str:
    return (
        solid(oval(0, 0, 31), CREAM)
        + around(12, line("M0-27V-23", INK, 2))
        + line("M0-20V0L-9-14", RED, 4)
    )


_RED_HEART, _BLACK_SPADE = fill(_HEART, RED), fill(_SPADE, INK)
SIGNS: dict[str, Callable[[], str]] = {
    "red_night": lambda: solid(_MOON, GOLD) + at(12, -8, solid(_HEART, "#ff5a48"), 1.4),
    "black_night": lambda: (
        solid(_MOON, CREAM) + at(13, -9, line(_SPADE, CREAM, 3) + _BLACK_SPADE, 1.2)
    ),
    "closing_time": _clock,
    "long_night": lambda: (
        solid("M-18-28H18C18-8 4-6 4 0S18 8 18 28H-18C-18 8-4 6-4 0S-18-8-18-28Z", GLASS)
        + fill("M-12-16H12L0-2ZM-15 27L0 14L15 27Z", "#d9901e")
        + rod("M-22-29H22M-22 29H22", GOLD, 4)
    ),
    "big_spender": lambda: (
        solid("M-8-16L-16-31H16L8-16C40 6 32 31 0 31C-32 31-40 6-8-16Z", "#c98545")
        + rod("M-10-16H10", RED, 3)
        + solid(oval(0, 9, 12), BRASS)
    ),
    "old_school": lambda: (
        solid("M0-18Q-16-28-32-22V22Q-16 16 0 26Q16 16 32 22V-22Q16-28 0-18Z", CREAM)
        + line(
            "M0-18V26M-25-11L-8-8M-25-1L-8 2M-25 9L-8 12M25-11L8-8M25-1L8 2M25 9L8 12", OUTLINE, 1.8
        )
    ),
    "high_stakes": lambda: _coins(-15, 4) + _coins(14, 7),
    "no_faces": lambda: at(0, 0, _card(0, 0, solid(_CROWN, GOLD)), 1.5) + _STRUCK,
    "no_red": lambda: at(0, 2, solid(_HEART, "#ffd9d2"), 2.7) + _STRUCK,
    "power_cut": lambda: (
        solid("M-9 16C-9 6-21 2-21-12C-21-40 21-40 21-12C21 2 9 6 9 16Z", "#6f7686")
        + solid(rounded(-9, 16, 18, 15, 4), BRASS)
        + fill("M4-26L-9-6H-1L-4 10L9-12H1Z", "#ffe07a")
    ),
    "on_the_tab": lambda: (
        solid(rounded(-25, -31, 50, 62, 4), CREAM)
        + line("M-14-16V14M-5-16V14M4-16V14M13-16V14", INK, 3)
        + line("M-19 9L19-11", RED, 3.4)
    ),
    "no_sets": lambda: _fan(*[_pips(2)] * 3) + _STRUCK,
    "no_runs": lambda: _fan(_pips(1), _pips(2), _pips(3)) + _STRUCK,
    "no_lay_offs": lambda: (
        _card(-19, 8, _pips(1))
        + _card(-6, 8, _pips(2))
        + _card(19, -10, line("M-9 0H9M0-9V9", COBALT, 5), 14)
        + _STRUCK
    ),
    "small_change": lambda: "".join(
        solid(oval(x, y, r), BRASS) + line(oval(x, y, r - 4), OUTLINE, 1)
        for x, y, r in ((-15, 12, 14), (16, 14, 11), (3, -15, 12))
    ),
    "no_pairs": lambda: at(0, 0, _fan(_BLACK_SPADE, _RED_HEART), 1.25) + _STRUCK,
    "winner_only": lambda: at(0, 4, solid(_CROWN, GOLD), 2.3) + fill(star(4, 8, 2.4, 0, 10), WHITE),
    "no_pots": lambda: _coins(-16, 3) + _coins(16, 2) + _coins(0, 6) + _STRUCK,
    "heavy_draw": lambda: (
        rod(oval(0, -22, 8), "#aab3bf", 4)
        + solid("M-18-14H18L29 28H-29Z", "#8d99a8")
        + at(0, 8, _card(0, 0, _BLACK_SPADE), 0.75)
    ),
}
