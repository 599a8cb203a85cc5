"""The eighteen regulars, each with the tools of their trade."""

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
    petal,
    rosette,
    star,
)
from scenes.art.portraits import busts, people
from scenes.art.portraits.busts import PLUM, TWEED, Portrait
from scenes.art.svg import at, dot, edged, fill, line, mirrored, oval, rounded, stretched

_LINEN, _STEEL, _RED, _GRIZZLED = "#ffffff", "#cfd6dd", "#c22b33", "#77747c"
_SHINE = line("M-5-9.2Q-2.5-11 .5-10.8", _LINEN, 1, 0.55)
_LAPELS = mirrored(edged("M0 21L4.6 11.8L8.4 14L5.6 16L6.4 17.6Z", _LINEN, "#9fb0bb", 0.4))


def _tie(colour: str) -> str:
    return busts.SHIRT + fill("M-1.5 16H1.5L1 18L2 21.6H-2L-1 18Z", colour)


def _riza() -> Portrait:
    glass = (
        fill(oval(0, 6, 5, 1.4), CREAM)
        + edged(
            "M-3-6C-3-2-1.6-1.5-1.8 0C-3.6 3-3 5.6 0 5.6C3 5.6 3.6 3 1.8 0C1.6-1.5 3-2 3-6Z",
            "#c8401a",
            CREAM,
            0.6,
        )
        + line("M-.6-8Q1-9.6-.2-11.4", CREAM, 0.6, 0.8)
    )
    towel = fill("M-13 14.6L-6.5 12.6L-5 21L-10.5 20Z", CREAM) + line(
        "M-11 17.4L-5.8 17.6", _RED, 1
    )
    return busts.man(
        people.WARM,
        people.GREY,
        _RED,
        _SHINE,
        people.bushy_moustache(_GRIZZLED),
        towel,
        at(14.4, 6.5, glass, 0.95),
    )


def _nermin() -> Portrait:
    pins = (
        line("M-7-19.5L5-13M7-19L-4-13", _STEEL, 0.7)
        + dot(-7, -19.5, 1.1, CORAL)
        + dot(7, -19, 1.1, GOLD)
    )
    frames = mirrored(line("M0-1.2H1.4Q1.6 2.8 5 2.6Q8.4 2.2 9.4-3.4Q4-3.4 1.4-1.2", _RED, 0.8))
    tape = mirrored(
        line("M5.2 12.6Q7 16 6 20.6", "#f7d53d", 2.4)
        + line("M5.6 15h1M5.8 17h1M5.6 19h1", INK, 0.4)
    )
    reel = fill("M-2.4-3.4h4.8v6.8h-4.8Z", CORAL) + line("M-3-3.8H3M-3 3.8H3", CREAM, 1.3)
    behind = pins + fill(oval(0, -15, 5.4, 4.2), people.CHESTNUT)
    return busts.woman(
        people.FAIR,
        people.CHESTNUT,
        PLUM,
        behind,
        people.parted_hair(people.CHESTNUT),
        frames,
        at(15, 7, reel, 1, 15),
        collar=tape,
    )


def _hasan() -> Portrait:
    checks = line(
        "M-7-14V-9M-2.5-16V-10M2.5-16V-10M7-14V-9M-10.5-11.6Q0-15 10.5-11.6", "#cdbb8e", 0.5
    )
    stubble = fill("M-9.4 2Q0 9 9.4 2C8.5 9 5 12.2 0 12.2C-5 12.2-8.5 9-9.4 2Z", INK, 0.16)
    drooping = mirrored(fill("M0 4.8Q6.4 3.6 6.6 11L4.8 11Q4.6 6.8 0 6.8Z", people.BLACK_HAIR))
    grains = "".join(
        mirrored(at(0, -y, fill(petal(0, 4, 1), "#f6d35c"), 1, 32)) for y in (5, 7.5, 10, 12.5)
    )
    wheat = at(12, 14, line("M0 0V-16", "#f6d35c", 0.7) + grains, 1, 14)
    return busts.man(
        people.OLIVE,
        people.BLACK_HAIR,
        TWEED,
        stubble,
        busts.flat_cap("#4b5340"),
        checks,
        drooping,
        wheat,
    )


