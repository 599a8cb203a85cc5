"""The court figures, on a card of 100 by 140."""

from dataclasses import dataclass

from game.core.cards import JACK, KING, QUEEN
from scenes.art.motifs import (
    BRASS,
    COBALT,
    CORAL,
    CREAM,
    EMERALD,
    GOLD,
    INK,
    NAVY,
    TURQUOISE,
    petal,
    seal,
    star,
    tulip,
)
from scenes.art.portraits import people
from scenes.art.svg import around, at, dot, edged, fill, line, mirrored, mix, rounded


@dataclass(frozen=True)
class _Dress:
    robe: str
    lining: str
    trim: str
    ground: str
    skin: str
    hair: str


# By suit. A robe's colour agrees with its suit's in the two-colour deck.
_DRESSES = (
    _Dress(EMERALD, NAVY, CORAL, "#dfeadb", people.WARM, people.CHESTNUT),
    _Dress("#df6a2b", COBALT, TURQUOISE, "#f9e7c3", people.FAIR, people.AUBURN),
    _Dress("#c42a30", "#17787f", COBALT, "#f9e0d4", people.FAIR, people.CHESTNUT),
    _Dress(COBALT, "#b52b30", TURQUOISE, "#dce6ef", people.WARM, people.BLACK_HAIR),
)
_PANEL = "M7.5 70V57Q7.5 53 11.5 53H22Q26.5 53 26.5 48.5V10Q26.5 6 30.5 6H88.5"
_PANEL += "Q92.5 6 92.5 10V70"
_NICHE = "M29.5 60V30C29.5 17 43 14 50 7.5C57 14 70.5 17 70.5 30V60Z"


def _robe(dress: _Dress, pattern: str, collar: str) -> str:
    """The shoulders, centred on x = 0 and running down to the card's middle."""
    side = (
        at(17.5, 60.5, pattern, 1, 12)
        + line("M25 54.5Q23 61 24.5 68", INK, 0.4)
        + fill("M25.3 54.6C31 57 34.5 62 35.3 69H30.8C30.5 63 28.5 59 24.4 57.5Z", GOLD)
        + dot(27.2, 63.5, 1.1, CREAM)
    )
    outline = "M-36 70C-35 55-22 52-8 48.5L0 55L8 48.5C22 52 35 55 36 70Z"
    frogs = "".join(f"M-4 {y}H4" for y in (59.5, 62, 64.5))
    return (
        edged(outline, dress.robe, INK, 0.45)
        + fill("M-8 49L0 55L8 49L6 70H-6Z", dress.lining)
        + line(frogs, GOLD, 0.9)
        + mirrored(side + collar)
    )


def _hand(x: float, y: float, skin: str) -> str:
    return edged(rounded(x - 2.9, y - 2.6, 5.8, 5.4, 2.2), skin, INK, 0.35) + line(
        f"M{x - 2.8} {y - 0.8}h3M{x - 2.8} {y + 0.9}h3", INK, 0.25
    )


def _king(dress: _Dress) -> str:
    hair = people.WHITE if dress.robe == COBALT else dress.hair
    ermine = edged("M6 47L14 49.5C13 57 10 63 10 70H5C5 62 7 55 6 47Z", "#fffdf7", INK, 0.4)
    ermine += "".join(at(x, y, fill(petal(0, 3, 0.7), INK)) for x, y in ((10, 55), (8.4, 62)))
    pearls = around(3, dot(0, -2.3, 1.9, GOLD) + dot(0, -2.7, 0.85, dress.lining))
    head = (
        people.face(dress.skin, mix(hair, INK, 0.3), aged=True)
        + people.beard(mix(hair, INK, 0.12), 19.5)
        + line("M0 12V17M-3.5 11.5L-2.6 15.5M3.5 11.5L2.6 15.5", INK, 0.35, 0.4)
        + people.moustache(mix(hair, INK, 0.35))
        + people.turban(dress.robe, dress.trim)
    )
    sword = (
        edged("M-1.7 54C-2.5 46-2 39 3.5 30.5C3 39 1.5 46 1.7 54Z", "#eef2f5", INK, 0.4)
        + edged(rounded(-1.2, 54, 2.4, 11, 1) + rounded(-5, 53.4, 10, 2, 1), GOLD, INK, 0.35)
        + _hand(0, 59.5, dress.skin)
    )
    return _robe(dress, pearls, ermine) + at(0, 36.5, head, 1.08) + at(31, 0, sword)


