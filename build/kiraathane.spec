"""PyInstaller's recipe. Run it through bundle.py."""

import re
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.utils import process_collected_binary
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

from game import __version__

ROOT = Path(CONF["specpath"]).parent
TITLE = "Kıraathane"

# All that is packed is unpacked at every launch, so what the game never calls stays out.
UNUSED_MODULES = [
    *("numba", "llvmlite", "PIL", "psutil", "pytest", "hypothesis", "rich", "yaml"),
    *("setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "doctest", "pdb"),
    *("readline", "curses", "ssl", "_ssl", "_hashlib", "lzma", "bz2", "xml", "xmlrpc", "http"),
    *("ftplib", "asyncio", "numpy.random", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("numpy.f2py", "numpy.distutils", "pygame._sdl2", "pygame.camera", "pygame.midi"),
]
if sys.platform != "win32":  # whose consoles may speak these code pages
    UNUSED_MODULES += [f"_codecs_{name}" for name in ("cn", "hk", "iso2022", "jp", "kr", "tw")]
UNUSED_FILES = re.compile(
    r"NotoSans(JP|KR|SC|Arabic|Georgian|Hebrew|-.*Italic)"
    # Every Linux desktop has these two, and an older copy would break its drivers.
    r"|^lib(stdc\+\+|gcc_s)\.so"
)


def modules(package):
    """Screens and opponents are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / package).rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def stripped(name, source, kind):
    """Python's own libraries may carry debug symbols. Stripping a wheel's can break them."""
    if sys.platform == "linux" and kind != "SYMLINK" and re.search("libpython|lib-dynload", source):
        source = process_collected_binary(source, name, use_strip=True)
    return name, source, kind


def put_numpy_aside(entries):
    """It is half of what a launch would unpack, and only the opponents use it. It travels as one
    archive, which frozen_start.py unpacks when it is first imported."""
    archive, kept = Path(CONF["workpath"]) / "numpy.zip", []
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as aside:
        for name, source, kind in entries:
            if Path(name).parts[0] in ("numpy", "numpy.libs"):
                aside.write(source, name)
            elif not (kind == "SYMLINK" and source.startswith("numpy")):
                kept.append((name, source, kind))
    return [*kept, (archive.name, str(archive), "DATA")]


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
    hiddenimports=[*modules("game"), *modules("scenes"), "assets", "font_source_serif_pro"],
    datas=[
        *collect_data_files("assets", excludes=["icon.*"]),
        *collect_data_files("font_source_serif_pro", includes=["**/SourceSerifPro-Bold.ttf"]),
        (str(Path(CONF["distpath"]) / "LICENCES.txt"), "."),
    ],
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "build" / "frozen_start.py")],
)
binaries = [stripped(*entry) for entry in found.binaries if not UNUSED_FILES.search(entry[0])]
datas = [entry for entry in found.datas if not UNUSED_FILES.search(entry[0])]
code = (PYZ(found.pure), found.scripts)
options = {"name": "kiraathane", "console": False, "upx": False}

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    # An .app already looks like one file, and unpacks nothing when it starts.
    program = EXE(*code, exclude_binaries=True, **options)
    BUNDLE(
        COLLECT(program, binaries, datas, name="kiraathane"),
        name="kiraathane.app",
        icon=str(ROOT / "assets" / "icon.icns"),
        version=__version__,
        info_plist={"CFBundleDisplayName": TITLE, "NSHighResolutionCapable": True},
    )
else:
    if sys.platform == "win32":
        options |= {"icon": str(ROOT / "assets" / "icon.ico"), "version": windows_version()}
    # Most of the data is compressed already, and inflating it again would only slow the launch.
    compressed = dict.fromkeys(("BINARY", "EXTENSION"), True)
    EXE(*code, put_numpy_aside(binaries + datas), cdict=compressed, **options)
