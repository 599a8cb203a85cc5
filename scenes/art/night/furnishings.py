"""The keepsakes that stand, hang or prowl about a coffeehouse. Each has its tile's colour."""

from scenes.art.motifs import (
    BRASS_LIGHT,
    COBALT,
    CORAL,
    CREAM,
    EMERALD,
    GOLD,
    INK,
    NAVY,
    TURQUOISE,
    rosette,
    seal,
)
from scenes.art.night.materials import (
    AMBER,
    BRASS,
    COPPER,
    OUTLINE,
    RED,
    SILVER,
    SKY,
    TEA,
    WHITE,
    WOOD,
    ball,
    dots,
    gleam,
    rod,
    solid,
    steam,
    tulip_glass,
)
from scenes.art.svg import at, dot, edged, fill, line, mirrored, oval, rounded


def _rooster() -> str:
    plumes = (
        ("M-12 8C-18-30-44-26-42-4", EMERALD),
        ("M-12 10C-24-14-44-8-38 12", COBALT),
        ("M-12 6C-10-34-30-42-38-26", TURQUOISE),
    )
    return (
        "".join(rod(path, colour, 6) for path, colour in plumes)
        + rod("M0 26V41H-6M10 26V41H17", GOLD, 2)
        + solid("M12-28C6-40 14-42 16-37C18-46 26-44 25-37C32-40 34-32 27-27Z", RED)
        + solid("M-18 0Q2 4 9-20C12-34 30-33 29-18C40 16 20 30 4 30C-10 30-20 18-18 0Z", CREAM)
        + solid("M-10 8Q8 2 19 8Q14 26-10 8Z", AMBER)
        + solid("M28-25L40-21L29-17Z", GOLD)
        + solid(oval(29, -11, 3.4, 6), RED)
        + dot(22, -23, 2, INK)
    )


def _house_cat() -> str:
    coat = "#f0a040"
    side = fill(oval(9, -15, 4.6, 4), "#c8ee70") + fill(oval(9, -15, 1.4, 3.6), INK)
    side += line("M9-5L30-8M9-3L29 1", CREAM, 1) + fill("M13-29L19-36L20-25Z", "#f29a9a")
    return (
        rod("M16 38C42 40 40 18 34 10", coat, 7)
        + solid("M-14-2C-26 16-26 34-18 42H18C26 34 26 16 14-2Z", coat)
        + fill("M-9 2Q0 44 9 2Z", CREAM)
        + mirrored(solid(oval(8, 39, 7, 4), CREAM) + line("M21 18l-7 3M22 27l-7 2", "#a85a18", 2.4))
        + solid("M-22-20L-22-43L-7-31H7L22-43L22-20C30 10-30 10-22-20Z", coat)
        + line("M0-30V-22M-5-30V-25M5-30V-25", "#a85a18", 2)
        + mirrored(side + line("M0-7Q2-1 6-4", OUTLINE, 1.2))
        + fill("M-3-10H3L0-6Z", "#c2455a")
    )


def _brazier() -> str:
    coals = (-20, -3, RED), (20, -3, RED), (-10, -7, AMBER), (11, -7, "#ff6a28"), (0, -3, "#ffc23a")
    return (
        fill("M-14-8C-22-22-8-26-10-36C0-30 0-36 2-46C18-32 22-20 14-8Z", "#ff7a24")
        + fill("M-6-8C-10-18 0-20 2-30C10-20 10-14 7-8Z", "#ffe07a")
        + "".join(solid(oval(x, y, 8), colour) for x, y, colour in coals)
        + mirrored(rod(oval(35, 13, 6), GOLD, 2))
        + solid("M-8 24Q-6 34-22 42H22Q6 34 8 24Z", COPPER)
        + solid("M-34 2C-30 34 30 34 34 2Z", COPPER)
        + rod("M-38 1H38", GOLD, 4)
        + dots(2, OUTLINE, (-18, 13), (-9, 16), (0, 17), (9, 16), (18, 13))
    )


def _copper_tray() -> str:
    return (
        rod("M0-32V20", GOLD, 1.6)
        + solid(oval(0, 31, 42, 11), COPPER)
        + line(oval(0, 30, 34, 7), "#7a3216", 1.2)
        + mirrored(at(12, 33, tulip_glass(TEA), 0.55) + rod("M0-32C22-28 34 0 38 30", GOLD, 2.2))
        + rod(oval(0, -38, 6), GOLD, 2.4)
    )


