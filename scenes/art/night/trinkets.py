"""The keepsakes that fit in a pocket, or are eaten, or grow. Each has its tile's colour."""

from scenes.art.motifs import (
    BRASS_DARK,
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    INK,
    NAVY,
    TURQUOISE,
    petal,
    rosette,
    seal,
    star,
    tulip,
)
from scenes.art.night.materials import (
    AMBER,
    BRASS,
    COPPER,
    LEAF,
    OUTLINE,
    RED,
    SILVER,
    SKY,
    WHITE,
    WOOD,
    ball,
    dots,
    gleam,
    ring_of,
    rod,
    saucer,
    solid,
)
from scenes.art.svg import around, at, dot, edged, fill, line, mirrored, oval, polar, rounded


def _prayer_beads() -> str:
    beads = "".join(ball(x * 1.05, y * 0.9 - 13, 6.2, AMBER) for x, y in ring_of(14, 26))
    tassel = solid("M-3 28H3L10 44H-10Z", RED) + line("M-2 33L-4 43M2 33L4 43", OUTLINE, 0.9)
    return beads + solid("M0 14C6 18 4 24 2 29H-2C-4 24-6 18 0 14Z", BRASS) + tassel


def _cube() -> str:
    faces = ("M0-17L17-9L0-1L-17-9Z", WHITE), ("M-17-9L0-1V19L-17 11Z", "#ece4d2")
    grains = dots(0.8, "#a99d84", (-11, 1), (-6, 8), (-12, 8), (7, 4), (12, 6), (6, 12))
    return (
        "".join(solid(*face) for face in faces) + solid("M17-9L0-1V19L17 11Z", "#cfc4ab") + grains
    )


def _carnation() -> str:
    frill = "M0 6L-10-24L-7-31L-4-26L0-34L4-26L7-31L10-24Z"
    fan = [(-62, "#a81f27"), (62, "#a81f27"), (-32, RED), (32, RED), (0, "#f2574a")]
    leaves = mirrored(solid("M0 36Q20 34 28 16Q10 18 0 36Z", LEAF))
    head = "".join(at(0, -4, solid(frill, colour), 1.08, turn) for turn, colour in fan)
    return (
        rod("M0 8V42", LEAF, 3) + leaves + head + solid("M-9-4L0 0L9-4Q8 14 0 15Q-8 14-9-4Z", LEAF)
    )


def _tile() -> str:
    flowers = around(4, at(0, -23, tulip(CORAL, CREAM), 1.05))
    return (
        solid("M0-45L45 0L0 45L-45 0Z", CREAM)
        + line("M0-39L39 0L0 39L-39 0Z", COBALT, 3.4)
        + around(4, fill(petal(9, 25, 4), TURQUOISE), 45)
        + flowers
        + rosette(12, COBALT, GOLD)
    )


def _clover() -> str:
    leaf = solid("M0 0C-26-16-16-40 0-28C16-40 26-16 0 0Z", "#58c066") + line(
        "M0-5V-22", "#c8f2b8", 1.6
    )
    return rod("M0 0Q2 28 14 42", LEAF, 3.4) + at(0, -6, around(4, leaf, 45), 1.15)


def _fez() -> str:
    return (
        solid("M-22-22L-32 26Q0 40 32 26L22-22Z", "#c42a2c")
        + fill("M10-18L15 32Q25 30 31 25.5L21.5-21Z", "#7d1118", 0.5)
        + solid(oval(0, -22, 22, 7), "#e8544a")
        + line("M0-23Q30-32 33-4", INK, 2.6)
        + ball(33, -3, 3.4, GOLD)
        + solid("M30 0H36L42 24H27Z", INK)
        + gleam("M-17-9L-23 21", 3)
    )


def _ferry_token() -> str:
    anchor = "M0-13V20M-9-6H9M-17 7Q-13 20 0 20Q13 20 17 7M-19 12L-17 6L-11 9M19 12L17 6L11 9"
    return (
        solid(oval(2, 3, 38), BRASS_DARK)
        + solid(oval(0, 0, 38), BRASS)
        + dots(1.4, "#6b4410", *ring_of(28, 33))
        + line(oval(0, 0, 28.5), "#6b4410", 1.4)
        + line(anchor + oval(0, -17.5, 4), "#54330a", 3.4)
    )


