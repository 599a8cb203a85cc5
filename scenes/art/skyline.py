"""İstanbul by moonlight, as the window shows it: 380 wide, centred on x = 0, the sill at 450."""

import random

from scenes.art.motifs import star
from scenes.art.svg import at, dot, fill, line, linear, mirrored, oval, radial

OPENING = "M-190 450V235C-190 130-70 112 0 62C70 112 190 130 190 235V450Z"
CRESCENT = "M0-26A26 26 0 1 1-22 13.9A22.5 22.5 0 0 0 0-26Z"
MOONLIGHT = "#fff3cf"
_SHORE = 378
_NEAR, _FAR, _LAMPLIGHT = "#111735", "#34427c", "#ffcb6e"


def _dome(x: float, y: float, radius: float) -> str:
    """A dome that springs from (x, y), on a drum that reaches the ground at y = 0."""
    return (
        f"M{x - radius - 1.5} 0V{y}h1.5a{radius} {radius * 0.86} 0 0 1 {2 * radius} 0h1.5V0Z"
        f"M{x - 0.9} {y - radius * 0.8}l.9 {-4 - radius * 0.3}l.9 {4 + radius * 0.3}Z"
    )


def _minaret(x: float, height: float, balconies: int) -> str:
    shaft = f"M{x - 3.2} 0L{x - 2.2} {24 - height}h-.7L{x} {-height}l2.9 24h-.7L{x + 3.2} 0Z"
    levels = (36 - height + 21 * n for n in range(balconies))
    return shaft + "".join(f"M{x - 4.8} {y}h9.6v2.6l-2.4 3.4h-4.8l-2.4-3.4Z" for y in levels)


def _windows(xs: range, y: float, height: float) -> str:
    return "".join(f"M{x - 1.2} {y}v{-height}l1.2-1.6l1.2 1.6v{height}Z" for x in xs)


def mosque() -> str:
    wing = _dome(28, -54, 20) + _dome(50, -36, 14) + _dome(68, -22, 9) + _dome(88, -16, 7)
    wing += _dome(33, -72, 4) + _minaret(62, 168, 3) + _minaret(98, 132, 2)
    balconies = "".join(
        f"M{x - 4} {y}h8" for x, y in ((62, -133), (62, -112), (62, -91), (98, -97), (98, -76))
    )
    panes = _windows(range(-24, 25, 6), -68, 4) + _windows(range(-40, 41, 8), -42, 5)
    panes += _windows(range(-55, 56, 11), -20, 7)
    return (
        linear("floodlit", (0, -120, 0, 0), (0, "#18204a"), (0.55, "#1d2047"), (1, "#5a3c48"))
        + mirrored(fill(wing, "url(#floodlit)") + line(balconies, _LAMPLIGHT, 1.3))
        + fill(_dome(0, -76, 30), "url(#floodlit)")
        + line("M4-101A29 25 0 0 1 29-80", "#93a6dc", 1.2, 0.7)
        + line("M-32-64H32M-48-37H48", "#8a6a68", 0.7, 0.6)
        + fill(panes, _LAMPLIGHT, 0.9)
    )


def galata() -> str:
    tower = "M-11 0V-66l-3-3v-3h3v-11h-1.5L0-116l12.5 33h-1.5v11h3v3l-3 3V0Z"
    panes = _windows(range(-7, 8, 7), -56, 5) + _windows(range(-8, 9, 4), -74, 3)
    return fill(tower, "#1b214a") + fill(panes + _windows(range(0, 1), -36, 4), _LAMPLIGHT, 0.9)


def ferry() -> str:
    return (
        fill("M-30-6H32L27 0H-26Z", "#0b0f26")
        + fill("M-25-6V-11H-19V-16H15V-19H21V-11H26V-6Z", "#aab3d2")
        + fill("M-5-16l-1-9h6l1 9Z", "#d9a441")
        + _portholes(range(-22, 24, 4), -9.6)
        + _portholes(range(-16, 18, 4), -14.4)
        + line("M-22 3H20M-14 6.5H12M-7 10H5", _LAMPLIGHT, 1, 0.45)
    )


def _portholes(xs: range, y: float) -> str:
    return fill("".join(f"M{x} {y}h2.2v2.2h-2.2Z" for x in xs), "#ffe9a8")


def town(rng: random.Random) -> str:
    roofs, lights, ripples = "", "", ""
    for x in range(-190, 190, 10):
        height = rng.randint(7, 15) + max(0, x - 70) // 6
        roofs += f"M{x} 1V{-height}l5.5-3l5.5 3V1Z"
        if rng.random() < 0.7:
            lights += f"M{x + 4} {-rng.randint(4, height - 2)}h2v2.6h-2Z"
            for depth in range(4, rng.randint(10, 30), 4):
                ripples += f"M{x + rng.uniform(0, 4):.1f} {depth}h{rng.randint(3, 7)}v1h-4Z"
    return fill(roofs, _NEAR) + fill(lights, _LAMPLIGHT) + fill(ripples, _LAMPLIGHT, 0.35)


def view() -> str:
    rng = random.Random(1453)
    heights = (rng.uniform(100, 290) for _ in range(46))
    places = [(rng.uniform(-1, 1) * min(180, (y - 85) * 1.9), y) for y in heights]
    stars = "".join(star(4, rng.uniform(1, 2.8), 0.65, x, y) for x, y in places)
    moonpath = "".join(
        oval(88 + rng.uniform(-9, 9), _SHORE + depth, rng.uniform(5, 11) + depth / 4, 0.8)
        for depth in range(4, 72, 5)
    )
    hills = "M-190 0V-34Q-140-52-80-36T40-40T190-52V0Z" + _dome(-160, -50, 11)
    hills += _minaret(-178, 88, 1) + _dome(88, -52, 10) + _minaret(104, 92, 1)
    dusk = (0, "#0a1238"), (0.4, "#1b3273"), (0.66, "#47589c"), (0.8, "#a9798f")
    water = (0.815, "#27356e"), (1, "#0f1a45")
    return (
        linear("night", (0, 62, 0, 450), *dusk, *water)
        + radial(
            "halo", 88, 190, 72, (0, "#cdd8ff", 0.4), (0.4, "#aabcf5", 0.14), (1, "#aabcf5", 0)
        )
        + fill(OPENING, "url(#night)")
        + fill(stars, MOONLIGHT, 0.8)
        + dot(88, 190, 72, "url(#halo)")
        + at(88, 190, fill(CRESCENT, MOONLIGHT))
        + at(0, _SHORE, fill(hills, _FAR))
        + at(-46, _SHORE - 6, mosque())
        + at(146, _SHORE - 14, galata())
        + at(0, _SHORE, town(rng))
        + fill(moonpath, MOONLIGHT, 0.5)
        + at(-112, 412, ferry())
    )
