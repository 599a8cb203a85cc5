import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from build.smoke import alive, wait_for
from game.ai.worker import Worker
from game.club.matches.seating import PRACTICE, SeatChoice, Setup
from game.registry import GAMES
from tests.scenes.backstage import match_of
from tests.scenes.driver import Driver

BUSY_GAME = """
import time
from game.ai.worker import Worker
worker = Worker()
worker.submit(exec, "print('thinking', flush=True)\\nwhile True: pass")
time.sleep(600)
"""


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def process_of(worker):
    return psutil.Process(worker.submit(os.getpid).result())


def test_thinking_happens_in_another_process_of_lower_priority(worker):
    process = process_of(worker)
    assert process.pid != os.getpid()
    if sys.platform == "win32":
        assert process.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
    else:
        assert process.nice() >= min(19, os.nice(0) + 10)
    worker.close()
    assert not alive(process)


def test_an_error_in_the_call_reaches_the_caller_and_spares_the_process(worker):
    process = process_of(worker)
    with pytest.raises(ValueError, match="ace"):
        worker.submit(int, "ace").result()
    assert process_of(worker) == process


def test_a_busy_worker_does_not_outlive_a_killed_game():
    root = Path(__file__).parents[3]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with psutil.Popen([sys.executable, "-c", BUSY_GAME], cwd=root, **pipes) as game:
        assert game.stdout.readline().strip() == b"thinking"
        family = game.children(recursive=True)
        game.kill()
    try:
        assert family
        assert wait_for(lambda: not any(map(alive, family)), 30)
    finally:
        for process in filter(alive, family):
            process.kill()


def test_a_call_that_was_waiting_when_the_worker_died_goes_to_a_new_one(worker):
    first = process_of(worker)
    worker.submit(time.sleep, 600)
    job = worker.submit(os.getpid)
    first.kill()
    assert wait_for(job.done, 30)
    assert job.result() not in (first.pid, os.getpid())


def test_an_abandoned_worker_is_not_waited_for(worker):
    process = process_of(worker)
    for _ in range(5):
        worker.submit(time.sleep, 600)
    worker.abandon()
    assert not alive(process)


def test_a_worker_that_keeps_dying_is_given_up(worker):
    for _ in range(4):
        process = process_of(worker)
        assert process.pid != os.getpid()
        process.kill()
        assert wait_for(lambda: not alive(process), 30)  # noqa: B023
    assert worker.submit(os.getpid).result() == os.getpid()


@pytest.mark.parametrize("game", GAMES)
def test_a_match_goes_on_unchanged_when_the_worker_is_killed(worker, game):
    def first_moves(worker, interrupt):
        driver = Driver()
        driver.app.worker, driver.app.demo = worker, True
        driver.app.start(Setup(game, PRACTICE, (SeatChoice(None, "easy"),) * 4))
        actions = match_of(driver.top).actions

        def play_to(count):
            deadline = time.monotonic() + 60
            while len(actions) < count and time.monotonic() < deadline:
                driver.tick(1)
            assert len(actions) >= count

        try:
            play_to(3)
            interrupt()
            play_to(12)
        finally:
            driver.close()
        return actions[:12]

    undisturbed = first_moves(Worker(inline=True), lambda: None)
    assert first_moves(worker, process_of(worker).kill) == undisturbed