def _zehra() -> Portrait:
    cap = edged("M-8.6-9L-10.4-16.4Q0-21 10.4-16.4L8.6-9Q0-12.4-8.6-9Z", _LINEN, "#b9c4cc", 0.4)
    crescent = dot(0, -14.6, 2.5, _RED) + dot(1, -14.6, 2, _LINEN)
    tube = line("M-5.4 12.6Q-9 19-3 19.6M5.4 12.6Q8 15 6.6 17.6", INK, 0.9) + edged(
        oval(6.2, 18.4, 1.8), _STEEL, INK, 0.5
    )
    return busts.woman(
        people.BROWN,
        people.GREY,
        "#a9d8ea",
        busts.curls(people.GREY, 9.6, 3.6, 112),
        people.parted_hair(people.GREY),
        cap,
        crescent,
        collar=busts.SHIRT + tube,
    )


def _cemil() -> Portrait:
    monocle = line(oval(4.6, -0.3, 3.6) + "M7.6 1.8Q13 9 8.5 15", GOLD, 0.8)
    bow = busts.SHIRT + mirrored(fill("M0 16.6L4.4 14.4V18.8Z", _RED)) + dot(0, 16.6, 1, _RED)
    tuft = fill("M-1.8 10.4H1.8L0 15Z", people.BLACK_HAIR)
    fez = at(0.6, -0.4, stretched(1, 0.9, people.fez("#9c1c2c")), 1, -9)
    whiskers = at(0, -1.2, people.moustache(people.BLACK_HAIR), 1.2)
    return busts.man(
        people.FAIR,
        people.BLACK_HAIR,
        "#e6dcc0",
        fez,
        whiskers,
        tuft,
        monocle,
        at(-10.5, 16, rosette(3, _RED, GOLD)),
        collar=bow,
    )


def _sukran() -> Portrait:
    scarf = fill("M-10.8-2C-14-20 14-20 10.8-2Q0-12-10.8-2Z", "#8e3fb0") + line(
        "M-10-7Q0-17 10-7", CORAL, 1.2
    )
    coins = mirrored(
        "".join(dot(x, y, 1.1, GOLD) for x, y in ((0, -6.9), (3.1, -6.5), (6.1, -5.4), (8.8, -3.6)))
    )
    hoops = mirrored(line(oval(10.8, 6.4, 2.6), GOLD, 0.8))
    cup = (
        fill(oval(0, 3.6, 5, 1.2), CREAM)
        + fill("M-3.6-2H3.6Q3.4 3.4 0 3.4Q-3.4 3.4-3.6-2Z", _LINEN)
        + fill(oval(0, -2, 3.4, 0.9), people.CHESTNUT)
        + dot(0, 1, 1.1, COBALT)
    )
    sparks = fill(star(4, 2.6, 0.7, -16, -7) + star(4, 2, 0.6, 16.5, -4), GOLD)
    return busts.woman(
        people.OLIVE,
        people.BLACK_HAIR,
        CORAL,
        sparks + people.long_hair(people.BLACK_HAIR, 16),
        scarf,
        coins,
        hoops,
        at(-9, 12.6, cup),
    )


def _nuri() -> Portrait:
    buoy = line(oval(0, 0, 17), CREAM, 4.4) + mirrored(
        line("M15.4-7.2L12.6-11.4M16.6 3.6L14.6 8.6", CORAL, 4.4)
    )
    cap = (
        fill("M-10-8C-18-14-6-18 0-18C6-18 18-14 10-8Z", NAVY)
        + fill("M-10.4-5V-9.4Q0-12 10.4-9.4V-5Q0-6.6-10.4-5Z", INK)
        + line(
            "M-9.6-8.6Q0-10.8 9.6-8.6M0-16.4V-11.8M-2.4-13.6Q0-10.2 2.4-13.6M-1.2-15.2H1.2",
            GOLD,
            0.8,
        )
    )
    stripes = line("M-13 16.4H-4M4 16.4H13M-9.5 19.2H9.5", NAVY, 1.3)
    return busts.man(
        people.WARM,
        people.AUBURN,
        CREAM,
        people.beard("#b8703c", 15),
        people.bushy_moustache("#8f4f26"),
        cap,
        behind=buoy,
        collar=stripes,
    )


