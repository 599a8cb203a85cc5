"""The browser's page: assets/web/ and each game's web/, served from memory."""

import gzip
import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from aiohttp import web

from game import registry
from game.net.server import page

_SOURCES = ("script", "style", "img", "font", "media", "manifest")
HEADERS = {
    "Content-Security-Policy": "; ".join(
        (
            "default-src 'none'",
            *(f"{kind}-src 'self'" for kind in _SOURCES),
            *("base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"),
            "connect-src 'self'",  # Last, since `_with_own_sockets` adds to it.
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
    ".mp4": "video/mp4",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff2": "font/woff2",
}
_COMPRESSED_ALREADY = (".png", ".webp", ".mp4", ".ogg", ".woff2")
_PLAIN_HOST = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?")
_LIST_OF_MODULES = "<!-- The server lists the modules here. -->"
_EDITION = "The server names the edition here."
_ON_FIRST_USE = "js/study/"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


class _Document:
    def __init__(self, suffix: str, data: bytes) -> None:
        self._suffix, self._data = suffix, data
        self._tag = f'W/"{_digest(data)}"'

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._data, 6)

    def answer(self, request: web.BaseRequest) -> web.Response:
        headers = {**HEADERS, "ETag": self._tag, "Content-Type": _TYPES[self._suffix]}
        if request.headers.get("If-None-Match") == self._tag:
            return web.Response(status=304, headers=headers)
        if self._suffix == ".mp4" and "Range" in request.headers:  # Safari plays no other way.
            return self._part(request, headers)
        accepted = request.headers.get("Accept-Encoding", "")
        if "gzip" in accepted and self._suffix not in _COMPRESSED_ALREADY:
            return web.Response(body=self._packed, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=self._data, headers=headers)

    def _part(self, request: web.BaseRequest, headers: dict[str, str]) -> web.Response:
        size = len(self._data)
        try:
            start, stop, _ = request.http_range.indices(size)
        except ValueError:
            start = stop = 0
        if start >= stop:
            return web.Response(status=416, headers={**HEADERS, "Content-Range": f"bytes */{size}"})
        part = {"Accept-Ranges": "bytes", "Content-Range": f"bytes {start}-{stop - 1}/{size}"}
        return web.Response(status=206, body=self._data[start:stop], headers=headers | part)


class PageFiles:
    """A request's path is only ever a key, so no path can lead out of the folder."""

    def __init__(self, public_url: str | None = None) -> None:
        self._public_host = urlsplit(public_url or "").netloc
        found = dict(_walk(files("assets").joinpath("web"), "")) | page.documents()
        for game in registry.names():
            found.update(_walk(registry.folder(game) / "web", f"{game}/web/"))
        scripts = b"".join(found[path] for path in sorted(found) if path.endswith(".js"))
        self.edition = _digest(scripts)  # by which an open page is known to be of another version
        html = found["index.html"].decode().replace(_EDITION, self.edition)
        found["index.html"] = _with_modules(html, found).encode()
        suffixes = {path: PurePosixPath(path).suffix for path in found}
        self._documents = {
            f"/{path}": _Document(suffixes[path], data)
            for path, data in found.items()
            if suffixes[path] in _TYPES
        }

    def answer(self, request: web.BaseRequest) -> web.Response:
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers={**HEADERS, "Allow": "GET, HEAD"})
        if request.path in ("/", "/index.html"):
            return self._with_own_sockets(self._documents["/index.html"].answer(request), request)
        if document := self._documents.get(request.path):
            return document.answer(request)
        return web.Response(status=404, text="404", headers=HEADERS)

    def _with_own_sockets(self, answer: web.Response, request: web.BaseRequest) -> web.Response:
        """Safari 15 does not take 'self' to cover a WebSocket, so the policy names the host."""
        hosts = {request.host, request.headers.get("X-Forwarded-Host", ""), self._public_host}
        for host in sorted(filter(_PLAIN_HOST.fullmatch, hosts)):
            answer.headers["Content-Security-Policy"] += f" ws://{host} wss://{host}"
        return answer


def _with_modules(html: str, paths: Iterable[str]) -> str:
    """Otherwise a browser learns of each module only from the one that imports it.

    They are not `modulepreload` links: Safari never fetches those again, even on a reload, though
    they were lost or the game has been updated (WebKit bugs 193533 and 270357).
    """
    modules = (it for it in paths if it.endswith(".js") and not it.startswith(_ON_FIRST_USE))
    unnamed = sorted(it for it in modules if f'"{it}"' not in html)
    scripts = "".join(f'<script type="module" src="{it}"></script>' for it in unnamed)
    return html.replace(_LIST_OF_MODULES, scripts)


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_file():
            yield prefix + entry.name, entry.read_bytes()
        elif entry.name != "node_modules":
            yield from _walk(entry, f"{prefix}{entry.name}/")
