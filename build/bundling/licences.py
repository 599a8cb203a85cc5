"""The licences of everything in the executable, gathered from the installed packages."""

import re
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parents[1]
_LICENCE_FILE = re.compile(r"(\w+-)?(LICEN[CS]E|COPYING|LGPL|NOTICE)[\w.-]*")


def _with_dependencies(requirements: list[str]) -> set[str]:
    names = set()
    for wanted in map(Requirement, requirements):
        if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
            package = metadata.distribution(wanted.name)
            names |= {package.name} | _with_dependencies(package.requires or [])
    return names


def _section(title: str, paths: list[Path]) -> str:
    if not paths:
        raise SystemExit(f"No licence file was found for {title}.")
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in paths)
    return "\n".join(("=" * 79, title, "=" * 79, *texts))


def bundled() -> set[str]:
    """The names of the packages that the game needs, at first or at second hand."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return _with_dependencies(project["project"]["dependencies"])


def licences() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    sections = [
        (FOLDER / "notices.txt").read_text(encoding="utf-8"),
        _section(
            f"Python {sys.version.split()[0]}",
            [path for folder in folders for path in folder.glob("LICENSE*")],
        ),
    ]
    names = bundled() | {"pyinstaller"}
    for package in map(metadata.distribution, sorted(names, key=str.lower)):
        files = [file for file in package.files or [] if _LICENCE_FILE.fullmatch(file.name)]
        # numpy has each of its licences twice.
        paths = {file.read_binary(): Path(file.locate()) for file in files}
        sections.append(_section(f"{package.name} {package.version}", list(paths.values())))
    # The wheels of pygame-ce, and Python itself, bring libraries without their licences.
    texts = sorted((FOLDER / "library_licences").glob("*.txt"), key=lambda path: path.name.lower())
    sections += [_section(path.stem, [path]) for path in texts]
    return "\n\n".join(sections)