def _gul() -> Portrait:
    braids = mirrored(
        fill(
            "".join(oval(x, y, 2.5) for x, y in ((10.6, 5), (11, 8.6), (10.6, 12), (10, 15.2))),
            people.BLACK_HAIR,
        )
        + dot(9.6, 18, 1.3, _RED)
    )
    blooms = ((-10, -7, GOLD), (10, -7, GOLD), (-6, -12, CREAM), (6, -12, CREAM), (0, -14, _RED))
    wreath = line("M-11-5Q0-22 11-5", EMERALD, 3) + "".join(
        at(x, y, dot(0, 0, 2.8, colour) + rosette(4.2, colour, "#8a4a1c", 6))
        for x, y, colour in blooms
    )
    return busts.woman(
        people.OLIVE,
        people.BLACK_HAIR,
        EMERALD,
        "",
        people.parted_hair(people.BLACK_HAIR),
        braids,
        wreath,
    )


def _orhan() -> Portrait:
    hat = (
        fill("M-9-8L-7.6-17Q-4-19.4 0-17.4Q4-19.4 7.6-17L9-8Z", "#4a4650")
        + fill("M-9-8L-8.5-11.6H8.5L9-8Z", INK)
        + fill("M-16-7Q0-11.6 16-7Q0-4.2-16-7Z", "#5b5763")
    )
    scarf = line("M-6 13Q0 18 6 13", _RED, 3.6) + line("M-4 15L-5.4 19.6", "#9c1c2c", 3.2)
    quill = at(11.5, 15, fill(petal(3, 18, 2.6), CREAM) + line("M0 0V-14", TWEED, 0.5), 1, 19)
    thin = mirrored(line("M.8 5.6L4 6.1", people.CHESTNUT, 0.9))
    return busts.man(
        people.FAIR, people.CHESTNUT, "#3a3946", at(0, 0, hat, 1, -6), thin, quill, collar=scarf
    )


def _suna() -> Portrait:
    chalk = line("M-19-3h4M-17-5v4M15-5h4M15-3h4M15.4 4l3 3M18.4 4l-3 3M-18 5h3", CREAM, 0.7)
    halves = mirrored(
        line("M0 1.2H8Q7.6 4 4.6 4Q1.6 4 1.2 1.2", _RED, 0.6) + line("M8 1.2Q12 9 6 14", GOLD, 0.4)
    )
    collar = mirrored(fill("M0 16.6L4.6 12L8 13.8Q6 20.6 0 16.6Z", _LINEN)) + dot(
        0, 17.6, 1.4, GOLD
    )
    return busts.woman(
        people.FAIR,
        people.GREY,
        "#8c2f45",
        chalk + people.long_hair("#b9b7bf", 10),
        busts.side_sweep("#d2d0d6"),
        halves,
        collar=collar,
    )


def _kemal() -> Portrait:
    strands = line(
        "M-8.6-7Q-2-14.6 8-8.4M-8.4-6Q-1-12 8.4-7M-7-9.4Q0-15.4 6.6-10.4", people.BLACK_HAIR, 0.8
    )
    frames = mirrored(line(rounded(1.2, -3, 7.2, 5.6, 1.4) + "M0-1.2H1.2", INK, 1.1))
    brush = fill(rounded(-3.8, 4.7, 7.6, 2.4, 1), people.BLACK_HAIR)
    stamp = (
        dot(0, -4.4, 2.2, people.AUBURN)
        + fill("M-1-3H1L1.6 1.6H-1.6Z", people.AUBURN)
        + fill("M-3.8 1.4H3.8V4H-3.8Z", GOLD)
        + line("M-3.4 4.6H3.4", PLUM, 1)
    )
    return busts.man(
        people.WARM,
        people.BLACK_HAIR,
        "#3d4a63",
        strands,
        frames,
        brush,
        at(14.8, 6.4, stamp, 1, 12),
        collar=_tie(_RED),
    )