def _evil_eye() -> str:
    rings = (34, "#1743c9"), (22, WHITE), (15, SKY), (7.5, INK)
    return (
        rod("M0-28L-7-44M0-28L7-44", GOLD, 2)
        + solid(oval(0, 6, 34.5), NAVY)
        + "".join(dot(0, 6, *ring) for ring in rings)
        + gleam("M-27-3Q-22-17-9-21", 3.4)
        + dot(-3, 3, 2, WHITE)
    )


def _pocket_watch() -> str:
    face = solid(oval(0, 0, 32), BRASS) + solid(oval(0, 0, 25.5), CREAM)
    face += around(12, line("M0-22V-18.5", INK, 1.7)) + line("M-9-8L0 0L11-14", INK, 2.6)
    chain = "".join(
        line(oval(x, y, 3), GOLD, 1.8)
        for x, y in ((11, -39), (17, -39), (23, -36), (29, -32), (34, -27), (37, -21), (39, -15))
    )
    bow = rod(oval(0, -36, 7), GOLD, 2.4) + solid(rounded(-5, -33, 10, 10, 2), BRASS)
    return chain + bow + at(0, 8, face + dot(0, 0, 2.8, RED))


def _mirror() -> str:
    frame = dots(5.4, OUTLINE, *ring_of(14, 25)) + dots(4.2, "#dde4ec", *ring_of(14, 25))
    frame += solid(oval(0, 0, 25), SILVER) + solid(oval(0, 0, 19), "#a9e2f2")
    handle = solid("M-4 10C-3 22-9 36 0 47C9 36 3 22 4 10Z", SILVER) + dot(0, 34, 2.4, CORAL)
    return at(0, 0, handle + at(0, -15, frame + line("M-11 3L3-11M-5 10L11-6", WHITE, 3)), 1, 24)


def _cologne() -> str:
    lemon = at(0, 15, solid("M-12 0Q-9-8 0-8Q9-8 12 0Q9 8 0 8Q-9 8-12 0Z", "#ffdf2e"), 1, -20)
    return (
        solid("M-7-28V-18Q-24-14-24-2V34Q-24 41-17 41H17Q24 41 24 34V-2Q24-14 7-18V-28Z", "#e6ee86")
        + solid(rounded(-10, -42, 20, 15, 3), BRASS)
        + solid(rounded(-17, -1, 34, 32, 5), WHITE)
        + lemon
        + fill("M3 7Q6-1 14 2Q11 8 3 7Z", LEAF)
        + gleam("M-19-5Q-16-11-8-13")
        + dots(2.2, "#f4f9c0", (19, -36), (27, -41), (28, -30), (36, -35))
    )


def _simit() -> str:
    twists = around(11, line("M-5-17Q6-24 3-37", "#7c3a10", 1.6))
    seeds = "".join(
        at(
            *polar(20.5 + turn * 7 % 15, turn * 6),
            fill(oval(0, 0, 1.9, 0.9), "#fff0c4"),
            1,
            turn * 47,
        )
        for turn in range(60)
    )
    return rod(oval(0, 0, 27), "#b9651f", 21) + line(oval(0, -1, 27), "#dc8c38", 9) + twists + seeds


def _die(*pips: tuple[float, float]) -> str:
    body = solid(rounded(-19, -16, 40, 40, 8), "#bfb398") + solid(
        rounded(-20, -20, 40, 40, 8), CREAM
    )
    return body + dots(3.7, INK if len(pips) > 5 else RED, *pips)


def _dice() -> str:
    six = _die(*((x, y) for x in (-9, 9) for y in (-11, 0, 11)))
    five = _die((0, 0), (-10, -10), (10, -10), (-10, 10), (10, 10))
    return at(-16, -15, six, 1, -16) + at(16, 15, five, 1, 14)


def _tulip() -> str:
    leaves = mirrored(solid("M0 43C-18 38-30 22-29 2C-22 20-8 22 0 43Z", LEAF))
    sides = mirrored(solid("M0 8C-20 8-22-10-18-22Q-17-32-24-38C-6-34 2-14 0 8Z", "#f2b21e"))
    heart = solid("M0 8C-18-4-10-28 0-45C10-28 18-4 0 8Z", "#ffd84d")
    return rod("M0 6V42", LEAF, 3.4) + leaves + sides + heart + fill(petal(-6, 26, 4), RED)


