"""A club's link: making it, reading a pasted one, and drawing it as a QR code."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from game.core.errors import Problem

USUAL_PORT = 4747
EVERY_ADDRESS = "0.0.0.0"
_LOOPBACK = "127.0.0.1"
_LONGEST_LINK = 2000
_TOKEN = "token="
# Adapters of containers, virtual machines and tunnels, which phones in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt|bridge)"
    r"|virtual|vmware|vpn|tailscale|wireguard",
    re.IGNORECASE,
)


class Link(NamedTuple):
    base: str  # the page's address, ending in a slash
    key: str | None = None
    token: str | None = None  # in a personal link

    def __str__(self) -> str:
        return f"{self.base}#{_TOKEN + self.token if self.token else self.key or ''}"

    @property
    def socket_url(self) -> str:
        return f"ws{self.base.removeprefix('http')}ws"


class Address(NamedTuple):
    ip: str
    adapter: str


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


def addresses() -> list[Address]:
    """This computer's IPv4 addresses, the likeliest to be the home network's first. The last
    is the loopback, which only this computer can reach."""
    import ifaddr

    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not ipaddress.ip_address(each.ip).is_loopback
    ]
    return [*sorted(found, key=unlikeliness), Address(_LOOPBACK, "localhost")]


def unlikeliness(address: Address) -> tuple[bool, ...]:
    ip, virtual = ipaddress.ip_address(address.ip), bool(_VIRTUAL.search(address.adapter))
    return ip.is_link_local, virtual, not ip.is_private, not address.ip.startswith("192.168.")


def qr_matrix(link: Link) -> list[list[bool]]:
    """Rows of modules, true where dark, with the light margin that a scanner needs."""
    import segno

    code = segno.make_qr(str(link), error="m")
    return [[bool(module) for module in row] for row in code.matrix_iter(border=4)]