def _leyla() -> Portrait:
    hair = "#d8a648"
    tail = fill("M-5-14C-17-20-20-4-15 7C-15-1-12-4-9-7Z", "#bf8c35") + dot(-8, -12, 2, CORAL)
    flask = (
        edged("M-1.4-6H1.4V-2L4.6 4.6H-4.6L-1.4-2Z", "#eaf7f6", INK, 0.4)
        + fill("M-2.5 .6H2.5L4.2 4.3H-4.2Z", "#e2458b")
        + dot(0.6, -8, 0.9, CREAM)
    )
    return busts.woman(
        people.FAIR,
        hair,
        "#eef3f5",
        tail,
        busts.side_sweep(hair),
        people.glasses(TURQUOISE),
        at(14.2, 7, flask),
        collar=_LAPELS,
    )


def _yusuf() -> Portrait:
    brawn = fill("M-18 12Q-14 7-7 6H7Q14 7 18 12Q11 21.8 0 21.8Q-11 21.8-18 12Z", "#c98f5f")
    medal = line("M-7 11L0 18L7 11", _RED, 1.8) + edged(oval(0, 18.2, 2.6), GOLD, BRASS_DARK, 0.5)
    whiskers = mirrored(fill("M0 4.6C4 2.6 7 7.4 12 2C12.6 9.6 4 9.4 0 6.8Z", people.BLACK_HAIR))
    return lambda mood: busts.bust(
        people.OLIVE,
        "#c98f5f",
        people.face(people.OLIVE, INK, mood=mood) + _SHINE + whiskers,
        brawn,
        medal,
    )


def _emine() -> Portrait:
    toque = fill(
        oval(-7, -14, 5, 4.4) + oval(0, -16, 6, 4.6) + oval(7, -14, 5, 4.4), _LINEN
    ) + edged("M-9.4-6.6V-12Q0-14 9.4-12V-6.6Q0-9-9.4-6.6Z", _LINEN, "#c3ccd2", 0.4)
    kerchief = fill("M-6 12.4Q0 16 6 12.4L0 20Z", _RED)
    spoon = at(
        12, 14, line("M0 0V-11", "#f0cf94", 1.3) + fill(oval(0, -13, 2.6, 3.6), "#f0cf94"), 1, 17
    )
    return busts.woman(
        people.WARM,
        people.AUBURN,
        CREAM,
        busts.curls(people.AUBURN, 9.8, 3.4, 116),
        toque,
        spoon,
        collar=kerchief,
    )


def _emre() -> Portrait:
    tuft = fill("M-8.6-7L-6-4.6L-4-6.6L-1-4.8L1-7L4-5.4L8.6-7V-10H-8.6Z", people.BLACK_HAIR)
    cap = (
        fill("M-10.2-6C-11-19 11-19 10.2-6Q0-10-10.2-6Z", _RED)
        + fill("M6-10Q15-13 18-7.6Q13-6 9.6-6Z", "#8f1c25")
        + dot(0, -15.8, 1, GOLD)
    )
    freckles = mirrored(
        "".join(
            dot(x, y, 0.4, people.AUBURN) for x, y in ((4.4, 3), (6, 2.6), (5.6, 4.2), (7.2, 3.6))
        )
    )
    jersey = line("M-5.4 13.4L0 18.4L5.4 13.4", NAVY, 1.8) + mirrored(
        line("M9.6 14.6V19", NAVY, 2.2)
    )
    return busts.man(people.WARM, people.BLACK_HAIR, "#f2cd3a", tuft, cap, freckles, collar=jersey)