def _empty_cage() -> str:
    bars = "M-8 32V-6Q-8-26 0-32M8-2Q8-26 0-32M-17 32V-6Q-17-26 0-32M17-2Q17-26 0-32M-26-2H26"
    cage = line(bars, GOLD, 1.7) + rod("M-26 32V-6C-26-40 26-40 26-6V32", GOLD, 2.2)
    cage += rod(oval(0, -38, 5), GOLD, 2) + solid(rounded(-31, 31, 62, 10, 3), BRASS)
    door = line("M26 2L45 8V36L26 29M32 4V31M39 6V33", BRASS_LIGHT, 2)
    return at(-6, 0, cage + door) + at(4, 18, solid("M0-11Q8 0 0 10Q-7 0 0-11Z", SKY), 1, 40)


def _samovar() -> str:
    pot = rod("M8-33L18-39M-9-38Q-20-36-10-29", WHITE, 2.4) + solid(oval(0, -33, 12, 9), WHITE)
    return (
        pot
        + dots(2.6, RED, (0, -33), (0, -44))
        + mirrored(rod("M22-12C40-18 38 4 24 4", WOOD, 3.4))
        + solid("M-6 26Q-6 34-18 38V43H18V38Q6 34 6 26Z", BRASS)
        + solid("M-12-25H12L14-20C34-16 28 20 8 28H-8C-28 20-34-16-14-20Z", BRASS)
        + line("M-23-10Q0-4 23-10", "#6b4410", 1.6)
        + rod("M0 6V20M-6 6H6", "#e6ebf0", 3)
        + gleam("M-18-2Q-18 10-11 18", 3)
    )


def _gramophone() -> str:
    bell = solid(oval(0, 0, 15, 25), "#fbd77a") + fill(oval(2, 1, 6, 11), "#6b4410")
    return (
        solid(rounded(-28, 22, 56, 20, 3), WOOD)
        + rod("M-24 19H20", INK, 2.6)
        + rod("M28 32H38V25", "#cfd6dd", 2)
        + solid("M-8-41C2-22 30-22 28 2L24 20H18L20 2C18-8 0-4-26 4Z", BRASS)
        + at(-17, -18, bell, 1, 22)
        + fill(seal(5, 0, 32), GOLD)
    )


def _lantern() -> str:
    return (
        dot(0, 6, 40, "#ffd76a", 0.16)
        + rod(oval(0, -38, 6), GOLD, 2)
        + solid("M-18-14L-24 8L-15 32H15L24 8L18-14Z", "#ffd25e")
        + mirrored(solid("M18-14L24 8L15 32H8L12 8L9-14Z", "#f0832a"))
        + solid("M0-6C9 6 7 18 0 18C-7 18-9 6 0-6Z", WHITE)
        + solid("M-23-13Q-18-26 0-34Q18-26 23-13Z", BRASS)
        + solid("M-17 31H17L22 41H-22Z", BRASS)
        + dots(1.6, OUTLINE, (-9, -19), (0, -19), (9, -19), (0, -26))
    )


def _seagull() -> str:
    far = solid("M4 2Q10-24 38-38Q34-12 18 6Z", "#aab6c4") + fill("M28-32L38-38L35-25Z", INK)
    near = solid("M8 10C4-14-14-32-42-34C-34-14-22 6-8 16Z", "#dfe6ee")
    body = solid("M-40 22L-22 16Q4 6 18 2C26-6 36 0 34 8C24 30-8 32-34 30Z", WHITE)
    beak = solid("M33 3L46 9L33 10Z", "#f6bd2b") + dot(27, 4, 1.8, INK)
    return far + body + near + fill("M-42-34L-28-31L-36-21Z", INK) + beak


