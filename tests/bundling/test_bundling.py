import importlib
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pygame
import pytest

from build.bundling import aside, licences
from build.bundling.frozen_aside import AsideFinder


def test_only_what_the_menu_needs_is_unpacked_at_launch():
    needs = {
        "lib-dynload/_sqlite3.so": ["libsqlite3.so", "libz.so"],
        "lib-dynload/_lzma.so": ["liblzma.so", "libz.so", "libpython3.so"],
        "pygame/base.so": [],
        "numpy/core.so": ["libblas.so"],
    }
    entries = [(name, name, "EXTENSION") for name in needs]
    libraries = ("libsqlite3.so", "libz.so", "liblzma.so", "libpython3.so", "numpy.libs/libblas.so")
    entries += [(name, name, "BINARY") for name in libraries]
    entries += [("libblas.so", "numpy.libs/libblas.so", "SYMLINK"), ("assets/a.wav", "a", "DATA")]
    entries += [("assets/web/index.html", "b", "DATA")]
    kept, later = aside.divide(entries, {"pygame", "numpy", "assets"}, lambda p: needs.get(p, []))
    assert {owner: [entry[0] for entry in group] for owner, group in later.items()} == {
        "_lzma": ["lib-dynload/_lzma.so", "liblzma.so"],
        "numpy": ["numpy/core.so", "numpy.libs/libblas.so"],
        "aiohttp": ["assets/web/index.html"],
    }
    assert len(kept) == len(entries) - 6


def test_a_library_that_only_a_waiting_library_loads_waits_with_it():
    needs = {"_ssl.pyd": ["libssl.dll"], "libssl.dll": ["libcrypto.dll"], "libcrypto.dll": []}
    entries = [(name, name, "BINARY" if "lib" in name else "EXTENSION") for name in needs]
    kept, later = aside.divide(entries, set(), needs.get)
    assert kept == [] and sorted(later["_ssl"]) == sorted(entries)


WITHOUT_THE_UNUSED = """
import importlib, pkgutil, sys
from build.bundling.unused import UNUSED_MODULES
sys.modules.update(dict.fromkeys(UNUSED_MODULES))
for package in ("game", "scenes"):
    for module in pkgutil.walk_packages([package], package + "."):
        importlib.import_module(module.name)
importlib.import_module("wakepy.dbus_adapters.jeepney" if sys.platform == "linux" else "wakepy")
from pygame._sdl2 import controller
from game.net.addresses import own_addresses
from game.net.protocol import links
assert links.qr_matrix(links.Link(links.base_for(own_addresses()[0].ip, 4747), "KEY"))
"""


def test_the_game_needs_no_module_that_the_executable_leaves_out():
    subprocess.run([sys.executable, "-c", WITHOUT_THE_UNUSED], cwd=licences.ROOT, check=True)


@pytest.fixture
def unpacked(tmp_path, monkeypatch):
    """A folder with the package `kettle`, whose `spout` is set aside, as is all of `ladle`."""
    (tmp_path / "kettle").mkdir()
    (tmp_path / "kettle" / "__init__.py").write_text("from kettle.spout import TEA")
    (source := tmp_path / "source").write_text("TEA = 3")
    files = {"kettle": "kettle/spout.py", "ladle": "ladle.py"}
    later = {owner: [(name, str(source), "EXTENSION")] for owner, name in files.items()}
    aside.as_modules(later, tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [AsideFinder(frozenset(later), tmp_path), *sys.meta_path])
    yield tmp_path
    for name in ("kettle", "kettle.spout", "ladle"):
        sys.modules.pop(name, None)


def test_a_package_is_unpacked_by_importing_it_and_not_by_asking_for_it(unpacked):
    assert find_spec("kettle") and not (unpacked / "kettle" / "spout.py").exists()
    assert importlib.import_module("kettle").TEA == 3
    assert not (unpacked / "ladle.py").exists()
    assert importlib.import_module("ladle").TEA == 3


@pytest.mark.skipif(sys.platform != "linux", reason="the wheels differ between systems")
def test_every_library_inside_pygame_has_its_licence_text():
    under_the_lgpl = {"asound", "fluidsynth", "sndfile"}
    texts = {path.stem.lower() for path in (licences.FOLDER / "library_licences").iterdir()}
    names = {name.removeprefix("lib") for text in texts for name in text.split("-")}
    same = {"sharpyuv": "webp", "webpdemux": "webp", "png16": "png"}
    folder = Path(pygame.__file__).parents[1] / "pygame_ce.libs"
    found = {path.name.lower().removeprefix("lib").partition("-")[0] for path in folder.iterdir()}
    found = {re.sub("^(brotli|vorbis).*", r"\1", same.get(name, name)) for name in found}
    assert len(found) > 15 and found - names - under_the_lgpl == set()
    whole = licences.licences()
    assert all(words in whole for words in ("LESSER GENERAL", "David Bryant", "Fira Code Project"))
