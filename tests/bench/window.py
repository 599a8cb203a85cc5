"""Launch, idle cost, memory, frames and size, beside KPat and PokerTH.

python tests/bench/window.py

Installs and bundles the checkout, measures both, and prints the figures of docs/performance.md.
Needs Linux, uv, and Debian's xvfb, xdotool, dbus-daemon, kpat and pokerth.
"""

import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
from window_screen import HEIGHT, WIDTH, Screen, processor_share

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LAUNCHES, IDLE_SECONDS = 7, 15
ANIMATIONS = {
    "dealing": "dealing",
    "fullest": "on the fullest table",
    "moments": "in a showdown",
    "counting": "in a night's count",
}


def say(news):
    print(news, file=sys.stderr, flush=True)


def find(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    return found or sys.exit(f"This benchmark needs {name}, which is not installed.")


def install(folder):
    uv, lock = find("uv"), ROOT / "requirements.lock"
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder], check=True)
    options = ["-q", "--python", folder, "--compile-bytecode", "--constraint", lock]
    subprocess.run([uv, "pip", "install", *options, ROOT], check=True)
    subprocess.run([sys.executable, ROOT / "build" / "bundle.py"], check=True, stdout=sys.stderr)
    return folder / "bin"


def launches(screen, programs):
    """Medians. The programs take turns, after one launch each that warms the disk cache."""
    rounds = [
        {name: screen.launch([program]) for name, program in programs.items()}
        for _ in range(1 + LAUNCHES)
    ][1:]
    return [
        {name: statistics.median(times[name][moment] for times in rounds) for name in programs}
        for moment in (0, 1)
    ]


def at_rest(screen, program, *flags, play=False):
    """With the window filling the screen: the idle processor share in silence, resident megabytes,
    and for our game the share with its music."""
    name = Path(program).name
    with screen.running([program, *flags]) as process:
        screen.settle(1)
        screen.xdotool(name, "windowmove", "0", "0", "windowsize", str(WIDTH), str(HEIGHT))
        if play:
            screen.xdotool(name, "windowfocus", "--sync", "sleep", "1", "key", "Return")
            screen.settle(1)
            screen.xdotool(name, "windowfocus", "key", "h")  # A hint, so that the worker runs too.
        screen.settle(6 if play else 3)
        assert not play or process.children(), "no table was opened"
        screen.xdotool(name, "windowfocus")
        share, megabytes = processor_share(process, IDLE_SECONDS), process.memory_info().rss / 1e6
        if name != "kiraathane":
            return share, megabytes
        screen.xdotool(name, "key", "m", "sleep", "5")
        silent = processor_share(process, IDLE_SECONDS)
        screen.xdotool(name, "key", "m", "sleep", "1")  # The setting is saved.
        return silent, megabytes, share


def measure(screen, scripts):
    programs = {
        "installed": scripts / "kiraathane",
        "file": ROOT / "dist" / "kiraathane",
        "kpat": find("kpat"),
        "pokerth": find("pokerth"),
    }
    found = {"size": programs["file"].stat().st_size / 1e6}
    say("Launching ...")
    found["first pixel"], found["launch"] = launches(screen, programs)
    say("Idling ...")
    for name in ("installed", "kpat", "pokerth"):
        found[name] = at_rest(screen, programs[name])
    found["table"] = at_rest(screen, programs["installed"], "--seed", "1", play=True)
    for name in ("opening", *ANIMATIONS, "thinking", "resizing", "memory", "house", "no_device"):
        say(f"Probing: {name} ...")
        command = [scripts / "python", HERE / "window_probe.py", name]
        before = psutil.cpu_times().steal
        found[name] = json.loads(subprocess.check_output(command, env=screen.environment))
        found[name]["stolen"] = psutil.cpu_times().steal - before
    return found


