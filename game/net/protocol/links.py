"""A club's link: making it, reading a pasted one, and drawing it as a QR code."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from game.core.errors import Problem

USUAL_PORT = 4747
_LONGEST_LINK = 2000
_TOKEN = "token="


class Link(NamedTuple):
    base: str  # the page's address, ending in a slash
    key: str | None = None
    token: str | None = None  # in a personal link

    def __str__(self) -> str:
        return f"{self.base}#{_TOKEN + self.token if self.token else self.key or ''}"

    @property
    def socket_url(self) -> str:
        return f"ws{self.base.removeprefix('http')}ws"


def base_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def parse_base(text: str) -> str:
    """A page's address, with `http://` and the last slash put in if they are missing."""
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or re.search(r"[\s@]", text) or not text.isprintable():
        raise Problem("net.bad_link")
    return f"{parts.scheme}://{parts.netloc}{parts.path.removesuffix('index.html').rstrip('/')}/"


def parse_link(text: str) -> Link:
    """The link in a pasted text, which may be a whole message. Raises Problem."""
    if len(text) > _LONGEST_LINK:
        raise Problem("net.bad_link")
    word = next((word for word in text.split() if "#" in word), text.strip())
    address, _, fragment = word.strip("<>()\"'.,;!").partition("#")
    base = parse_base(address)
    if not re.fullmatch(f"({_TOKEN})?[A-Za-z0-9]+", fragment):
        raise Problem("net.link_without_key")
    if fragment.startswith(_TOKEN):
        return Link(base, token=fragment.removeprefix(_TOKEN))
    return Link(base, fragment)


def qr_matrix(link: Link) -> list[list[bool]]:
    """Rows of modules, true where dark, with the light margin that a scanner needs."""
    import segno

    code = segno.make_qr(str(link), error="m")
    return [[bool(module) for module in row] for row in code.matrix_iter(border=4)]
