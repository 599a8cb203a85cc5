"""From the command line's options to a running window."""

import gc
import os
import re
import sys
from pathlib import Path
from threading import Thread

import pygame

from game.club.club import Club, StoreProblem
from game.club.matches.seating import PRACTICE, SeatChoice, Setup
from game.club.store.upkeep import start_upkeep
from game.core.engine import LEVELS
from game.core.errors import Problem
from game.core.text import LANGUAGES, explain, set_language, tr
from scenes import art
from scenes.shell.app import App
from scenes.shell.dialogs import Dialog
from scenes.shell.window import Window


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
        window = Window(size, settings.full_screen and size is None, settings.window_size)
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        club.close()
        gc.enable()
        return 1
    app = ready_app(window, club, seed)
    app.seed_known = seed is not None and not demo
    gc.freeze()  # No collection inside a frame need look through the modules.
    gc.enable()
    try:
        if trouble:
            from scenes.screens.trouble import show_trouble

            show_trouble(app, trouble, data_dir)
        elif club.set_aside:
            app.open(Dialog, tr("trouble.set_aside"), tr("trouble.set_aside_body"))
        elif demo:
            app.demo = True
            app.start(Setup(demo, PRACTICE, tuple(SeatChoice(None, level) for level in LEVELS)))
        for notice in club.store.notices:
            app.open(Dialog, tr("backup.title"), explain(notice))
        start_upkeep(club.store)
        app.run()
    except KeyboardInterrupt:
        return 130
    finally:
        app.close()
    return 0


def ready_app(window: Window, club: Club, seed: int | None) -> App:
    """The room takes as long to draw as the rest of the menu, so another core draws it."""
    size, rooms = window.surface.size, []
    painter = Thread(target=lambda: rooms.append(art.backdrop(size)))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)  # The painter waits for its turn after each of its drawings.
    painter.start()
    app = App(window, club, seed)
    app.ui.use_backdrop(pygame.Surface((0, 0)))
    app.advance([], 0)
    painter.join()
    sys.setswitchinterval(usual)
    if app.ui.size == size:
        app.ui.use_backdrop(rooms[0])
    return app


def _system_language() -> str:
    """The first of the system's languages that the game speaks. Failing that it is English, or
    Turkish if the system names none."""
    if sys.platform == "linux":
        # SDL would ignore LC_ALL and LC_MESSAGES, and put LANG before LANGUAGE.
        locale = next(filter(None, map(os.getenv, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
        names = [*os.getenv("LANGUAGE", "").split(":"), locale]
        spoken = [re.split("[_.@-]", name)[0] for name in names]
    else:
        spoken = [preferred["language"] for preferred in pygame.system.get_pref_locales()]
    spoken = [code for code in spoken if code not in ("", "C", "POSIX")]
    return next((code for code in spoken if code in LANGUAGES), "en" if spoken else LANGUAGES[0])
