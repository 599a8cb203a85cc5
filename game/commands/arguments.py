"""Reading the command line."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from game import __version__, registry
from game.core.text import LANGUAGES, set_language, tr

SMALLEST, LARGEST = (1024, 640), (7680, 4320)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip())
    width, height = map(int, found.groups()) if found else (0, 0)
    if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
        raise argparse.ArgumentTypeError(tr("cli.bad_size", text=text))
    return width, height


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,39}", text.strip()):
        raise argparse.ArgumentTypeError(tr("cli.bad_seed", text=text))
    return int(text)


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text.strip()) or int(text) > 65535:
        raise argparse.ArgumentTypeError(tr("serve.bad_port", text=text))
    return int(text)


def _pace(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,2}([.,][0-9]{0,9})?|[.,][0-9]{1,9}", text.strip()):
        raise argparse.ArgumentTypeError(tr("serve.bad_pace", text=text))
    return float(text.replace(",", "."))


def _add_data_dir(command: argparse.ArgumentParser) -> None:
    flag = command.add_argument
    flag("--data-dir", type=Path, default=argparse.SUPPRESS, metavar="DIR", help=tr("cli.data_dir"))


def _ip_address(text: str) -> str:
    """Written as a socket would report it."""
    import ipaddress

    try:
        return str(ipaddress.ip_address(text.strip()))
    except ValueError:
        raise argparse.ArgumentTypeError(tr("serve.bad_proxy", text=text)) from None


def _add_serve_flags(serve: argparse.ArgumentParser) -> None:
    flag = serve.add_argument
    flag("--host", default="0.0.0.0", metavar="ADDRESS", help=tr("serve.flag.host"))
    flag("--port", type=_port, default=4747, metavar="N", help=tr("serve.flag.port"))
    _add_data_dir(serve)
    flag("--pace", type=_pace, default=1.0, metavar="X", help=tr("serve.flag.pace"))
    flag("--public-url", metavar="URL", help=tr("serve.flag.public_url"))
    flag("--proxy", type=_ip_address, metavar="ADDRESS", help=tr("serve.flag.proxy"))
    power = serve.add_argument_group(tr("serve.powers")).add_mutually_exclusive_group().add_argument
    power("--members", action="store_true", help=tr("serve.flag.members"))
    power("--new-key", action="store_true", help=tr("serve.flag.new_key"))
    power("--remove", metavar="NAME", help=tr("serve.flag.remove"))
    power("--link", metavar="NAME", help=tr("serve.flag.link"))
    power("--claims", action="store_true", help=tr("serve.flag.claims"))
    power("--approve", type=int, metavar="NUMBER", help=tr("serve.flag.approve"))
    power("--decline", type=int, metavar="NUMBER", help=tr("serve.flag.decline"))


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    # The language is read first, wherever it stands, so that the help and the errors are in it.
    early = argparse.ArgumentParser("kiraathane", add_help=False)
    early.add_argument("--lang", choices=LANGUAGES)
    chosen, rest = early.parse_known_args(argv)
    set_language(chosen.lang or "en")

    games = ", ".join(tr(f"game.{game}") for game in registry.names())
    parser = argparse.ArgumentParser("kiraathane", description=tr("cli.about", games=games))
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("cli.lang"))
    parser.add_argument("--size", type=_size, metavar="WxH", help=tr("cli.size"))
    parser.add_argument("--seed", type=_seed, metavar="N", help=tr("cli.seed"))
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help=tr("cli.data_dir"))
    parser.add_argument("--demo", choices=registry.names(), help=tr("cli.demo"))
    parser.add_argument("--version", action="version", version=f"kiraathane {__version__}")
    commands = parser.add_subparsers(dest="command")

    def command(name: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=tr(f"cli.{name}"), description=tr(f"cli.{name}"))
        sub.add_argument("--json", action="store_true", help=tr("cli.json"))
        return sub

    command("replay").add_argument("files", type=Path, nargs="+", metavar="FILE")
    command("review").add_argument("file", type=Path, metavar="FILE")
    arena = command("arena")
    arena.add_argument("game", choices=registry.names())
    arena.add_argument("names", nargs="+", metavar="NAME", help=tr("cli.names"))
    arena.add_argument("--matches", type=int, metavar="N", help=tr("cli.matches"))
    arena.add_argument("--deals", type=int, metavar="N", help=tr("cli.deals"))
    arena.add_argument("--rules", default="{}", metavar="JSON", help=tr("cli.rules"))
    arena.add_argument(
        "--seed", type=_seed, default=argparse.SUPPRESS, metavar="N", help=tr("cli.seed")
    )
    about = tr("serve.about")
    _add_serve_flags(commands.add_parser("serve", help=about, description=about))
    for name in ("backup", "restore"):
        sub = commands.add_parser(name, help=tr(f"cli.{name}"), description=tr(f"cli.{name}"))
        sub.add_argument("file", type=Path, metavar="FILE")
        _add_data_dir(sub)
    return parser.parse_args(rest, chosen)
