"""Runs inside the executable, before main.py."""

import os
import sys
from pathlib import Path

UNPACKED = Path(vars(sys)["_MEIPASS"])


def borrow_console() -> None:
    """A Windows program with no console has None for each stream that is not redirected.
    Write to the console that started it, if one did."""
    target = os.devnull
    if sys.platform == "win32" and sys.argv[1:] and sys.argv[1] != "--multiprocessing-fork":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):
            target = "CONOUT$"
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(target, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


if None in (sys.stdout, sys.stderr):
    borrow_console()
if sys.argv[1:] == ["--licences"]:
    sys.stdout.buffer.write((UNPACKED / "LICENCES.txt").read_bytes())
    sys.stdout.flush()
    sys.exit()
