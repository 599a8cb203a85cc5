"""The wordmark and the application's icon."""

from importlib import resources

import pygame

from scenes.art.cards.suits import SUIT_PATHS
from scenes.art.motifs import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    BRASS_SHADE,
    CORAL,
    CREAM,
    GOLD,
    INK,
    TURQUOISE,
    brass,
    petal,
    star_tile,
    tulip,
)
from scenes.art.svg import (
    at,
    dot,
    edged,
    fill,
    line,
    linear,
    mirrored,
    radial,
    render,
    render_square,
    rounded,
)

_LOGO_ASPECT = 3.4


def _lettering(width: int) -> pygame.Surface:
    """The name in white, cropped to its ink."""
    pygame.font.init()
    file = resources.files("font_source_serif_pro") / "files" / "SourceSerifPro-Bold.ttf"
    with resources.as_file(file) as path:
        word = pygame.font.Font(path, max(8, round(width * 0.19))).render(
            "Kıraathane", True, "white"
        )
    return word.subsurface(word.get_bounding_rect())


def _tinted(word: pygame.Surface, colour: str) -> pygame.Surface:
    tinted = word.copy()
    tinted.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return tinted


def logo(width: int) -> pygame.Surface:
    scroll = (
        line(
            "M19 0C34 0 38-7 48-6C56-5 55 3 50 2.5M19 0C36 0 44 8 60 5C70 3 74 0 84 0H128",
            BRASS,
            1.1,
        )
        + at(33, 1.5, fill(petal(0, 13, 2.4), TURQUOISE), 1, 130)
        + at(63, 4, fill(petal(0, 14, 2.4), TURQUOISE), 1, 48)
        + dot(49.5, 1, 2, CORAL)
        + at(133, 0, tulip(GOLD, CORAL), 0.8, 90)
        + dot(148, 0, 1.5, GOLD)
        + dot(155, 0, 1, BRASS)
    )
    ornament = mirrored(scroll) + at(0, 0, star_tile(), 0.4)
    height = round(width / _LOGO_ASPECT)
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    band = render(ornament, (-170, -21, 340, 42), (width, round(height * 0.42)), 2)
    surface.blit(band, (0, height - band.height))

    word = _lettering(round(width * 0.96))
    place = word.get_rect(midtop=(width // 2, round(height * 0.05)))
    depth = max(1, round(width / 260))
    surface.blit(_tinted(word, "#1a0d05"), place.move(depth, 2 * depth))
    surface.blit(_tinted(word, BRASS_DARK), place.move(0, depth))
    surface.blit(_tinted(word, "#fff6d6"), place.move(0, -1))
    stops = (0, "#fff0bd"), (0.4, BRASS_LIGHT), (0.62, GOLD), (1, BRASS_SHADE)
    sheen = linear("sheen", (0, 0, 0, 100), *stops) + fill("M-9-9H109V109H-9Z", "url(#sheen)")
    metal = pygame.transform.scale(render(sheen, (0, 0, 100, 100), (4, word.height)), word.size)
    metal.blit(word, special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(metal, place)
    return surface


def _small_card(suit: int, colour: str) -> str:
    return (
        fill(rounded(-18.5, -52, 39, 54, 4), "#000000", 0.25)
        + edged(rounded(-19, -53, 38, 53, 3.5), CREAM, "#b3a486", 0.5)
        + at(0, -31, fill(SUIT_PATHS[suit], colour), 1.25)
    )


def app_icon(size: int) -> pygame.Surface:
    body = (
        brass("rim", (-30, -48, 30, 52))
        + radial("cloth", 0, -10, 65, (0, "#238059"), (1, "#0b3826"))
        + fill(rounded(-48, -48, 96, 96, 21), "url(#rim)")
        + fill(rounded(-44.5, -44.5, 89, 89, 17.8), "url(#cloth)")
        + at(-7, 21, _small_card(3, INK), 1, -17)
        + at(8, 22, _small_card(2, "#c4202b"), 1, 15)
        + at(0, 22, star_tile(), 0.39)
    )
    return render_square(body, 50, size)
