"""A disk whose power can be cut: what a process had not synced is then really thrown away."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SECTOR = 4096
AVAILABLE = sys.platform == "linux" and shutil.which("cc") is not None


class PoweredDisk:
    """Give `env` to each process that uses `folder`. Kill them before a `cut`."""

    def __init__(self, scratch, sync_seconds=0.002):
        self.folder, self._platter = scratch.resolve() / "club", scratch / "platter"
        self.syncs = []  # (whether a process's main thread waited for it, the file's name)
        self.bytes_lost = 0
        library, source = scratch / "power.so", Path(__file__).with_name("power.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        self.env = os.environ | {
            "LD_PRELOAD": str(library),
            "POWER_FOLDER": str(self.folder),
            "POWER_PLATTER": str(self._platter),
            "POWER_DELAY": str(round(sync_seconds * 1e6)),
        }
        self.folder.mkdir()
        self.settle()

    def settle(self):
        """Everything that is in the folder now is on the disk."""
        shutil.rmtree(self._platter, ignore_errors=True)
        self._platter.mkdir()
        for path in (self.folder, *self.folder.rglob("*")):
            saved = self._platter / str(path.stat().st_ino)
            if path.is_dir():
                entries = (
                    f"{it.stat().st_ino} {it.is_dir():d} {it.name}\n" for it in path.iterdir()
                )
                saved.write_text("".join(entries))
            else:
                shutil.copyfile(path, saved)
                saved.with_suffix(".live").hardlink_to(path)

    def syncs_so_far(self):
        log = self._platter / "syncs"
        lines = log.read_text().splitlines() if log.exists() else []
        return [(line.startswith("main"), line.split(" ", 1)[1]) for line in lines]

    def cut(self, chance=None):
        """With a `chance`, each unsynced sector may have reached the disk or not, in any order."""
        self.syncs += self.syncs_so_far()
        inode = self.folder.stat().st_ino
        for path in self.folder.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        self._rebuild(self.folder, inode, chance)
        self.settle()

    def _rebuild(self, folder, inode, chance):
        for line in self._read(inode).decode().splitlines():
            number, is_folder, name = line.split(" ", 2)
            if name in (".", ".."):
                continue
            if is_folder == "1":
                (folder / name).mkdir()
                self._rebuild(folder / name, number, chance)
            else:
                (folder / name).write_bytes(self._surviving(number, chance))

    def _surviving(self, inode, chance):
        synced, live = self._read(inode), self._read(f"{inode}.live")
        kept = bytearray(synced)
        for start in range(0, len(live), SECTOR):
            sector = live[start : start + SECTOR]
            if sector == synced[start : start + len(sector)]:
                continue
            if chance and chance.random() < 0.5:
                kept = kept.ljust(start, b"\0")
                kept[start : start + len(sector)] = sector
            else:
                self.bytes_lost += len(sector)
        return kept

    def _read(self, name):
        path = self._platter / str(name)
        return path.read_bytes() if path.exists() else b""
