"""The modules that the game never calls, and that stay out of the executable."""

import sys

UNUSED_MODULES = [
    *("numba", "llvmlite", "PIL", "psutil", "pytest", "hypothesis", "rich", "yaml"),
    *("setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "doctest", "pdb"),
    *("readline", "curses", "_hashlib", "lzma", "bz2", "_zstd", "xmlrpc"),
    *("xml.dom", "xml.etree"),
    *("ftplib", "_uuid", "numpy.random", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("numpy.f2py", "numpy.distutils", "pygame.camera", "pygame.midi"),
]
if sys.platform != "win32":  # whose consoles may speak these code pages
    UNUSED_MODULES += [f"_codecs_{name}" for name in ("cn", "hk", "iso2022", "jp", "kr", "tw")]
if sys.platform != "darwin":  # where truststore reads the system's version from a property list
    UNUSED_MODULES += ["xml.parsers", "pyexpat"]
