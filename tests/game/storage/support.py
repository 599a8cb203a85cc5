import asyncio
import shutil
from contextlib import asynccontextmanager, closing

import main
from game.club.club import Club
from game.club.hosting import HostingClub
from game.net.protocol.links import Link, base_for
from game.net.server.sockets import Options, Server
from tests.game.net.sockets import session


def command(capsys, *words):
    """The exit status, the output and the errors of `kiraathane WORDS`."""
    status = main.main([str(word) for word in words])
    return status, *capsys.readouterr()


def club_of(folder, *names):
    """A closed club that has been hosted, with these profiles; returns its file."""
    with closing(HostingClub.open(folder)) as club:
        club.guests.key()
        for name in names:
            club.create_profile(name, 0)
        return club.path


def names_in(folder):
    with closing(Club.open(folder)) as club:
        assert club.store.is_whole()
        return sorted(profile.name for profile in club.profiles())


def killed(club, folder):
    """The files that killing the club's process now would leave, in another folder."""
    return shutil.copytree(club.path.parent, folder)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@asynccontextmanager
async def serving(folder):
    with closing(HostingClub.open(folder)) as club:
        server = Server(club, Options("127.0.0.1", 0, 0))
        await server.start()
        try:
            async with session() as http:
                yield (
                    club,
                    server,
                    http,
                    Link(base_for("127.0.0.1", server.port), club.guests.key()),
                )
        finally:
            await server.stop()


async def until(holds):
    async with asyncio.timeout(20):
        while not holds():
            await asyncio.sleep(0.002)
