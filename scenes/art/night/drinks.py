"""What the tea counter pours."""

from collections.abc import Callable

from scenes.art.motifs import COBALT, CORAL, CREAM, GOLD, TURQUOISE, rosette, tulip
from scenes.art.night.materials import (
    BRASS,
    COPPER,
    GLASS,
    LEAF,
    OUTLINE,
    RED,
    TEA,
    WHITE,
    dots,
    gleam,
    rod,
    saucer,
    solid,
    steam,
    tulip_glass,
)
from scenes.art.svg import around, at, fill, line, oval, rounded


def _in_tulip_glass(drink: str, marks: str) -> str:
    return saucer(35, 34, marks) + at(0, 36, tulip_glass(drink), 1.12) + steam(0, -29)


def _tumbler(drink: str, top: float) -> str:
    return (
        solid(f"M-22 {top}L-17 42H17L22 {top}Z", GLASS)
        + fill(f"M-20.4 {top + 8}L-16.4 38H16.4L20.4 {top + 8}Z", drink)
        + gleam(f"M-14 {top + 14}L-11 32", 3)
    )


def _coffee() -> str:
    return (
        saucer(28, 44, COBALT)
        + fill(oval(6, 30, 27, 6), "#5a3018")
        + rod("M22 16C42 18 38-8 18-6", CREAM, 3.4)
        + solid("M-25 26C-25 2-20-12-11-16V-21H11V-16C20-12 25 2 25 26Q0 34-25 26Z", CREAM)
        + line("M-23 21Q0 28 23 21", COBALT, 3.4)
        + at(0, 3, tulip(CORAL, CREAM), 1.15, 180)
        + rod(oval(0, -27, 6, 4.4), GOLD, 2)
    )


def _salep() -> str:
    cinnamon = dots(1.7, "#9a4e1c", (-8, -11), (-2, -8), (3, -12), (9, -9), (-13, -8), (0, -10))
    return (
        saucer(33, 42, TURQUOISE)
        + rod("M26-2C48-4 42 22 20 20", TURQUOISE, 4)
        + solid("M-30-10C-30 22-18 34 0 34C18 34 30 22 30-10Z", TURQUOISE)
        + solid(oval(0, -10, 30, 9), "#fff8e8")
        + cinnamon
        + rod("M14-11L28-34", "#9a4e1c", 4)
        + at(0, 15, rosette(11, CREAM, GOLD))
        + steam(-6, -23)
    )


def _ayran() -> str:
    foam = "M-25-14C-36-26-22-36-14-31C-10-44 8-44 11-33C24-38 34-24 24-14C20-4 14-14 10-10"
    foam += "C8 4-2 2-3-10C-10-14-20-6-25-14Z"
    dents = dots(1.6, "#7a3216", *((x, y) for x in (-15, -5, 5, 15) for y in (12, 24)))
    mug = solid("M-23-18C-20-4-30 10-26 28Q-24 41-14 41H14Q24 41 26 28C30 10 20-4 23-18Z", COPPER)
    return at(
        -4, 0, rod("M22-6C48-10 46 28 24 26", "#c9683a", 4.4) + mug + dents + solid(foam, WHITE)
    )


def _gazoz() -> str:
    bottle = (
        solid(
            "M-5-38C-5-16-16-12-16 4V38Q-16 44-10 44H10Q16 44 16 38V4C16-12 5-16 5-38Z", "#8fdcb8"
        )
        + solid(rounded(-7, -44, 14, 7, 2), RED)
        + solid("M-16 10H16V30H-16Z", WHITE)
        + line("M-10 22q5-8 10-2t10-2", RED, 3)
        + dots(1.6, WHITE, (-5, 2), (4, -4), (0, -14), (8, 4))
    )
    fizz = oval(26, -30, 4) + oval(33, -16, 2.6) + oval(-20, -30, 3) + oval(-28, -16, 2)
    return at(0, 0, bottle, 1, 10) + line(fizz, WHITE, 1.4, 0.8)


def _boza() -> str:
    peas = "".join(
        solid(oval(x, y, 5), "#e9b544")
        for x, y in ((-10, -19), (10, -19), (0, -20), (-5, -27), (5, -27), (29, 37))
    )
    return _tumbler("#f0dca0", -22) + line("M-17-12H17", "#9a4e1c", 3) + peas


def _linden() -> str:
    leaf = solid("M0-22C20-6 18 12 0 8C-18 12-20-6 0-22Z", LEAF) + line("M0 14V-14", OUTLINE, 1.1)
    blossom = at(-25, 24, rosette(10, "#fff3a8", GOLD, 5))
    return _in_tulip_glass("#e6d56a", LEAF) + at(25, 18, leaf, 0.95, 34) + blossom


def _sherbet() -> str:
    return (
        solid("M-3 10V32Q-6 38-18 42H18Q6 38 3 32V10Z", BRASS)
        + solid("M-27-30C-30 24 30 24 27-30Z", GLASS)
        + fill("M-26-21C-24 20 24 20 26-21Z", "#e0306a")
        + gleam("M-19-15Q-17-2-9 3", 3)
        + at(
            22, -31, around(5, solid(oval(0, -6, 6), "#ff8fb0")) + solid(oval(0, 0, 4.4), "#d81f5a")
        )
    )


def _turnip_juice() -> str:
    pepper = solid("M20-34C36-32 36-10 28 4C28-12 22-18 16-26Z", RED) + rod("M19-32L14-40", LEAF, 2)
    return rod("M-2-20L-12-43", "#a03a8c", 6) + _tumbler("#6a1456", -32) + pepper


def _oralet() -> str:
    segments = around(8, line("M0-2V-11", "#fff0c8", 1.3))
    return _in_tulip_glass("#ff9412", COBALT) + at(
        24, 20, solid(oval(0, 0, 15), "#ff8a12") + fill(oval(0, 0, 11.5), "#ffb84a") + segments
    )


DRINKS: dict[str, Callable[[], str]] = {
    "tea": lambda: _in_tulip_glass(TEA, RED),
    "coffee": _coffee,
    "salep": _salep,
    "ayran": _ayran,
    "gazoz": _gazoz,
    "boza": _boza,
    "linden": _linden,
    "sherbet": _sherbet,
    "turnip_juice": _turnip_juice,
    "oralet": _oralet,
}
