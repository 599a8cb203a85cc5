"""Checks the built game as a player would get it: alone in a folder, with no Python to lean on.

python build/smoke.py            what bundle.py left in dist/
python build/smoke.py PROGRAM    an installed `kiraathane` script, where it stands

The subcommands must answer, the file must be at most 65 MB, and `serve` must hand out the page and
host a match of each game. The menu must open without unpacking numpy, aiohttp or OpenSSL. In each
demo, one child of lower priority must choose the moves, and end when the window is killed. Nothing
may be written beside the executable.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pygame
from PIL import ImageGrab

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from build.bundling.smoke_guests import visit  # noqa: E402

DIST = ROOT / "dist"
LEVELS = {"easy", "normal", "hard", "master"}
# A seat is asked for a move only once the move before it has been played on the table.
MOVES = 12
PATIENCE = 180
LARGEST_FILE = 65_000_000
HEAVY = ("numpy", "aiohttp", "_ssl")  # The menu must not wait for these to be unpacked.


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {complaint}")


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return bool(condition())


def alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def copy_alone(folder: Path) -> Path:
    folder.mkdir()
    if sys.platform == "darwin":
        app = shutil.copytree(DIST / "kiraathane.app", folder / "kiraathane.app", symlinks=True)
        program = app / "Contents" / "MacOS" / "kiraathane"
    else:
        name = "kiraathane.exe" if sys.platform == "win32" else "kiraathane"
        program = Path(shutil.copy(DIST / name, folder))
        size = program.stat().st_size
        require(size <= LARGEST_FILE, f"the file has {size / 1e6:.1f} MB")
    folder.chmod(0o555)
    return program


def bare_environment(scratch: Path) -> dict[str, str]:
    hidden = ("PYTHON", "VIRTUAL_ENV", "CONDA", "LD_LIBRARY_PATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    kept.setdefault("SDL_AUDIODRIVER", "dummy")
    # A killed executable may leave what it unpacked, so that goes with the scratch folder.
    return kept | dict.fromkeys(("PATH", "TMPDIR", "TMP", "TEMP"), str(scratch))


def check_commands(program: Path, scratch: Path, *, bundled: bool) -> None:
    def output(*arguments: str) -> bytes:
        command, environment = [str(program), *arguments], bare_environment(scratch)
        ran = subprocess.run(
            command, capture_output=True, cwd=scratch, env=environment, timeout=PATIENCE
        )
        require(ran.returncode == 0, f"{arguments[0]}: {ran.stderr.decode(errors='replace')}")
        return ran.stdout

    require(output("--version").startswith(b"kiraathane "), "--version names no version")
    for game, unit in (("yanik", "--matches"), ("poker", "--deals")):
        record = scratch / "kayıt.json"
        position = {"hands": ["7c 8c 9c Tc Jc", "7d 8d 9d Td Jd"]}
        fields = {"format": 1, "game": game, "position": position, "actions": []}
        record.write_text(json.dumps(fields), encoding="utf-8")
        require(output("replay", str(record)), f"replay says nothing of {game}")
        require(b"decisions" in output("review", "--json", str(record)), f"no review of {game}")
        result = output("arena", game, "normal", "easy", unit, "2", "--json")
        require(b"normal" in result, f"no arena result for {game}")
    if bundled:
        require(b"LESSER GENERAL PUBLIC" in output("--licences"), "the licences are missing")
    print("commands: --version, replay, review and arena answer")


def check_two_launches(program: Path, scratch: Path) -> None:
    """Only the second launch opens a club that is already there."""
    home = scratch / "launches"
    home.mkdir()
    data, errors = home / "kulüp", home / "errors.txt"
    command = [str(program), "--data-dir", str(data), "--size", "1024x640"]
    for launch in ("first", "second"):
        bare = ImageGrab.grab().tobytes()
        with errors.open("wb") as stderr:
            started = psutil.Popen(command, env=bare_environment(home), stderr=stderr)
        try:
            shown = wait_for(partial(shown_or_ended, started, bare), PATIENCE)
            time.sleep(1)
            said = errors.read_text(encoding="utf-8", errors="replace")
            require(shown and alive(started) and "Traceback" not in said, f"{launch}: {said}")
            require((data / "club.db").exists(), f"the {launch} launch has no club")
            early = [path.name for path in home.glob("*/*.unpacked") if path.stem in HEAVY]
            require(not early, f"the menu waited for {early}")
        finally:
            end_family([started])
        wait_for(partial(screen_is, bare), 3)
    print("launches: the menu opens twice on one data folder")


def check_hosting(program: Path, scratch: Path) -> None:
    command = [str(program), "serve", "--host", "127.0.0.1", "--port", "0", "--pace", "0"]
    command += ["--data-dir", str(scratch / "sunucu")]
    started = psutil.Popen(command, env=bare_environment(scratch), stdout=subprocess.PIPE)
    try:
        link = started.stdout.readline().decode().strip()
        require(link.startswith("http://127.0.0.1:"), f"serve printed no link, but {link!r}")
        print(asyncio.run(asyncio.wait_for(visit(link), PATIENCE)))
    finally:
        end_family([started])


def screen_is(picture: bytes) -> bool:
    return ImageGrab.grab().tobytes() == picture


def shown_or_ended(process: psutil.Process, bare: bytes) -> bool:
    screen = ImageGrab.grab()
    return not alive(process) or (screen.tobytes() != bare and screen.getcolors(2000) is None)


def end_family(family: list[psutil.Process]) -> None:
    with suppress(psutil.NoSuchProcess):
        family = family + family[0].children(recursive=True)
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_for(lambda: not any(map(alive, family)), 20)


def check_demo(program: Path, scratch: Path, game: str) -> None:
    log = scratch / f"{game}.log"
    log.touch()

    def moves() -> list[list[str]]:
        lines = map(str.split, log.read_text(encoding="utf-8").splitlines())
        return [words for words in lines if words[1:3] == ["decide", game]]

    def played() -> bool:
        return len(moves()) >= MOVES and {words[3] for words in moves()} == LEVELS

    command = [str(program), "--demo", game, "--seed", "1", "--size", "1024x640"]
    environment = bare_environment(scratch) | {"KIRAATHANE_WORKER_LOG": str(log)}
    started = psutil.Popen(command, cwd=program.parent, env=environment)
    family: list[psutil.Process] = [started]
    try:
        wait_for(lambda: moves() or not alive(started), PATIENCE)
        require(moves(), f"{game}: the worker chose no move")
        family += started.children(recursive=True)
        early = ImageGrab.grab().tobytes()
        wait_for(lambda: played() or not alive(started), PATIENCE)
        require(alive(started), f"{game}: the game ended by itself")
        require(played(), f"{game}: play stopped after {len(moves())} moves")
        screen = ImageGrab.grab()
        require(screen.getcolors(2000) is None, f"{game}: the screen is blank")
        require(screen.tobytes() != early, f"{game}: the picture stands still")

        pids = {int(words[0]) for words in moves()}
        require(len(pids) == 1, f"{game}: the worker had to be restarted")
        worker = psutil.Process(pids.pop())
        window = worker.parent()
        assert window is not None
        require(worker in family[1:], f"{game}: the moves came from no child of the game")
        require(worker.nice() != window.nice(), f"{game}: the worker kept the window's priority")
        window.kill()
        gone = wait_for(lambda: not any(map(alive, family)), 20)
        require(gone, f"{game}: a process outlived the killed window")
        print(f"{game}: the worker chose {len(moves())} moves, and ended with the killed window")
    finally:
        end_family(family)


def main() -> None:
    if sys.platform == "linux":
        pygame.display.init()  # An X server restarts, refusing others, when its last client leaves.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch, bundled = Path(name), len(sys.argv) == 1
        folder = scratch / "Oyunlarım İÇİN şöğü"
        program = copy_alone(folder) if bundled else Path(sys.argv[1]).absolute()
        before = sorted(program.parent.iterdir())
        check_commands(program, scratch, bundled=bundled)
        check_hosting(program, scratch)
        check_two_launches(program, scratch)
        for game in ("yanik", "poker"):
            check_demo(program, scratch, game)
        # The administrator may write even to a read-only folder, so look.
        require(sorted(program.parent.iterdir()) == before, "the game wrote beside itself")
    print("The smoke test passed.")


if __name__ == "__main__":
    main()
