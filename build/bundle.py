"""Builds the file that players double-click, into dist/."""

import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

BUILD = Path(__file__).resolve().parent
ROOT = BUILD.parent
DIST = ROOT / "dist"


def main() -> None:
    sys.path.insert(0, str(ROOT))
    from build.bundling.licences import licences

    DIST.mkdir(exist_ok=True)
    (DIST / "LICENCES.txt").write_text(licences(), encoding="utf-8")
    # PyInstaller's scratch folder is build/ unless it is told otherwise.
    with tempfile.TemporaryDirectory() as scratch:
        places = ["--distpath", str(DIST), "--workpath", scratch]
        PyInstaller.__main__.run(
            [
                str(BUILD / "bundling" / "kiraathane.spec"),
                "--noconfirm",
                "--log-level",
                "WARN",
                *places,
            ]
        )
    if sys.platform == "linux":
        shutil.copy(BUILD / "bundling" / "kiraathane.desktop", DIST)
        shutil.copy(ROOT / "assets" / "icon.png", DIST / "kiraathane.png")
    elif sys.platform == "darwin":
        shutil.rmtree(DIST / "kiraathane")  # The folder that the .app was made from.
    for path in sorted(DIST.iterdir()):
        size = sum(part.lstat().st_size for part in (path, *path.rglob("*")))
        print(f"dist/{path.name:<20}{size / 1e6:6.1f} MB")


if __name__ == "__main__":
    main()