def _ferry() -> str:
    lights = "".join(f"M{x} 3h5v6h-5Z" for x in range(-28, 28, 8))
    lights += "".join(f"M{x} -10h5v5h-5Z" for x in range(-18, 18, 8))
    return (
        fill(oval(-12, -37, 7, 5) + oval(-25, -39, 6, 4), WHITE, 0.8)
        + solid("M-7-14L-9-32H5L7-14Z", "#f2b21e")
        + fill("M-9-32H5L5.6-27H-8.4Z", INK)
        + solid("M-33 15V-1H-23V-14H23V-1H33V15Z", WHITE)
        + fill(lights, COBALT)
        + solid("M-44 13H45L35 31H-36Z", CREAM)
        + line("M-40 20H40", EMERALD, 3.4)
        + rod("M-40 33q7-6 13 0t13 0t13 0t13 0t13 0t13 0", SKY, 4)
    )


def _tea_glasses() -> str:
    glass = solid(oval(0, 0, 19, 5.5), CREAM) + tulip_glass(TEA)
    return mirrored(at(26, 22, glass, 0.86)) + at(0, 37, glass) + steam(0, -23)


def _hookah() -> str:
    return (
        rod("M-6-4C30-18 46 10 34 28C26 40 14 30 26 12", RED, 4)
        + rod("M26 12L34-14", GOLD, 2.4)
        + solid("M-16 4C-14 14-32 18-30 32Q-28 43-11 43Q6 43 8 32C10 18-8 14-6 4Z", TURQUOISE)
        + line("M-28 28Q-11 34 6 28", CREAM, 2.4)
        + rod("M-11 4V-28", GOLD, 4)
        + ball(-11, -10, 6, GOLD)
        + rod("M-26-25H4", "#e6ebf0", 2.6)
        + solid("M-15-27L-19-38H-3L-7-27Z", COPPER)
        + ball(-11, -40, 3.6, "#ff6a28")
        + line("M36-20q-7-6 0-11t-3-11", WHITE, 2.4, 0.6)
    )


def _drum() -> str:
    drum = (
        solid("M-34-14V22C-30 42 30 42 34 22V-14Z", RED)
        + line("M-33-8L-25 30L-16-1L-8 35L0 1L8 35L16-1L25 30L33-8", CREAM, 1.8)
        + rod("M-34 22C-30 42 30 42 34 22", GOLD, 3)
        + solid(oval(0, -14, 35, 14), GOLD)
        + fill(oval(0, -14.5, 30, 10.5), "#f7efdc")
    )
    return (
        drum
        + rod("M38-40L8-20", WOOD, 3.4)
        + ball(6, -19, 6, WOOD)
        + rod("M-38-40L-12-17", CREAM, 1.4)
    )


def _shadow_puppet() -> str:
    skin = "#e8a860"
    return (
        line("M-4 8L-44 22M30-4L44 30", "#6e3a18", 2)
        + solid("M-14 20L-18 36H-8L-1 26L6 36H16L12 20Z", COBALT)
        + rod("M-16 41H-7M9 41H21", RED, 3.4)
        + solid("M-10-8C-22 2-18 14-17 24H15Q18 4 8-8Z", RED)
        + rod("M-16 15H14", GOLD, 3.4)
        + rod("M2-1L18 7L28-3", EMERALD, 5)
        + ball(30, -5, 4, skin)
        + solid("M-11-28H11L18-19L12-17V-8H-9Z", skin)
        + fill("M-11-22Q-2-12 13-15C18 2-12 2-11-22Z", INK)
        + solid("M-13-27C-30-34-26-48-10-45Q12-46 13-27Z", RED)
        + rod("M-12-29H12", EMERALD, 3)
        + edged(oval(5, -22, 3.4, 2.4), WHITE, INK, 0.8)
        + dot(5.6, -22, 1.7, INK)
    )


def _fishing_rod() -> str:
    fish = solid("M0-18C14-8 10 10 2 16L9 27L0 23L-9 27L-2 16C-10 10-14-8 0-18Z", "#cfe6f2")
    fish += line("M4-8Q7 4 1 14", COBALT, 2.6) + dot(-2, -9, 1.8, INK)
    return (
        line("M-26 20Q-6-28 26-38V-8", CREAM, 1.2)
        + rod("M-36 40Q-22-34 26-39", "#e8c878", 2.4)
        + rod("M-36 40L-32 22", RED, 5)
        + ball(-24, 22, 7, SILVER)
        + at(26, 10, fish, 1.1)
        + dots(2, SKY, (8, 22), (4, 12), (40, -8))
    )