def _belgin() -> Portrait:
    hair = "#cf5a24"
    beret = at(
        -1.5, -12, fill(oval(0, 0, 12.4, 4.8), INK) + line("M0-4.4L.6-6.6", INK, 1.2), 1, -13
    )
    daubs = ((-2.6, -1, CORAL), (0, -2.2, COBALT), (2.8, -1, EMERALD), (-1.4, 1.8, "#f7d53d"))
    palette = fill(oval(0, 0, 5.4, 4.2), "#f0dcb4") + "".join(
        dot(x, y, 1.1, c) for x, y, c in daubs
    )
    smudge = line("M-7.2 3.6L-4.8 4.4", COBALT, 1)
    return busts.woman(
        people.FAIR,
        hair,
        COBALT,
        busts.curls(hair, 11.4, 4.6, 128),
        busts.side_sweep(hair),
        beret,
        smudge,
        at(11.6, 12.4, palette, 1, -30),
    )


def _sabri() -> Portrait:
    quiff = fill(
        "M-9.6-2C-14-14-7-20 3-19C13-19 13-9 9.6-2L7.8-7.6Q0-10-7.8-7.6Z", people.BLACK_HAIR
    ) + line("M-6-11Q-3-17 5-16.4M-1-11Q2-14.6 8-13.6", "#7d82a8", 0.7)
    pole = (
        fill("M-2-7h4v14h-4Z", _LINEN)
        + line("M-1.5-4.4l3-1.6M-1.5 2l3-1.6", _RED, 1.3)
        + line("M-1.5-1.2l3-1.6M-1.5 5.2l3-1.6", COBALT, 1.3)
        + line("M-2-7.4h4M-2 7.4h4", GOLD, 1.4)
    )
    scissors = mirrored(line("M-2-7L1.4 2" + oval(2, 3.8, 1.7), _LINEN, 0.9))
    pencil = mirrored(line("M.6 5.4Q3.4 5.4 5.4 6.6", people.BLACK_HAIR, 0.8))
    return busts.man(
        people.BROWN,
        people.BLACK_HAIR,
        "#eef3f5",
        quiff,
        pencil,
        at(-15.8, 2, pole),
        at(15.4, 5, scissors),
        collar=_LAPELS,
    )


def _saniye() -> Portrait:
    ears = mirrored(at(0, -14, fill(petal(0, 7.5, 2.2), _RED), 1, 58))
    kerchief = fill("M-10.8 0C-15-20 15-20 10.8 0Q9-9 0-9.6Q-9-9-10.8 0Z", _RED)
    spots = mirrored("".join(dot(x, y, 0.8, CREAM) for x, y in ((2, -12), (6, -11), (9, -7.4))))
    coil = dot(0, 0, 5.2, "#e9b04e") + line(
        "M0 0a1 1 0 0 1 1.8 0a2 2 0 0 1-3.8 0a2.8 2.8 0 0 1 5.6 0a3.7 3.7 0 0 1-7.2 .6",
        "#9a5a1c",
        0.6,
    )
    return busts.woman(
        people.WARM,
        people.WHITE,
        TURQUOISE,
        busts.curls(people.WHITE, 9.4, 2.8, 104),
        people.parted_hair(people.WHITE),
        ears,
        kerchief,
        spots,
        at(11.6, 12, coil),
    )


# The wall behind each, and the portrait, in the order of assets/career/regulars.json.
REGULARS: tuple[tuple[str, Callable[[], Portrait]], ...] = (
    ("#1f6f6c", _riza),
    ("#7fb7a4", _nermin),
    ("#6f9a4a", _hasan),
    ("#3f7fae", _zehra),
    ("#2f5a46", _cemil),
    ("#2b2560", _sukran),
    ("#2f7fb5", _nuri),
    ("#e58fa0", _gul),
    ("#8fa6b8", _orhan),
    ("#23443a", _suna),
    ("#c9b27c", _kemal),
    ("#2e8b6b", _leyla),
    ("#3f7d3a", _yusuf),
    ("#c8632f", _emine),
    ("#4fa3d1", _emre),
    ("#e6c65a", _belgin),
    ("#3a9aa8", _sabri),
    ("#3d64b5", _saniye),
)
