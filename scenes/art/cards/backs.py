"""Card backs."""

import pygame

from scenes.art.cards.blank import printed
from scenes.art.cards.prize_backs import PRIZE_BACKS
from scenes.art.motifs import (
    BRASS,
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    TURQUOISE,
    petal,
    rosette,
    seal,
    star,
    tulip,
)
from scenes.art.svg import (
    around,
    at,
    edged,
    fill,
    line,
    mirrored,
    mix,
    oval,
    render,
    rounded,
)

# The field, the stars on it and their hearts.
_BACK_COLOURS = {
    "cobalt": (COBALT, TURQUOISE, CORAL),
    "coral": ("#b5302c", GOLD, COBALT),
    "turquoise": ("#12858c", NAVY, CORAL),
    "night": ("#191b33", BRASS, "#8d2a35"),
}
BACKS: tuple[str, ...] = tuple(_BACK_COLOURS)


def card_back(style: str, width: int) -> pygame.Surface:
    if style in PRIZE_BACKS:
        return printed(*PRIZE_BACKS[style](), width)
    field, stars, heart = _BACK_COLOURS[style]
    deep = mix(field, "#05061a", 0.42)
    thread = GOLD if style == "night" else CREAM
    cells = [(x, y) for x in (20, 40, 60, 80) for y in (20, 40, 60)]
    crossings = [(x, y) for x in (30, 50, 70) for y in (30, 50, 70)]
    border: list[tuple[float, float]] = [(x, 7.5) for x in range(10, 91, 5)]
    border += [(x, y) for x in (7.5, 92.5) for y in range(10, 71, 5)]
    tiles = (
        edged("".join(seal(10, x, y) for x, y in cells), field, thread, 0.6)
        + fill("".join(star(8, 6.4, 3.1, x, y) for x, y in cells), stars)
        + fill("".join(oval(x, y, 1.7) for x, y in cells), thread)
        + fill("".join(star(4, 3.4, 1.3, x, y) for x, y in crossings), GOLD)
        + fill("".join(star(2, 1.4, 1.4, x, y) for x, y in border), GOLD)
    )
    ogee = "M0-38C3-29 25-24 26 0C25 24 3 29 0 38C-3 29-25 24-26 0C-25-24-3-29 0-38Z"
    leaves = mirrored(
        at(0, 0, fill(petal(9, 21, 2.6), stars if style != "turquoise" else field), 1, 48)
    )
    medallion = (
        at(0, 0, fill(ogee, deep), 1.11)
        + edged(ogee, CREAM, GOLD, 1.4)
        + at(0, 0, line(ogee, field, 0.6), 0.9)
        + around(2, leaves + at(0, -19, tulip(heart, CREAM), 0.82) + line("M0-8V-13", field, 1))
        + around(2, at(0, -15.5, tulip(heart, CREAM), 0.52), 90)
        + fill(seal(10), field)
        + rosette(7.5, CREAM, heart)
    )
    ground = fill(rounded(4.5, 4.5, 91, 131, 3.6), deep) + line("M10 10H90V130H10Z", thread, 0.6)
    card = printed(ground, tiles, width)
    size = card.size
    part = pygame.Rect(0, 0, size[0] - size[0] // 6 * 2, size[1] - size[1] // 6 * 2)
    part.topleft = (size[0] // 6, size[1] // 6)
    across, down = 100 * part.width / size[0], 140 * part.height / size[1]
    card.blit(render(medallion, (-across / 2, -down / 2, across, down), part.size), part)
    return card