def _queen(dress: _Dress) -> str:
    veil = "M-7 17C-19 22-17 40-24 54H24C17 40 19 22 7 17Z"
    collar = edged("M6.5 48L11 49.3C10 57 7 62 7.5 70H4.6C4 62 7 56 6.5 48Z", GOLD, INK, 0.3)
    pearls = "".join(
        dot(x, y, 0.85, "#ffffff") for x, y in ((0, 53.6), (2, 53), (3.7, 51.7), (4.8, 50))
    )
    head = (
        people.face(dress.skin, dress.hair, lashes=True)
        + people.parted_hair(dress.hair)
        + people.earrings(dress.trim)
        + people.crown(dress.robe, dress.trim)
    )
    flower = (
        line("M0 65C-1 56 1.5 50 1 43", EMERALD, 1)
        + fill("M0 56C5 54 7.5 50 7.5 45C5 49 1 50 0 56Z", EMERALD)
        + at(1, 38.5, tulip(CORAL, GOLD), 0.7)
        + _hand(0, 59.5, dress.skin)
    )
    return (
        edged(veil, mix(dress.trim, "#ffffff", 0.62), INK, 0.35)
        + mirrored(line("M11 24C15 32 15 42 19 52", "#ffffff", 0.6))
        + at(0, 35, people.long_hair(dress.hair, 17) + people.neck(dress.skin), 1.08)
        + _robe(dress, at(0, 0.6, tulip(CREAM, dress.trim), 0.5), collar)
        + mirrored(pearls)
        + at(0, 35, head, 1.08)
        + at(30, 0, flower)
    )


def _jack(dress: _Dress) -> str:
    collar = edged("M5 46L11.5 49.3L8 58L0 55.5Z", dress.trim, INK, 0.35)
    collar += edged("M8 58L7.5 70H5.5L5.8 57.3Z", GOLD, INK, 0.3)
    waves = line("M-3.8-3.2q1.9-2 3.8 0t3.8 0M-3.8 3.2q1.9-2 3.8 0t3.8 0", GOLD, 1.1)
    waves += line("M-3.8 0q1.9-2 3.8 0t3.8 0", CREAM, 1.1)
    hat = (
        edged("M2-23C13-25 15-12 17.5 9L11 11L7-10Z", mix(dress.robe, INK, 0.25), INK, 0.4)
        + edged("M-9.5-8L-7.5-21Q0-25.5 7.5-22L9.5-8Z", dress.robe, INK, 0.4)
        + edged("M-10.2-5.6V-10.6Q0-13.6 10.2-10.6V-5.6Q0-8.6-10.2-5.6Z", GOLD, INK, 0.4)
        + mirrored(fill(star(4, 1.8, 1.1, 3.6, -9.4) + star(4, 1.8, 1.1, 7.4, -8.8), dress.lining))
        + at(-1, -11, people.plume(CREAM, dress.trim), 1, -14)
    )
    head = people.face(dress.skin, dress.hair) + people.temples(dress.hair) + hat
    halberd = (
        edged(rounded(-0.7, 33, 1.4, 34, 0.5), "#8a5a2b", INK, 0.3)
        + edged("M.7 38Q4 38 5 34.5C9.5 38 9.5 43.5 5 47Q4 43.5 .7 43.5Z", "#eef2f5", INK, 0.4)
        + at(0, 37, edged(petal(0, 8, 1.8), GOLD, INK, 0.3))
        + _hand(0, 59.5, dress.skin)
    )
    return (
        at(0, 35.5, people.long_hair(dress.hair, 9) + people.neck(dress.skin), 1.0)
        + _robe(dress, waves, collar)
        + at(0, 35.5, head, 1.08)
        + at(30, 0, halberd)
    )


def court_half(rank: int, suit: int, pip: str) -> str:
    """The upper half of a court card; turned about the centre, it is the lower half too."""
    dress = _DRESSES[suit]
    figure = {KING: _king, QUEEN: _queen, JACK: _jack}[rank](dress)
    studs = "".join(star(4, 2.3, 1.5, x, 70) for x in range(-32, 33, 8))
    beads = "".join(star(4, 1, 0.7, x, 70) for x in range(-28, 33, 8))
    sash = (
        edged(rounded(-37, 66.4, 74, 7.2, 1.5), GOLD, INK, 0.4)
        + fill("M-36 67.4H36V72.6H-36Z", NAVY)
        + fill(studs, CREAM)
        + fill(beads, TURQUOISE)
        + edged(seal(6, 0, 70), GOLD, INK, 0.4)
        + fill(seal(3.8, 0, 70), dress.robe)
        + dot(0, 70, 1.3, CREAM)
    )
    return (
        edged(_PANEL, dress.ground, BRASS, 0.8)
        + fill(_NICHE, CREAM)
        + at(81.5, 17.5, pip, 0.72)
        + at(50, 0, figure + sash)
    )
