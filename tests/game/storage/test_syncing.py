"""What anyone has been shown is on the disk, and nobody's frame or loop waits for it."""

import asyncio
import errno
import subprocess
import sys
import time
from contextlib import closing
from random import Random
from threading import Event, current_thread, main_thread

import pytest

from game.ai.worker import Worker
from game.club.club import Club
from game.club.hosting import HostingClub
from game.club.store import files, wal
from game.club.store.errors import StoreFailure
from game.table import requests as ask
from game.table.host import TableHost
from game.table.local import LocalClient
from tests.bench.power_cuts import cut_the_screen, cut_the_server
from tests.game.club.support import choose, table
from tests.game.net.killing import Party
from tests.game.net.sockets import COMMAND, Bot, Served
from tests.game.storage.support import club_of, names_in, serving, until


class SlowDisk:
    """Its syncs last until `go` is set, and fail while there is an `error`."""

    def __init__(self):
        self.go, self.error, self.syncs = Event(), None, 0
        self.go.set()

    def sync(self, path, *_):
        if path.name.endswith("-wal"):
            self.syncs += 1
            assert self.go.is_set() or current_thread() is not main_thread()
            assert self.go.wait(20)
            if self.error:
                raise self.error


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setattr(files, "sync", (slow := SlowDisk()).sync)
    yield slow
    slow.go.set()


@pytest.fixture
def client(tmp_path, slow):
    with closing(Club.open(tmp_path)) as club:
        sitting = club.start(table(club, people=4), seed=1)
        client = LocalClient(TableHost(sitting, Worker(inline=True)))
        list(client.receive())
        yield client
        slow.go.set()


def move(client):
    snapshot, action = client.snapshot, choose(client.host.sitting, Random(0))
    client.send(ask.Act(snapshot.view.turn, snapshot.number, str(action)))


def answer(client):
    deadline = time.monotonic() + 20
    while client.awaits_answer and time.monotonic() < deadline:
        client.tick(0)
        time.sleep(0.001)
    return list(client.receive())


def test_a_move_is_shown_once_it_is_synced_and_frames_go_on_meanwhile(client, slow):
    slow.go.clear()
    move(client)
    move(client)  # A second click meets the same picture, and is no second move.
    client.send(ask.Look(1))
    assert [client.tick(0.016) for _ in range(5)] == [0] * 5
    assert (client.snapshot.number, list(client.receive())) == (0, [])
    slow.go.set()
    assert [update.snapshot.number for update in answer(client)] == [1, 1]
    assert client.snapshot.view.seat == 1


def test_a_move_whose_sync_fails_is_not_shown_until_one_succeeds(client, slow):
    slow.error = OSError(errno.EIO, "Input/output error")
    move(client)
    with pytest.raises(StoreFailure):
        answer(client)
    assert client.snapshot.number == 0
    slow.error, disk = None, client.host.sitting.disk
    while not disk.poll():  # as each frame does
        time.sleep(0.001)
    assert [update.snapshot.number for update in answer(client)] == [1]


def test_the_log_stays_short_with_no_checkpoint_in_the_frames_thread(client, monkeypatch):
    monkeypatch.setattr("game.club.store.disk.CHECKPOINT_ROWS", 10)
    sitting, threads = client.host.sitting, set()
    checkpoint = sitting.disk.checkpoint
    sitting.disk.checkpoint = lambda: threads.add(current_thread()) or checkpoint()
    for _ in range(30):
        move(client)
        answer(client)
    assert len(threads) > 1 and main_thread() not in threads


def test_one_sync_serves_many_and_the_loop_goes_on_meanwhile(tmp_path, slow):
    async def run():
        async with serving(tmp_path) as (club, _, http, link):
            slow.go.clear()
            joins = [asyncio.create_task(Bot(f"Guest {n}").join(http, link)) for n in range(8)]
            await until(lambda: len(club.guests.all()) == 8)
            assert (await http.get(link.base)).status == 200
            assert not any(join.done() for join in joins)
            slow.go.set()
            await asyncio.gather(*joins)
            assert slow.syncs <= 3

    asyncio.run(run())


def test_a_server_whose_sync_fails_halts_and_says_nothing_until_one_succeeds(tmp_path, slow):
    async def run():
        async with serving(tmp_path) as (_, server, http, link):
            slow.error = OSError(errno.ENOSPC, "No space left on device")
            join = asyncio.create_task(Bot("Ali").join(http, link))
            await until(lambda: server.service.context.trouble)
            assert server.service.context.trouble.code == "club.store.full" and not join.done()
            slow.error = None
            await join
            await until(lambda: not server.service.context.trouble)

    asyncio.run(run())


def test_a_checkpoint_puts_off_messages_and_timers_and_not_the_loop(tmp_path, slow, monkeypatch):
    monkeypatch.setattr("game.club.store.disk.CHECKPOINT_ROWS", 1)

    async def run():
        async with serving(tmp_path) as (club, server, http, link):
            disk, began, rung = club.store.disk, Event(), []
            checkpoint = disk.checkpoint

            def slow_checkpoint():
                with disk.lock:
                    began.set()
                    assert slow.go.wait(20)
                    return checkpoint()

            disk.checkpoint = slow_checkpoint
            slow.go.clear()
            joins = [asyncio.create_task(Bot("Ali").join(http, link))]
            await until(began.is_set)
            joins.append(asyncio.create_task(Bot("Veli").join(http, link)))
            server.saver.call_later(0, lambda: rung.append(club.guests.all()))
            await asyncio.sleep(0.05)
            assert (await http.get(link.base)).status == 200 and not rung
            slow.go.set()
            await asyncio.gather(*joins, until(lambda: rung))

    asyncio.run(run())


def test_a_program_that_never_syncs_does_not_grow_the_log_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr("game.club.store.disk._OVERDUE", 20)
    with closing(Club.open(tmp_path)) as club:
        for number in range(100):
            club.store.remember("count", number)
        assert wal.path_of(club.path).stat().st_size < 25 * 4096


def test_a_power_cut_loses_no_move_that_the_server_told_of(disk):
    tally = cut_the_server(disk, 2, Random(1), [Party("A", "poker", 2)])
    assert tally["returns to a seat"] and tally["matches"]


def test_a_power_cut_loses_no_move_that_the_screen_showed(disk):
    assert cut_the_screen(disk, 2, Random(1), longest_play=0.1)["moves shown"]


def test_a_power_cut_does_take_what_was_never_synced(disk):
    code = (
        "import os, pathlib, sys; from game.club.club import Club;"
        "club = Club.open(pathlib.Path(sys.argv[1])); club.create_profile('Ali', 0);"
        "club.store.disk.sync(); club.create_profile('Veli', 0); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", code, disk.folder], env=disk.env, check=True)
    disk.cut()
    assert names_in(disk.folder) == ["Ali"]


def test_an_owners_commands_outlast_a_power_cut(disk):
    club_of(disk.folder)
    with closing(HostingClub.open(disk.folder)) as club:
        club.guests.admit("Ali", 0, 10)
    disk.settle()
    with Served(disk.folder, env=disk.env):
        owner = [*COMMAND, "--data-dir", disk.folder]
        subprocess.run([*owner, "--remove", "Ali"], env=disk.env, check=True)
        link = subprocess.check_output([*owner, "--new-key"], env=disk.env, text=True)
    disk.cut()
    with closing(HostingClub.open(disk.folder)) as club:
        assert (club.guests.key(), club.guests.all()) == (link.strip().partition("#")[2], [])
