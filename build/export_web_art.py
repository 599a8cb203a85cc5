"""Write the game's art to assets/web/art/, for the page: its server cannot draw."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame
from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "assets" / "web" / "art"
CARD_WIDTH, DENSITY = 180, 3
GUTTER = 4  # around each cell of a sheet, so that scaling lets no neighbour bleed in
_PAGE_ICONS = (
    *("back", "clock", "close", "computer", "eye", "hint", "keyboard", "pause", "person", "play"),
    *("plus", "rules", "sheet", "undo", "chart", "check", "learn", "left", "right"),
)


def _sheet(cells: Sequence[pygame.Surface], columns: int) -> pygame.Surface:
    across, down = (length + 2 * GUTTER for length in cells[0].size)
    sheet = pygame.Surface((across * columns, down * -(-len(cells) // columns)), pygame.SRCALPHA)
    for index, cell in enumerate(cells):
        sheet.blit(cell, (index % columns * across + GUTTER, index // columns * down + GUTTER))
    return sheet


def _surfaces() -> Iterator[tuple[str, pygame.Surface]]:
    from game.core.cards import JOKER
    from scenes import art
    from scenes.art.cups import tea_tray

    back = art.card_back(art.BACKS[0], CARD_WIDTH)
    for name, four_colour in (("cards", False), ("cards-four-colour", True)):
        faces = [art.card_face(card, CARD_WIDTH, four_colour, DENSITY) for card in range(JOKER + 1)]
        yield name, _sheet([*faces, back], 13)
    yield "avatars", _sheet([art.avatar(index, 120) for index in range(art.PORTRAIT_COUNT)], 4)
    yield "room", art.backdrop((1600, 900))
    yield "felt", art.felt(art.FELTS[0], (900, 900), 0)
    yield "logo", art.logo(720)
    yield "icon", art.app_icon(192)
    yield "trophy", art.trophy(240)
    yield "flame", art.flame(96, 1)
    yield "tea", _sheet([art.tea_glass(88, sips) for sips in range(4)], 4)
    yield "tray", tea_tray(152, True)
    yield "coin", art.coin(64)
    yield "chip", art.chip(5, 96)


def pictures() -> Iterator[tuple[str, Image.Image]]:
    """Each picture with its file's name."""
    pygame.font.init()
    for name, surface in _surfaces():
        pixels = pygame.image.tobytes(surface, "RGBA")
        yield f"{name}.webp", Image.frombytes("RGBA", surface.size, pixels)


def icons_module() -> str:
    from scenes.art.icons import _PATHS

    paths = json.dumps({name: _PATHS[name] for name in _PAGE_ICONS}, indent=2)
    head = "// Written by build/export_web_art.py.\n/** @type {Record<string, string>} */"
    return f"{head}\n// prettier-ignore\nexport const ICON_PATHS = {paths};\n"


def main() -> None:
    sys.path.insert(0, str(ROOT))
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures():
        picture.save(FOLDER / name, quality=84, method=5)
    (FOLDER / "icons.js").write_text(icons_module(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
