"""Remakes the pictures in docs/images/ from the real window and the real page.

python -m tests.pictures [window] [night] [phones]

The phones need a Chromium on the path. Every deal is seeded, so a picture changes only with the
game or its opponents. Look at the pictures before you commit them.
"""

import os
import sys
from pathlib import Path
from unittest.mock import patch

from game.core.text import LANGUAGES, set_language
from tests.pictures import night, phones, window

FOLDER = Path(__file__).parents[2] / "docs" / "images"
MAKERS = {"window": window.pictures, "night": night.pictures, "phones": phones.pictures}
SEED = 5


def main(names):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WAKEPY_FAKE_SUCCESS="1")
    for language in LANGUAGES:
        set_language(language)
        for maker in names or MAKERS:
            for name, frames in pictures_of(maker, language):
                save(frames, FOLDER / f"{name}-{language}.webp")


def pictures_of(maker, language):
    # A match that is given its seed would be labelled as practice.
    with patch("game.club.matches.starting.fresh_seed", lambda: SEED):
        return list(MAKERS[maker](language))


def save(frames, path):
    first, *rest = frames
    if rest:
        film = {"save_all": True, "append_images": rest, "duration": night.FRAME_MS, "kmax": 0}
        first.save(path, quality=80, method=3, **film)
    else:
        first.save(path, quality=85)
    print(f"{path.name}: {path.stat().st_size // 1000} kB, {len(frames)} frames")


if __name__ == "__main__":
    main(sys.argv[1:])
