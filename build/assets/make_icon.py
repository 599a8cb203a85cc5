"""Write the application's icon to assets/ as PNG, ICO and ICNS."""

import sys
from pathlib import Path

import pygame
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
ICO_SIZES = (256, 128, 64, 48, 32, 24, 16)
ICNS_SIZES = (1024, 512, 256, 128, 64, 32)


def main() -> None:
    sys.path.insert(0, str(ROOT))
    from scenes.art import app_icon

    def drawn(size: int) -> Image.Image:
        return Image.frombytes("RGBA", (size, size), pygame.image.tobytes(app_icon(size), "RGBA"))

    assets = ROOT / "assets"
    drawn(512).save(assets / "icon.png", optimize=True)
    largest, *smaller = map(drawn, ICO_SIZES)
    largest.save(assets / "icon.ico", sizes=[(n, n) for n in ICO_SIZES], append_images=smaller)
    largest, *smaller = map(drawn, ICNS_SIZES)
    largest.save(assets / "icon.icns", append_images=smaller)


if __name__ == "__main__":
    main()
