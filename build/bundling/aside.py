"""Chooses what the one file unpacks at launch, and packs the rest for frozen_aside.py."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

Entry = tuple[str, str, str]  # PyInstaller's: the name inside, the source, and the kind
Needs = Callable[[str], Iterable[str]]  # the file names of the libraries that a binary loads
_CODE = ("EXTENSION", "BINARY")

# These are needed for the menu, or their files are read without importing them.
PACKAGES_AT_LAUNCH = {"assets", "font_source_serif_pro", "msgspec", "pygame", "pygame_gui"}
# The standard library's extensions that the menu needs, and those that unpacking itself does.
EXTENSIONS_AT_LAUNCH = {
    *("_bisect", "_blake2", "_contextvars", "_ctypes", "_datetime", "_decimal", "_heapq", "_json"),
    *("_md5", "_opcode", "_pickle", "_posixsubprocess", "_random", "_sha1", "_sha2", "_sha256"),
    *("_sha3", "_sha512", "_socket", "_sqlite3", "_struct", "_typing", "_zoneinfo"),
    *("array", "binascii", "fcntl", "grp", "math", "select", "unicodedata", "zlib"),
}


def _owner(entry: Entry, packages: set[str]) -> str | None:
    """The top-level module whose import a file can wait for."""
    parts = Path(entry[0]).parts
    if parts[0] == "assets" and "web" in parts:
        return "aiohttp"  # Only the server reads the page.
    if parts[0] == "assets" and "trained" in parts:
        return "numpy"
    package = parts[0].removesuffix(".libs")
    if len(parts) > 1 and package in packages:
        return None if package in PACKAGES_AT_LAUNCH else package
    if entry[2] == "EXTENSION" and (len(parts) == 1 or "lib-dynload" in parts):
        module = parts[-1].partition(".")[0]
        return None if module in EXTENSIONS_AT_LAUNCH else module
    return None


def _libraries(entries: list[Entry], loose: dict[str, Entry], needs: Needs) -> set[str]:
    """The loose libraries that these files load, at first hand or through each other."""
    found: set[str] = set()
    while entries:
        names = {name for _, path, kind in entries if kind in _CODE for name in needs(path)}
        entries = [loose[name] for name in names & loose.keys() - found]
        found |= names & loose.keys()
    return found


def divide(
    entries: list[Entry], packages: set[str], needs: Needs
) -> tuple[list[Entry], dict[str, list[Entry]]]:
    """What is unpacked at launch, and what is set aside under each module's name."""
    groups: dict[str | None, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[_owner(entry, packages)].append(entry)
    loose = {entry[0]: entry for entry in groups[None] if entry[2] == "BINARY"}
    kept, aside = groups.pop(None), {}
    wanted = {owner: _libraries(group, loose, needs) for owner, group in groups.items()}
    # Python's own library is needed first of all, though no file here need name it.
    may_wait = {name for names in wanted.values() for name in names if "python" not in name.lower()}
    may_wait -= _libraries([entry for entry in kept if entry[0] not in may_wait], loose, needs)
    for owner, group in groups.items():
        assert owner
        aside[owner] = group + [loose[name] for name in sorted(wanted[owner] & may_wait)]
    gone = {entry[0] for group in aside.values() for entry in group}
    kept = [e for e in kept if e[0] not in gone and not (e[2] == "SYMLINK" and e[1] in gone)]
    return kept, aside


def as_modules(aside: dict[str, list[Entry]], folder: Path) -> list[Entry]:
    """Write a module that holds each group's zip, and one that lists them."""
    sources = {"_aside": f"NAMES = frozenset({sorted(aside)!r})"}
    for owner, group in aside.items():
        packed = BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, source, kind in group:
                if kind != "SYMLINK":
                    archive.write(source, name)
        sources[f"_aside_{owner}"] = f"ZIP = {packed.getvalue()!r}"
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source, encoding="ascii")
    return [(name, str(folder / f"{name}.py"), "PYMODULE") for name in sources]
