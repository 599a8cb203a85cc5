"""What Windows and macOS do differently, imitated."""

import asyncio
import errno
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import aiohttp
import pytest
import wakepy

from game.club.club import Club
from game.club.store import files
from game.net.awake import keep_awake
from game.net.server.hosting import Hosting
from tests.game.net.sockets import ROOT, Bot
from tests.game.net.windows import Windows
from tests.game.storage.support import serving, until

ON_A_MAC = """
import sys
real, sys.platform = sys.platform, "darwin"
from build.bundling.unused import UNUSED_MODULES
sys.platform = real
sys.modules.update(dict.fromkeys(UNUSED_MODULES))
import plistlib  # as platform.mac_ver() does there, when truststore is imported
assert plistlib.loads(plistlib.dumps({"ProductVersion": "15.1"}))
"""


def test_the_macs_app_can_read_the_systems_version():
    subprocess.run([sys.executable, "-c", ON_A_MAC], cwd=ROOT, check=True)


def test_a_sync_on_a_mac_empties_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write(tmp_path / "file", b"tea")
    assert asked == [51, 51]  # the file, and its folder


def test_a_failed_accept_does_not_shut_the_club(tmp_path):
    async def run():
        loop, failures = asyncio.get_running_loop(), [ConnectionAbortedError(), OSError(64, "gone")]
        accept = loop.sock_accept

        async def failing_accept(listener):
            if failures:
                raise failures.pop()
            return await accept(listener)

        loop.sock_accept = failing_accept
        async with serving(tmp_path) as (_, _, http, link):
            assert await Bot("Ali").join(http, link) and not failures

    asyncio.run(run())


def test_a_mac_keeps_trying_while_its_user_is_asked_about_the_local_network(tmp_path, monkeypatch):
    refusals, connect = (
        [OSError(errno.EHOSTUNREACH, "No route")] * 3,
        aiohttp.ClientSession.ws_connect,
    )

    def barred_at_first(*arguments, **options):
        if refusals:
            raise refusals.pop()
        return connect(*arguments, **options)

    monkeypatch.setattr(aiohttp.ClientSession, "ws_connect", barred_at_first)
    monkeypatch.setattr("game.net.client.connection._PERMISSION_SECONDS", 30)
    monkeypatch.setattr("game.net.client.connection._RETRY_SECONDS", (0, 0))
    with closing(Club.open(tmp_path)) as club, closing(Windows()) as windows:
        hosting = Hosting(club, host="127.0.0.1", port=0)
        try:
            assert windows.open(hosting.link(), "Ali").state == "online" and not refusals
        finally:
            hosting.stop()


@pytest.mark.parametrize(("screen", "mode"), [(True, "keep.presenting"), (False, "keep.running")])
def test_the_computer_is_kept_awake_for_just_as_long_as_asked(screen, mode):
    def awake():
        return [each.name for each in wakepy.global_modes() if each.active]

    with keep_awake(screen=screen):
        asyncio.run(until(lambda: awake() == [mode]))
    asyncio.run(until(lambda: not awake()))