def rows(found):
    """Each row's name, our figure, KPat's, PokerTH's, the target, and whether it is met."""
    launch, peers = found["launch"], ("kpat", "pokerth")
    for name, key, factor in (("installed", "installed", 0.6), ("one file", "file", 1.15)):
        ratio = launch[key] / launch["kpat"]
        theirs = [f"{launch[peer]:.2f} s" if key == "installed" else "" for peer in peers]
        ours = f"{launch[key]:.2f} s, {ratio:.2f} × KPat"
        yield f"Launch to the menu, {name}", ours, *theirs, f"{factor} × KPat", ratio <= factor
    for name, key in (("at the menu", "installed"), ("waiting at a table", "table")):
        theirs = [f"{found[peer][0]:.1f}%" if key == "installed" else "" for peer in peers]
        share = found[key][0]
        yield f"Processor when idle, {name}", f"{share:.1f}%", *theirs, "under 1%", share < 1
        share = found[key][2]
        yield "The same with music", f"{share:.1f}%", "", "", "under 2%", share < 2
    house = found["house"]
    for name, most in (("in silence", 1), ("with music", 2)):
        ours, met = f"{house[name]:.1f}%", house[name] < most
        yield f"Processor when idle, in a house, {name}", ours, "", "", f"under {most}%", met
    stall = found["no_device"]["stall"]
    yield "Longest stall with no sound device", f"{stall:.0f} ms", "", "", "under 16 ms", stall < 16
    memory, theirs = found["table"][1], [f"{found[peer][1]:.0f} MB" for peer in peers]
    yield "Memory at 1080p, at a table", f"{memory:.0f} MB", *theirs, "130 MB", memory <= 130
    after, peak = found["memory"]["after"], found["memory"]["peak"]
    early, late = statistics.median(after[10:20]), statistics.median(after[40:])
    ours = f"{early:.0f} MB in matches 11–20, {late:.0f} MB in 41–50, peak {peak:.0f} MB"
    flat = late <= 1.03 * early and peak <= 130
    yield "Memory over 50 matches", ours, "", "", "130 MB, and flat", flat
    share, peak = found["counting"]["idle"], found["counting"]["peak"]
    yield "Processor when idle, in a night", f"{share:.1f}%", "", "", "under 1%", share < 1
    yield "Memory at 1080p, a night's peak", f"{peak:.0f} MB", "", "", "130 MB", peak <= 130
    for key, name in ANIMATIONS.items():
        cost = found[key]
        ours = "99% under {p99:.1f} ms, median {median:.1f} ms ({frames} frames)".format(**cost)
        yield f"Frame cost at 1080p, {name}", ours, "", "", "99% under 8 ms", cost["p99"] < 8
    yield "From the menu to a table", f"{found['opening']['worst']:.0f} ms", "", "", "", None
    yield "Redrawing at a new size", f"{found['resizing']['median']:.0f} ms", "", "", "", None
    dropped, frames = found["thinking"]["dropped"], found["thinking"]["frames"]
    ours, met = f"{dropped / frames:.1%} ({dropped} of {frames})", dropped < frames / 100
    yield "Frames dropped while an opponent thinks", ours, "", "", "under 1%", met
    yield "Size of the one file", f"{found['size']:.1f} MB", "", "", "65 MB", found["size"] <= 65


def main():
    load = os.getloadavg()[0]
    with tempfile.TemporaryDirectory() as name:
        say("Installing and bundling ...")
        scripts = install(Path(name) / "venv")
        screen = Screen(Path(name))
        try:
            found = measure(screen, scripts)
        finally:
            screen.close()
    say(json.dumps(found))
    print("| | Kıraathane | KPat | PokerTH | Target | Met |\n|---|---|---|---|---|---|")
    for *cells, met in rows(found):
        print("|", " | ".join([*cells, {True: "yes", False: "**no**", None: ""}[met]]), "|")
    machine = f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}"
    print(f"\nMeasured on {machine}, with a load of {load:.1f} at the start.")
    for name in ANIMATIONS:
        note = "99% of frames took under {processor_p99:.1f} ms of processor time"
        note += ", and the host withheld the processors for {stolen:.2f} s."
        print(f"{name.capitalize()}:", note.format(**found[name]))


if __name__ == "__main__":
    main()
