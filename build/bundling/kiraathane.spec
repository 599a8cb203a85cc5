"""PyInstaller's recipe. Run it through bundle.py."""

import re
import sys
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.utils import process_collected_binary
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

from build.bundling import aside
from build.bundling.licences import bundled
from build.bundling.unused import UNUSED_MODULES
from game import __version__

ROOT = Path(CONF["specpath"]).parents[1]
TITLE = "Kıraathane"
LOCAL_NETWORK = (
    "Aynı ağdaki arkadaşlarınızla oynamak için. To play with friends on the same network."
)
HOOKS = ["frozen_start"] if sys.platform == "darwin" else ["frozen_start", "frozen_aside"]

UNUSED_FILES = re.compile(
    r"NotoSans(JP|KR|SC|-.*Italic)"
    # pygame's default font, which is under the GPL. The game names its own fonts.
    r"|freesansbold"
    # Every Linux desktop has these two, and an older copy would break its drivers.
    r"|^lib(stdc\+\+|gcc_s)\.so"
)


def modules(package):
    """Screens and opponents are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / package).rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def compiled_by_mypyc():
    """Such a package's code is in one top-level extension, which only its other extensions name."""
    files = (file for name in bundled() for file in metadata.files(name))
    return sorted(file.name.partition(".")[0] for file in files if "__mypyc." in file.parts[0])


def stripped(name, source, kind):
    """These carry debug symbols. Stripping can break a wheel that brings libraries of its own."""
    symbols = re.search("libpython|lib-dynload|uvloop", source)
    if sys.platform == "linux" and kind != "SYMLINK" and symbols:
        source = process_collected_binary(source, name, use_strip=True)
    return name, source, kind


@cache
def libraries_of(binary):
    return {Path(name).name for name, _ in get_imports(binary)}


def oldest_macos():
    """The newest system that any of the bundled wheels was built for."""
    tags = "".join(metadata.distribution(name).read_text("WHEEL") or "" for name in bundled())
    versions = [Version(f"{a}.{b}") for a, b in re.findall(r"macosx_(\d+)_(\d+)", tags)]
    return str(max(versions, default=Version("11.0")))


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0)
    strings = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "OriginalFilename": "kiraathane.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), english])


found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        *(*modules("game"), *modules("scenes"), *compiled_by_mypyc()),
        *("assets", "font_source_serif_pro"),
    ],
    datas=[
        *collect_data_files("assets", excludes=["icon.*"]),
        *collect_data_files("font_source_serif_pro", includes=["**/SourceSerifPro-Bold.ttf"]),
        (str(Path(CONF["distpath"]) / "LICENCES.txt"), "."),
    ],
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "build" / "bundling" / f"{name}.py") for name in HOOKS],
)
binaries = [stripped(*entry) for entry in found.binaries if not UNUSED_FILES.search(entry[0])]
datas = [entry for entry in found.datas if not UNUSED_FILES.search(entry[0])]
options = {"name": "kiraathane", "console": False, "upx": False}

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    # An .app already looks like one file, and unpacks nothing when it starts.
    program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, **options)
    BUNDLE(
        COLLECT(program, binaries, datas, name="kiraathane"),
        name="kiraathane.app",
        icon=str(ROOT / "assets" / "icon.icns"),
        version=__version__,
        info_plist={
            "CFBundleDisplayName": TITLE,
            "LSMinimumSystemVersion": oldest_macos(),
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": LOCAL_NETWORK,
        },
    )
else:
    if sys.platform == "win32":
        options |= {"icon": str(ROOT / "assets" / "icon.ico"), "version": windows_version()}
    # Most of the data is compressed already, and inflating it again would only slow the launch.
    compressed = dict.fromkeys(("BINARY", "EXTENSION"), True)
    packages = {name.partition(".")[0] for name, _, _ in found.pure}
    at_launch, later = aside.divide(binaries + datas, packages, libraries_of)
    # These shrink to a quarter, and PyInstaller chooses what to compress only by its kind.
    shrinks = (".zip", ".txt", ".json", ".jsonl")
    at_launch = [(*it[:2], "BINARY") if it[0].endswith(shrinks) else it for it in at_launch]
    code = PYZ(found.pure, aside.as_modules(later, Path(CONF["workpath"])))
    EXE(code, found.scripts, at_launch, cdict=compressed, **options)
