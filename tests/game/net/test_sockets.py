"""`kiraathane serve` as a real process: its sockets, its commands, and being killed."""

import asyncio
import re
import socket
import subprocess
import sys
from random import Random

import aiohttp
import pytest

from game.ai.worker import Worker
from game.commands.arguments import parse_arguments
from game.commands.dispatch import run_command
from game.net.protocol.limits import Limits
from game.net.protocol.links import Link, base_for, parse_link
from game.net.server.sockets import Options, Server
from tests.game.net.killing import Party, kill_again_and_again
from tests.game.net.sockets import ROOT, Bot, Served, seat, session


@pytest.fixture
def visiting(club):
    """Runs `visit(http, link, server)` against a server in this process."""

    def run(visit, **options):
        async def both():
            server = Server(club, Options("127.0.0.1", 0, 0, **options))
            await server.start()
            link = Link(base_for("127.0.0.1", server.port), club.guests.key())
            try:
                async with session() as http, asyncio.timeout(60):
                    await visit(http, link, server)
            finally:
                await server.stop()

        asyncio.run(both())

    return run


def test_a_page_from_another_origin_cannot_connect(visiting):
    async def visit(http, link, server):
        for origin in ("http://example.org", "http://127.0.0.1:1", "null"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await http.ws_connect(link.socket_url, origin=origin)
        for name, origin in enumerate((link.base.rstrip("/"), "https://club.example.org", None)):
            await Bot(f"Guest {name}").join(http, link, origin=origin)

    visiting(visit, public_url="https://club.example.org/")


def test_the_page_comes_with_a_strict_policy_and_nothing_else_is_served(visiting):
    async def visit(http, link, server):
        async with http.get(link.base) as page:
            policy = page.headers["Content-Security-Policy"]
            assert "default-src 'none'" in policy and "unsafe" not in policy
        async with http.get(link.base, headers={"If-None-Match": page.headers["ETag"]}) as again:
            assert (page.status, again.status) == (200, 304)
        for path in ("club.db", "%2e%2e/theme.json", "js/"):
            async with http.get(link.base + path) as other:
                assert other.status == 404

    visiting(visit)


def test_safari_gets_its_socket_named_and_its_video_in_parts(visiting):
    async def visit(http, link, server):
        async with http.get(link.base, headers={"X-Forwarded-Host": "a; script-src *"}) as page:
            sockets = page.headers["Content-Security-Policy"].partition("connect-src ")[2].split()
        hosts = (f"127.0.0.1:{server.port}", "club.example.org")
        assert sockets == ["'self'", *(f"{way}://{it}" for it in hosts for way in ("ws", "wss"))]
        async with http.get(link.base + "awake.mp4") as video:
            whole = await video.read()
        for wanted, part in (("0-1", whole[:2]), ("9-", whole[9:]), ("99999-", b""), ("x", b"")):
            async with http.get(video.url, headers={"Range": f"bytes={wanted}"}) as answer:
                assert (answer.status, await answer.read()) == (206 if part else 416, part)

    visiting(visit, public_url="https://club.example.org/")


@pytest.mark.parametrize(("proxy", "code"), [("127.0.0.1", "wrong_key"), (None, "too_many_tries")])
def test_only_the_named_proxy_may_say_whose_wrong_keys_they_are(visiting, proxy, code):
    async def visit(http, link, server):
        async def knock(forwarded):
            headers = {"X-Forwarded-For": forwarded}
            async with http.ws_connect(link.socket_url, headers=headers) as door:
                await door.send_json({"type": "hello", "protocol": 1, "key": "x", "name": "A"})
                return (await door.receive_json())["code"]

        codes = [await knock(f"192.0.2.{n}, 2001:db8::{n}") for n in range(6)]
        assert codes == ["net.wrong_key"] * 5 + ["net.too_many_tries"]
        assert await knock("192.0.2.1") == f"net.{code}"

    visiting(visit, proxy=proxy)


def test_a_large_message_is_refused_and_a_huge_one_ends_only_its_own_socket(visiting):
    async def visit(http, link, server):
        loud, calm = Bot("Loud"), Bot("Calm")
        for bot in (loud, calm):
            await bot.join(http, link)
        await loud.send("say", text="a" * 9000)
        assert (await loud.expect("refused"))["code"] == "net.too_large"
        with pytest.raises(ConnectionError):
            await loud.send("say", text="a" * 200_000)
            await loud.expect("refused")
        await calm.send("ping")
        await calm.expect("pong")

    visiting(visit)


def test_a_reader_that_falls_behind_is_dropped_and_catches_up(visiting):
    async def visit(http, link, server):
        slow, quick = bots = [Bot("Slow"), Bot("Quick")]
        for bot in bots:
            await bot.join(http, link)
        await seat(bots, "poker")
        before = slow.table
        slow.socket._conn.transport.pause_reading()
        for _ in range(5000):
            await slow.send("lobby")
            await quick.send("ping")
            await quick.expect("pong")
            if len(server.service.online) == 1:
                break
        assert len(server.service.online) == 1
        await slow.join(http, link)
        assert await slow.expect("table") == before

    visiting(visit, limits=Limits(unread_bytes=10_000))


def test_a_connection_that_never_becomes_a_websocket_is_closed(visiting):
    async def visit(http, link, server):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"GET /ws HTT")
        async with asyncio.timeout(10):
            assert await reader.read() == b""
        writer.close()

    visiting(visit, limits=Limits(hello_wait=0.02))