def _horseshoe() -> str:
    half = "M0 39C-38 38-44-4-24-32L-30-36L-27-41L-9-35L-11-28C-26-4-22 22 0 22"
    nails = dots(2.3, OUTLINE, (-22, -19), (-26, -4), (-24, 12), (-14, 26))
    return (
        mirrored(fill(half, "#c3ccd6") + line(half, OUTLINE, 1.6) + nails)
        + gleam("M-31-12Q-35 6-28 20")
        + fill(star(4, 11, 3, 0, -4), GOLD)
    )


def _needle() -> str:
    turns = "".join(f"M-27 {y}l32 3" for y in range(-12, 24, 5))
    spool = solid(rounded(-28, -18, 34, 46, 2), RED) + line(turns, "#8f1a1c", 1.2)
    spool += solid(rounded(-35, -26, 48, 9, 4), WOOD) + solid(rounded(-35, 27, 48, 9, 4), WOOD)
    needle = solid("M0 44L-3.4-30Q0-46 3.4-30Z", "#eef2f6") + line("M0-33V-26", OUTLINE, 1.8)
    return (
        spool
        + at(26, 0, needle, 1, 12)
        + line("M6 4C24 2 10-34 32-29C46-24 36-8 42 0", "#ff6a5c", 2)
    )


def _bridge() -> str:
    card = (
        solid("M-43-31H43V31H-43Z", CREAM)
        + fill("M-38-26H38V8H-38Z", "#f7b878")
        + dot(8, -8, 8, "#fff1c2")
        + fill("M-30 8V-12L-32-13L-26-25L-20-13L-22-12V8ZM-14 8V0A9 9 0 0 1 4 0V8Z", "#7a4a66")
        + fill("M-38 8H38V26H-38Z", "#2a7fb8")
        + fill("M-38 4H38V20H33Q24 6 15 20H9Q0 6-9 20H-15Q-24 6-33 20H-38Z", NAVY)
        + edged("M21-23H35V-7H21Z", RED, WHITE, 1.6)
        + fill(star(5, 4.4, 1.8, 28, -15), WHITE)
    )
    return at(0, 0, card, 0.98, -9)


def _spectacles() -> str:
    lens = fill(oval(22, 6, 17), "#d8f3fb", 0.8) + rod(oval(22, 6, 17), GOLD, 3)
    arm = rod("M39 2L30-26Q26-32 20-26", GOLD, 2)
    return at(
        0,
        2,
        mirrored(arm + lens)
        + rod("M-6 1Q0-6 6 1", GOLD, 2.6)
        + line("M-31 6L-22-3M13 6L22-3", WHITE, 3),
        1,
        -8,
    )


def _slippers() -> str:
    sole = solid("M0-42C20-26 16 0 12 14C16 44-16 44-12 14C-16 0-20-26 0-42Z", "#e8c48c")
    vamp = solid("M0-43C16-30 17-12 14.5 4Q0-6-14.5 4C-17-12-16-30 0-43Z", RED)
    slipper = sole + vamp + line("M-13-1Q0-10 13-1", GOLD, 2.4) + fill(seal(5, 0, -15), GOLD)
    return mirrored(at(18, 2, slipper + ball(0, -34, 5.4, CREAM), 1, 7))


def _baklava() -> str:
    layers = line("M-33 4L-4 18L35 0M-33 15L-4 29L35 11", "#a8621a", 1.1)
    piece = solid("M-34-2V18L-4 33L36 14V-6Z", "#eeb650") + line(
        "M-32 10L-4 23.5L34 5.5", "#5c9a2c", 4.4
    )
    nuts = dots(2.3, "#6cb232", (0, -8), (5, -5), (-4, -3), (2, -1), (8, -9), (-7, -7), (3, -12))
    top = solid("M-34-2Q-20-20 6-24Q26-18 36-6L-4 12Z", "#e0912c") + gleam("M-23-5Q-12-16 4-19")
    return saucer(25, 45, COBALT) + at(0, -6, piece + layers + top + nuts)


