"""From the command line's options to a running window."""

import gc
import sys
from pathlib import Path

import pygame

from game.club.club import Club, StoreProblem
from game.club.seating import LEVELS, PRACTICE, SeatChoice, Setup
from game.errors import Problem
from game.text import LANGUAGES, explain, set_language
from scenes.app import App
from scenes.window import Window


def launch(
    language: str | None,
    size: tuple[int, int] | None,
    seed: int | None,
    data_dir: Path | None,
    demo: str | None,
) -> int:
    trouble = None
    try:
        # The demo is nobody's match, so it leaves the player's data alone.
        club = Club.in_memory() if demo else Club.open(data_dir)
    except StoreProblem as problem:
        club, trouble = Club.in_memory(), problem
    settings = club.settings
    set_language(language or settings.language or _system_language())
    try:
        window = Window(size or settings.window_size, settings.full_screen and size is None)
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        club.close()
        gc.enable()
        return 1
    app = App(window, club, seed)
    gc.freeze()  # No collection inside a frame need look through the modules.
    gc.enable()
    try:
        if trouble:
            from scenes.trouble import show_trouble

            show_trouble(app, trouble, data_dir)
        elif demo:
            app.demo = True
            app.start(Setup(demo, PRACTICE, tuple(SeatChoice(None, level) for level in LEVELS)))
        app.run()
    except KeyboardInterrupt:
        return 130
    finally:
        app.close()
    return 0


def _system_language() -> str:
    """Turkish, unless the system names languages and Turkish is not among them."""
    spoken = [locale["language"] for locale in pygame.system.get_pref_locales()]
    spoken = [code for code in spoken if code not in ("C", "POSIX")]
    return LANGUAGES[0] if not spoken or LANGUAGES[0] in spoken else "en"