def _scales() -> str:
    pan = line("M-13 26L0 0L13 26", CREAM, 1.3) + solid("M-15 26Q0 42 15 26Z", BRASS)
    return (
        solid("M-3-30H3V30Q6 36 18 38V43H-18V38Q-6 36-3 30Z", BRASS)
        + at(-29, -19, ball(0, 21, 6, CORAL) + pan)
        + at(29, -31, pan)
        + rod("M-29-19L29-31", GOLD, 3.4)
        + ball(0, -25, 5, TURQUOISE)
        + solid("M-4-31L0-44L4-31Z", BRASS)
    )


def _backgammon() -> str:
    points = "".join(
        fill(f"M{x} {-29 * way}h10l-5 {25 * way}Z", CREAM if (index + (way > 0)) % 2 else RED)
        for index, x in enumerate((6, 16, 26))
        for way in (1, -1)
    )
    half = solid(rounded(0, -35, 42, 70, 3), WOOD) + solid("M5-30H37V30H5Z", "#40200e") + points
    light = "".join(ball(x, y, 4.8, WHITE) for x, y in ((-31, 24), (-31, 15), (11, -24)))
    dark = "".join(ball(x, y, 4.8, TURQUOISE) for x, y in ((31, 24), (-21, -24), (31, 15)))
    return at(0, 0, mirrored(half) + light + dark + rod("M0-20V-14M0 14V20", GOLD, 2.4), 1, -6)


def _saz() -> str:
    saz = (
        rod("M-8-50H8M-8-44H8", CREAM, 2)
        + solid("M-3.4-56H3.4V6H-3.4Z", "#6e3a18")
        + line("".join(f"M-3 {y}h6" for y in range(-36, 0, 6)), GOLD, 1)
        + solid("M0-4C10 8 22 20 21 34C20 56-20 56-21 34C-22 20-10 8 0-4Z", "#eec27c")
        + at(0, 24, dot(0, 0, 8, "#54301f") + rosette(7, GOLD, RED))
        + line("M-1.4-40V42M1.4-40V42", WHITE, 0.7)
        + line("M-7 41H7", OUTLINE, 3)
    )
    return at(0, 0, saz, 1, 40) + rod("M22-24Q32-18 32-8", RED, 1.4) + solid("M32-9L37 4H27Z", RED)


def _shoeshine_box() -> str:
    jars = "".join(
        solid(f"M{x - 4.4} {y + 14}V{y}Q{x} {y - 11} {x + 4.4} {y}V{y + 14}Z", BRASS_LIGHT)
        for x, y in ((21, -2), (30, 4), (39, 10))
    )
    shoe = solid("M-17-21V-38H-4Q0-31 14-29Q21-27 20-21Z", "#6a2a14") + gleam("M4-28L14-26")
    return (
        mirrored(jars + solid("M14 8L44 22V38H14Z", BRASS) + dots(2.6, RED, (24, 27), (35, 30)))
        + rod("M0-18V0M-16-19H18", GOLD, 3)
        + solid(rounded(-16, -4, 32, 44, 3), BRASS)
        + solid(oval(0, 18, 10, 14), NAVY)
        + at(0, 18, rosette(8.5, CREAM, RED))
        + shoe
    )


FURNISHINGS = {
    "rooster": ("#c9662c", _rooster),
    "house_cat": ("#2a4a7c", _house_cat),
    "brazier": ("#33202c", _brazier),
    "copper_tray": ("#1d5c58", _copper_tray),
    "empty_cage": ("#35507a", _empty_cage),
    "samovar": ("#8a2428", _samovar),
    "gramophone": ("#23563c", _gramophone),
    "lantern": ("#1c2258", _lantern),
    "seagull": ("#3b8fd0", _seagull),
    "ferry": ("#2a6cab", _ferry),
    "tea_glasses": ("#3f6a3a", _tea_glasses),
    "hookah": ("#4a2a5e", _hookah),
    "drum": ("#1f6a78", _drum),
    "shadow_puppet": ("#f3dfa8", _shadow_puppet),
    "fishing_rod": ("#1a5f80", _fishing_rod),
    "scales": ("#4b3a6e", _scales),
    "backgammon": ("#2f6a52", _backgammon),
    "saz": ("#7a2a3a", _saz),
    "shoeshine_box": ("#2b3f66", _shoeshine_box),
}