def _ney() -> str:
    joints = line("".join(f"M-5 {y}h10" for y in range(-32, 50, 13)), BRASS_DARK, 1.8)
    reed = solid(rounded(-5, -46, 10, 100, 2), "#e8c878") + joints
    reed += dots(2, OUTLINE, (0, 0), (0, 13), (0, 26), (0, 39)) + solid(
        "M-5-44L-11-52Q0-58 11-52L5-44Z", INK
    )
    breath = line("M-36-14Q-34-32-16-36M-27-12Q-25-24-14-27M36 14Q34 32 16 36", CREAM, 2, 0.7)
    return breath + at(0, 0, reed, 1, 42)


def _money_box() -> str:
    return (
        at(0, -31, solid(oval(0, 0, 11), BRASS) + fill(seal(6), BRASS_DARK))
        + solid("M-30-14V32Q0 46 30 32V-14Z", SILVER)
        + fill("M-29.2-2Q0 10 29.2-2V23Q0 36-29.2 23Z", RED)
        + solid(oval(0, -14, 30, 9), "#e6ebf0")
        + line("M-12-14H12", OUTLINE, 4)
        + dot(0, 13, 4.4, GOLD)
        + fill("M-2 14H2L4 25H-4Z", GOLD)
    )


def _coffee_mill() -> str:
    chasing = line("M-14 0l7 9l7-9l7 9l7-9M-14 20l7 9l7-9l7 9l7-9", "#6b4410", 1.4)
    bean = solid(oval(0, 0, 5, 7.5), "#6a3416") + line("M0-6Q2 0 0 6", "#e0b080", 1.2)
    return (
        rod("M0-26V-38H20L28-33", "#cfd6dd", 2.6)
        + ball(30, -37, 5.5, WOOD)
        + solid("M-15-14Q-14-30 0-30Q14-30 15-14V42H-15Z", BRASS)
        + rod("M-15-12H15M-15 14H15M-15 40H15", GOLD, 2.4)
        + chasing
        + at(-29, 32, bean, 1, -30)
        + at(29, 33, bean, 1, 50)
    )


def _oil_lamp() -> str:
    body = "M-44-8Q-30-6-20 2Q0-6 24 2C26 18 12 24 2 24C-20 24-30 12-44-8Z"
    return (
        line("M-40-14C-48-28-26-26-26-34C-26-44-4-44 2-36", "#cdeeff", 4.4, 0.8)
        + rod("M22 4C44-14 48 20 20 16", GOLD, 3.4)
        + solid("M-4 22Q-3 31-14 36H18Q7 31 8 22Z", BRASS)
        + solid(body, BRASS)
        + solid("M-11-1Q2-22 15-1Z", COPPER)
        + ball(2, -15, 4, GOLD)
        + dots(2.2, TURQUOISE, (-8, 11), (2, 13), (12, 11))
        + fill(star(4, 8, 2, 22, -30) + star(4, 5, 1.4, 34, -20), WHITE)
    )


TRINKETS = {
    "prayer_beads": ("#17605a", _prayer_beads),
    "sugar_cubes": (
        "#a83a32",
        lambda: saucer(22, 44) + at(-16, 2, _cube()) + at(16, 6, _cube(), 1, 8),
    ),
    "carnation": ("#e3cf9e", _carnation),
    "tile": ("#1b7f86", _tile),
    "coffee_mill": ("#54301f", _coffee_mill),
    "clover": ("#22355e", _clover),
    "fez": ("#d9b268", _fez),
    "ferry_token": ("#1d5a92", _ferry_token),
    "money_box": ("#2c6e46", _money_box),
    "evil_eye": ("#e8dcc0", _evil_eye),
    "pocket_watch": ("#5b2a52", _pocket_watch),
    "mirror": ("#8c3560", _mirror),
    "cologne": ("#2b8a78", _cologne),
    "simit": ("#25568c", _simit),
    "dice": ("#1f6b45", _dice),
    "tulip": ("#263f8c", _tulip),
    "horseshoe": ("#7d3b22", _horseshoe),
    "needle": ("#3a5f7d", _needle),
    "bridge": ("#6d2c36", _bridge),
    "spectacles": ("#40406e", _spectacles),
    "slippers": ("#1c6470", _slippers),
    "baklava": ("#6b2748", _baklava),
    "ney": ("#275448", _ney),
    "oil_lamp": ("#3d2a78", _oil_lamp),
}
