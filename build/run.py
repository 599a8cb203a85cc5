"""Runs Kıraathane from a checkout, on a machine that has only Python and pip.

python build/run.py [FLAGS]          the game
python build/run.py test [FLAGS]     the tests
python build/run.py exec COMMAND...  any command, with every development tool on the path
"""

import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
# Not .venv, which belongs to uv or to the developer.
ENVIRONMENT = ROOT / ".run-venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
SIDE_BY_SIDE = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def requirements(groups: list[str]) -> list[str]:
    import tomllib  # Not at the top, so that an older Python gets as far as being told so.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extra = [name for group in groups for name in project["dependency-groups"][group]]
    return [*project["project"]["dependencies"], *extra]


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""


def prepare(groups: list[str]) -> bool:
    """Make the environment if it is missing or stale, and add to it what `groups` need."""
    origin, installed = ENVIRONMENT / "origin.txt", ENVIRONMENT / "installed.txt"
    made_from = f"{sys.version}\n{ROOT}\n{read(LOCK)}"
    # Debian's Python cannot put pip into an environment, and uv's has none to lend.
    lends_pip = find_spec("pip") is not None
    if read(origin) != made_from or not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
        (ENVIRONMENT / ".gitignore").write_text("*\n", encoding="utf-8")
        origin.write_text(made_from, encoding="utf-8")
    present = read(installed).splitlines()
    missing = [name for name in requirements(groups) if name not in present]
    if not missing:
        return True
    print(f"Installing the pinned packages into {ENVIRONMENT.name} ...", file=sys.stderr)
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if not lends_pip:
        subprocess.run([PYTHON, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
        pip = [str(PYTHON), "-m", "pip"]
    install = ["install", "--quiet", "--disable-pip-version-check", "--constraint", str(LOCK)]
    if subprocess.call([*pip, *install, *missing], stdout=sys.stderr):
        return False
    installed.write_text("\n".join(present + missing), encoding="utf-8")
    return True


def main(arguments: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        print("Kıraathane needs Python 3.11 or newer.", file=sys.stderr)
        return 1
    folder = ROOT
    if arguments[:1] == ["test"]:
        groups, command = ["dev"], [str(PYTHON), "-m", "pytest", *SIDE_BY_SIDE, *arguments[1:]]
    elif arguments[:1] == ["exec"]:
        groups, command = ["dev", "train"], arguments[1:] or ["python"]
    else:
        # The game stays in the caller's folder, where its file arguments are.
        groups, command, folder = [], [str(PYTHON), str(ROOT / "main.py"), *arguments], Path()
    if not prepare(groups):
        print("The packages could not be installed; pip says why above.", file=sys.stderr)
        return 1
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"
    os.chdir(folder)
    try:
        if os.name != "nt":
            os.execvp(command[0], command)
        # Windows would look beside this Python before it looked on the path.
        return subprocess.call([shutil.which(command[0]) or command[0], *command[1:]])
    except FileNotFoundError:
        print(f"There is no command named {command[0]}.", file=sys.stderr)
        return 127


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
