"""Runs inside the one file, before main.py: unpacks what was set aside when it is first imported.

The recipe packs each such package or extension as a zip, with the libraries that only it needs, and
hides the zip in a module named `_aside_NAME`. Modules, unlike files, are not copied out at launch.
"""

import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


def unpack_aside(name: str, folder: Path) -> None:
    done = folder / f"{name}.unpacked"
    if done.exists():
        return
    from io import BytesIO
    from threading import get_ident
    from zipfile import ZipFile

    # Several processes may be at this together, so each file appears whole or not at all.
    private = folder / f"unpacking-{os.getpid()}-{get_ident()}"
    holder = import_module(f"_aside_{name}")
    sys.modules.pop(holder.__name__, None)  # It may be many megabytes.
    with ZipFile(BytesIO(holder.ZIP)) as archive:
        for member in archive.namelist():
            whole, target = archive.extract(member, private), folder / member
            target.parent.mkdir(parents=True, exist_ok=True)
            if not target.exists():
                with suppress(FileExistsError):
                    Path(whole).rename(target)
    done.touch()
    PathFinder.invalidate_caches()


class UnpackingLoader(Loader):
    """Stands in for a package's loader until the package is really imported. Merely asking whether
    it exists, as pygame does of numpy, unpacks nothing."""

    def __init__(self, real: Loader, folder: Path) -> None:
        self._real, self._folder = real, folder

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        unpack_aside(spec.name, self._folder)
        spec.loader = self._real
        return self._real.create_module(spec)

    def exec_module(self, module: ModuleType) -> None:
        self._real.exec_module(module)


class AsideFinder:
    def __init__(self, names: frozenset[str], folder: Path) -> None:
        self._names, self._folder = names, folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        spec = PathFinder.find_spec(name)
        if spec is None or spec.loader is None:  # An extension cannot be found until it is there.
            unpack_aside(name, self._folder)
            return None
        spec.loader = UnpackingLoader(spec.loader, self._folder)
        return spec


if hasattr(sys, "_MEIPASS"):
    sys.meta_path.insert(0, AsideFinder(import_module("_aside").NAMES, Path(vars(sys)["_MEIPASS"])))
