"""A virtual screen for window.py's benchmark, and programs watched on it from outside."""

import mmap
import os
import subprocess
import time
from contextlib import contextmanager, suppress

import numpy
import psutil

WIDTH, HEIGHT = 1920, 1080


class Screen:
    def __init__(self, folder):
        """Starts Xvfb with its pixels in a file, and gives programs a home in `folder`."""
        shape = f"{WIDTH}x{HEIGHT}x24"
        options = ["-displayfd", "1", "-screen", "0", shape, "-fbdir", folder, "-noreset"]
        piped = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._server = subprocess.Popen(["Xvfb", *options, "-nocursor"], **piped)
        display = self._server.stdout.readline().decode().strip()
        self.folder = folder
        self.environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": f":{display}",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
        }
        # KPat does not start without a session bus.
        bus = ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={folder}/bus"]
        self._bus = subprocess.Popen(bus, env=self.environment, **piped)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = self._bus.stdout.readline().decode().strip()
        with (folder / "Xvfb_screen0").open("rb") as file:
            memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        pixels = numpy.frombuffer(memory, numpy.uint32, offset=len(memory) - 4 * WIDTH * HEIGHT)
        self._grid = pixels.reshape(HEIGHT, WIDTH)[::24, ::24]

    def close(self):
        for process in (self._bus, self._server):
            process.terminate()
            process.wait()

    def look(self):
        return self._grid & 0xFFFFFF

    @contextmanager
    def running(self, command):
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = psutil.Popen(command, cwd=self.folder, env=self.environment, **silent)
        try:
            yield process
        finally:
            # Each takes its children with it.
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            process.wait(20)
            while self.look().any():
                time.sleep(0.05)

    def launch(self, command):
        """Seconds until the first pixel, and until nine tenths of the picture that stays."""
        began, changes = time.perf_counter(), []
        with self.running(command) as process:
            while not changes or time.perf_counter() - began < changes[-1][0] + 1:
                assert process.poll() is None and time.perf_counter() < began + 60, command
                picture = self.look()
                if (picture != (changes[-1][1] if changes else 0)).any():
                    changes.append((time.perf_counter() - began, picture))
                time.sleep(0.003)
        final = changes[-1][1]
        alike = (moment for moment, seen in changes if (seen == final)[final != 0].mean() >= 0.9)
        return changes[0][0], next(alike)

    def settle(self, seconds):
        """Wait until there is a picture, and it has stood still for `seconds`."""
        began = since = time.perf_counter()
        last = self.look()
        while time.perf_counter() < since + seconds:
            assert time.perf_counter() < began + 90, "the picture never settled"
            time.sleep(0.1)
            picture = self.look()
            if (picture != last).any() or not picture.any():
                since, last = time.perf_counter(), picture

    def xdotool(self, window_class, *commands):
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--class", window_class]
        subprocess.run([*search, *commands], env=self.environment, check=True, timeout=30)


def family(process):
    return [process, *process.children(recursive=True)]


def processor_share(process, seconds):
    """Per cent of one core that a process and its children use."""

    def used():
        return sum(sum(member.cpu_times()[:2]) for member in family(process))

    before = used()
    time.sleep(seconds)
    return 100 * (used() - before) / seconds