def test_the_client_in_the_docs_plays_a_match(visiting):
    manual = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    source = manual.split("```python")[1].split("print(")[0]
    exec(source, client := {})

    async def visit(http, link, server):
        server.service.context.thinkers = lambda wake: Worker(inline=True)
        assert await client["play"](str(link)) in ("won", "lost")

    visiting(visit)


def command(capsys, folder, *flags):
    status = run_command(parse_arguments(["serve", "--data-dir", str(folder), *flags]))
    printed = capsys.readouterr()
    return status, printed.out + printed.err


@pytest.mark.skipif(sys.platform == "win32", reason="it has no gentle SIGTERM")
def test_the_owner_runs_the_club_from_the_terminal(tmp_path, capsys):
    async def visit(served):
        async with session() as http:
            ayse, markup = Bot("Ayşe"), Bot("<img src=x>")
            for bot in (ayse, markup):
                await bot.join(http, served.link)
            listed = command(capsys, tmp_path, "--members")[1].splitlines()
            assert sorted(listed) == ["<img src=x>: 25 ÖP, 0 held", "Ayşe: 25 ÖP, 0 held"]
            renewed = parse_link(command(capsys, tmp_path, "--new-key")[1])
            assert renewed.base == served.link.base and renewed.key != served.link.key
            await Bot("Cem").join(http, renewed)
            assert command(capsys, tmp_path, "--remove", "<IMG SRC=X>")[0] == 0
            assert (await markup.expect("bye"))["code"] == "net.removed"
            ayse.token = parse_link(command(capsys, tmp_path, "--link", "ayşe")[1]).token
            assert (await ayse.expect("bye"))["code"] == "net.replaced"
            await ayse.join(http, renewed)
            served.process.terminate()
            assert (await ayse.expect("bye"))["code"] == "net.closing"
            return ayse.token

    with Served(tmp_path, stderr=subprocess.STDOUT) as served:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[2-9A-Z]{8}", str(served.link))
        status, said = command(capsys, tmp_path, "--host", "127.0.0.1", "--port", "0")
        assert status == 1 and "Another copy" in said
        token = asyncio.run(visit(served))
        assert served.process.wait(30) == 0
        assert token not in served.process.stdout.read()


@pytest.mark.parametrize(("language", "words"), [("en", "is in use"), ("tr", "kullanımda")])
def test_a_port_in_use_is_named_in_the_terminal(tmp_path, capsys, language, words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        flags = ("--lang", language, "--host", "127.0.0.1", "--port", port)
        status, said = command(capsys, tmp_path, *flags)
    assert status == 1 and port in said and words in said


def test_a_killed_server_loses_and_doubles_nothing(tmp_path):
    parties = [Party("A", "yanik", 2), Party("B", "poker", 3)]
    tally = asyncio.run(kill_again_and_again(tmp_path, parties, 3, Random(0)))
    assert tally["returns to a seat"] >= 6 and tally["matches"] >= 2


def test_behind_the_documented_proxy_each_address_makes_its_own_twelve_members(tmp_path):
    flags = ("--proxy", "127.0.0.1", "--public-url", "https://club.example.org/kahve")

    async def knock(http, link, name, address):
        async with http.ws_connect(link.socket_url, headers={"X-Forwarded-For": address}) as door:
            await door.send_json({"type": "hello", "protocol": 1, "key": link.key, "name": name})
            return (await door.receive_json()).get("code")

    async def visit(link):
        async with session() as http:
            one_home = [await knock(http, link, f"A{n}", f"2001:db8::{n}") for n in range(13)]
            assert one_home == [None] * 12 + ["net.too_many_new_members"]
            assert [await knock(http, link, f"B{n}", f"192.0.2.{n}") for n in range(13)] == [
                None
            ] * 13

    with Served(tmp_path, *flags, pace=1) as served:
        direct = parse_link(served.process.stdout.readline())
        assert direct.base.startswith("http://127.0.0.1:")
        asyncio.run(visit(direct))
    with pytest.raises(SystemExit):
        parse_arguments(["serve", "--proxy", "localhost"])


def test_the_owner_approves_a_claim_with_the_command_that_the_terminal_shows(tmp_path, capsys):
    folder = tmp_path / "our club"

    async def visit(served):
        async with session() as http:
            await (lost := Bot("Ayşe")).join(http, served.link)
            assert command(capsys, folder, "--claims") == (0, "Nobody is waiting.\n")
            phone = Bot("Ayşe")
            phone.socket = await http.ws_connect(served.link.socket_url)
            await phone.send("hello", protocol=1, key=served.link.key, name="Ayşe", claim=True)
            number = (await phone.expect("claimed"))["number"]
            line = next(line for line in served.process.stdout if "--approve" in line)
            assert command(capsys, folder, "--claims") == (0, line)
            assert command(capsys, folder, "--decline", "7")[0] == 1
            assert line.endswith(f" --approve {number}\n") and str(folder) in line
            assert command(capsys, folder, "--approve", str(number))[0] == 0
            assert (await phone.expect("welcome"))["you"]["name"] == "Ayşe"
            assert (await lost.expect("bye"))["code"] == "net.replaced"

    with Served(folder) as served:
        asyncio.run(visit(served))
