"""Card faces."""

import pygame

from game.core.cards import ACE, CLUBS, DIAMONDS, HEARTS, JACK, JOKER, rank_of, suit_of
from scenes.art.cards.blank import printed
from scenes.art.cards.courts import court_half
from scenes.art.cards.joker import jester, joker_index
from scenes.art.cards.suits import SUIT_PATHS, suit_colour
from scenes.art.motifs import (
    BRASS,
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    TURQUOISE,
    rosette,
    sprig,
    star,
    tulip,
)
from scenes.art.svg import (
    at,
    dot,
    edged,
    fill,
    line,
    oval,
    polar,
    rounded,
    square_ended,
)

# The centre lines of the index letters, 12 wide and 20 high: narrow, to fit a quarter of the card.
_INDICES = {
    2: "M.6 5.6C-.2-1.8 12-2 11.6 5.2C11.3 11 .8 12.5 .6 20H11.8V16",
    3: "M.8 4V0H11L4.8 7.8C14.5 6.5 14 20.2 6 20.2C3 20.2 1 18.7 0 16.2",
    4: "M14.2 14.2H-.6L9.2 0V20M5.2 20H13.2",
    5: "M12 0H1.8L1 9.6C5 5.6 12 7 12 13.6C12 21.5 2.4 22 0 16.2",
    6: "M11 2.2C7-2.2 .2-.6 .2 9V13.6C.2 22.4 11.9 22.4 11.9 13.8C11.9 5.8 .2 5.8 .2 13.6",
    7: "M.2 4.6V0H11.8C7.5 7 5 13 4.8 21.8",
    8: oval(6, 4.4, 5, 4.6) + oval(6, 14.6, 5.9, 5.6),
    9: "M1 17.8C5 22.2 11.8 20.6 11.8 11V6.4C11.8-2.4 .1-2.4 .1 6.2C.1 14.2 11.8 14.2 11.8 6.4",
    10: "M-3.2 2L-.6 0V21.8" + rounded(5.4, -0.1, 8.8, 20.2, 4.4),
    11: "M4.5 0H14M9.5 0V14.8C9.5 22 0 22 0 15V13",
    12: rounded(0, -0.2, 11.6, 20.2, 5.8) + "M4.6 13.4C8.5 14 8.5 22 14.4 21.4",
    13: "M-2 0H4.6M1.3 0V20M-2 20H4.6M7.4 0H14M11.2 0L1.3 12M5.2 7.6L11.4 20M7.6 20H14.6",
    14: "M.6 20L6 0L11.4 20M2.4 13.8H9.6M-2.4 20H4M8 20H14.4",
}
_LEFT, _RIGHT = 35, 65
_CORNERS = ((_LEFT, 26), (_RIGHT, 26))
_WAIST = ((_LEFT, 70), (_RIGHT, 70))
_INNER = ((_LEFT, 55), (_RIGHT, 55))
# For each rank: the pips that repeat upside down in the lower half, and those that do not.
_PIPS: dict[int, tuple[tuple[tuple[int, int], ...], tuple[tuple[int, int], ...]]] = {
    2: (((50, 32),), ()),
    3: (((50, 30),), ((50, 70),)),
    4: (_CORNERS, ()),
    5: (_CORNERS, ((50, 70),)),
    6: (_CORNERS, _WAIST),
    7: (_CORNERS, (*_WAIST, (50, 48))),
    8: ((*_CORNERS, (50, 48)), _WAIST),
    9: (_CORNERS + _INNER, ((50, 70),)),
    10: ((*_CORNERS, *_INNER, (50, 40)), ()),
}


def _ace(pip: str, suit: int) -> tuple[str, str]:
    """A great pip inlaid with flowers, at the heart of a tile medallion."""
    accent = CORAL if suit in (DIAMONDS, HEARTS) else COBALT
    inlay = at(0, 0.5, tulip(CREAM, GOLD), 0.62)
    if suit == CLUBS:
        leaves = (0, -12), (-10.7, 3.2), (10.7, 3.2)
        inlay = "".join(at(x, y, rosette(4.6, CREAM, GOLD, 6)) for x, y in leaves)
    medallion = (
        edged(star(16, 34.5, 29.5), GOLD, BRASS, 0.5)
        + dot(0, 0, 30, accent)
        + fill("".join(star(4, 1.9, 1.1, *polar(27.4, 22.5 * n)) for n in range(16)), CREAM)
        + fill("".join(oval(*polar(27.4, 22.5 * n + 11.25), 0.9) for n in range(16)), GOLD)
        + edged(oval(0, 0, 24.6), "#fffcf3", GOLD, 1)
        + at(0, 2.2 if suit == HEARTS else -1 if suit != DIAMONDS else 0, pip, 1.85)
        + inlay
    )
    finial = at(50, 36, sprig(BRASS, TURQUOISE, accent, CREAM), 0.78)
    return at(50, 70, medallion), finial


def _smallness(width: int) -> float:
    return min(1, max(0, (110 - width) / 55))


def _index(rank: int, pip: str, colour: str, small: float) -> str:
    """Rank above suit. On a small card they are bolder, and fill the left quarter."""
    letter = square_ended(line(_INDICES[rank], colour, 3.6 + 0.4 * small))
    sign = at(6, 32, pip, 0.74 + 0.14 * small)
    return at(12.4 + 0.9 * small, 8, at(-6, 0, letter + sign), 0.92 + 0.12 * small)


def card_face(
    card: int, width: int, four_colour: bool = False, density: float = 1
) -> pygame.Surface:
    """On a screen of a higher `density`, a card of many pixels is still a small card."""
    small = _smallness(round(width / density))
    if card == JOKER:
        return printed(jester(), joker_index(), width)
    rank, suit = rank_of(card), suit_of(card)
    colour = suit_colour(suit, four_colour)
    pip = fill(SUIT_PATHS[suit], colour)
    index = _index(rank, pip, colour, small)
    if rank == ACE:
        whole, half = _ace(pip, suit)
    elif rank >= JACK:
        whole, half = "", court_half(rank, suit, pip)
    else:
        paired, single = _PIPS[rank]
        scale = 1.35 if rank <= 3 else 1.02 if rank <= 8 else 0.92
        whole = "".join(at(x, y, pip, scale) for x, y in single)
        half = "".join(at(x, y, pip, scale) for x, y in paired)
        # The pips of a small card give way to its larger index.
        whole, half = (at(50, 70, at(-50, -70, pips), 1 - 0.07 * small) for pips in (whole, half))
    return printed(whole, half + index, width)
