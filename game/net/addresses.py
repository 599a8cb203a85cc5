"""The addresses at which phones may reach this computer."""

import ipaddress
import re
from typing import NamedTuple

EVERY_ADDRESS = "0.0.0.0"
_LOOPBACK = "127.0.0.1"
# Adapters of containers, virtual machines and tunnels, which phones in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt|bridge)"
    r"|virtual|vmware|vpn|tailscale|wireguard",
    re.IGNORECASE,
)


class Address(NamedTuple):
    ip: str
    adapter: str


def own_addresses() -> list[Address]:
    """This computer's IPv4 addresses, the likeliest to be the home network's first. The last
    is the loopback, which only this computer can reach."""
    import ifaddr

    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not ipaddress.ip_address(each.ip).is_loopback
    ]
    return [*sorted(found, key=_unlikeliness), Address(_LOOPBACK, "localhost")]


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip, virtual = ipaddress.ip_address(address.ip), bool(_VIRTUAL.search(address.adapter))
    return ip.is_link_local, virtual, not ip.is_private, not address.ip.startswith("192.168.")
