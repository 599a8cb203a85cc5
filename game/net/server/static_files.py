"""The browser's page: assets/web/ and each game's web/, served from memory."""

import gzip
import hashlib
from collections.abc import Iterator
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

from aiohttp import web

from game import registry
from game.net.server import page

_SOURCES = ("script", "style", "img", "font", "media", "connect", "manifest")
HEADERS = {
    "Content-Security-Policy": "; ".join(
        (
            "default-src 'none'",
            *(f"{kind}-src 'self'" for kind in _SOURCES),
            *("base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"),
        )
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
# Not `mimetypes`: on Windows it follows the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff2": "font/woff2",
}
_COMPRESSED_ALREADY = (".png", ".webp", ".ogg", ".woff2")


class _Document:
    def __init__(self, suffix: str, data: bytes) -> None:
        self._suffix, self._data = suffix, data
        self._tag = f'W/"{hashlib.sha256(data).hexdigest()[:20]}"'

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._data, 6)

    def answer(self, request: web.BaseRequest) -> web.Response:
        headers = {**HEADERS, "ETag": self._tag, "Content-Type": _TYPES[self._suffix]}
        if request.headers.get("If-None-Match") == self._tag:
            return web.Response(status=304, headers=headers)
        accepted = request.headers.get("Accept-Encoding", "")
        if "gzip" in accepted and self._suffix not in _COMPRESSED_ALREADY:
            return web.Response(body=self._packed, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=self._data, headers=headers)


class PageFiles:
    """A request's path is only ever a key, so no path can lead out of the folder."""

    def __init__(self) -> None:
        found = dict(_walk(files("assets").joinpath("web"), "")) | page.documents()
        for game in registry.names():
            found.update(_walk(registry.folder(game) / "web", f"{game}/web/"))
        suffixes = {path: PurePosixPath(path).suffix for path in found}
        self._documents = {
            f"/{path}": _Document(suffixes[path], data)
            for path, data in found.items()
            if suffixes[path] in _TYPES
        }

    def answer(self, request: web.BaseRequest) -> web.Response:
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers={**HEADERS, "Allow": "GET, HEAD"})
        if document := self._documents.get("/index.html" if request.path == "/" else request.path):
            return document.answer(request)
        return web.Response(status=404, text="404", headers=HEADERS)


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_file():
            yield prefix + entry.name, entry.read_bytes()
        elif entry.name != "node_modules":
            yield from _walk(entry, f"{prefix}{entry.name}/")
