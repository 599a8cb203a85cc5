"""One match played, and its review timed, for review_wait.py."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.ai import levels
from game.ai.worker import Worker
from game.club.hosting import HostingClub
from scenes.screens.review import ReviewScene
from scenes.shell import routes
from tests.game.net.support import House
from tests.scenes.driver import Driver

_POLL, _LONGEST_MATCH = 0.005, 300


class Wait(NamedTuple):
    first: float  # until a mistake is listed, or the review is whole
    whole: float


def timed(look: Callable[[], tuple[bool, bool]]) -> Wait:
    """`look` says whether there is a mistake to read, and whether all has been judged."""
    began, first = time.perf_counter(), 0.0
    while True:
        has_findings, is_whole = look()
        waited = time.perf_counter() - began
        first = first or waited * (has_findings or is_whole)
        if is_whole:
            return Wait(first, waited)
        time.sleep(_POLL)


def window_with_workers(driver: Driver) -> Driver:
    driver.app.worker, driver.app.judge = Worker(), None
    return driver


def window_wait(driver: Driver, match_id: int) -> Wait:
    def look() -> tuple[bool, bool]:
        if not isinstance(driver.top, ReviewScene):
            driver.app.open(routes.StoredReplay(match_id, reviewing=True))
        driver.app.frame([], _POLL)
        return driver.has("decision.0"), driver.top.review.progress == 1

    return timed(look)


def in_the_window(game: str, seed: int, think: float) -> tuple[Wait, Wait]:
    driver, chance = window_with_workers(Driver(seed=seed)), Random(seed)
    table = driver.seat_people(game, ["Deniz"], room=0, level="normal")
    give_up = time.monotonic() + _LONGEST_MATCH
    while not table.snapshot.result:
        assert time.monotonic() < give_up, table.snapshot
        table.board.skip()
        table.uncover()
        view = table.snapshot.view
        if view.turn in table.snapshot.seats:
            for action in levels.players(game)["normal"](view, chance):
                time.sleep(think)
                table.submit(action)
        elif view.turn is None and (game == "yanik" or table.snapshot.is_awaited):
            table.deal()
        else:
            table.client.tick(5)
            table.receive()
            time.sleep(_POLL / 5)
    played = window_wait(driver, table.snapshot.match_id)
    with closing(driver), closing(window_with_workers(Driver(driver.club))) as fresh:
        return played, window_wait(fresh, table.snapshot.match_id)


def page_wait(house: House, client: Any) -> Wait:
    def look() -> tuple[bool, bool]:
        answered = len(client.all("review"))
        client.do("review", match=1)
        while len(client.all("review")) == answered:
            time.sleep(_POLL)
            house.wake_background()
        review = client.last("review")
        return bool(review["mistakes"]), review["progress"] == 1

    return timed(look)


def on_the_page(game: str, seed: int, think: float) -> tuple[Wait, Wait]:
    """The server's own work, without a network or a browser."""
    club, chance = HostingClub.in_memory(), Random(seed)
    with (
        closing(Worker(niceness=14)) as worker,
        patch("game.club.hosting.fresh_seed", lambda: seed),
    ):
        house = House(club, background=worker)
        client = house.join("Deniz", client="page")
        client.do("create", game=game, room=0, seats=[None, *["normal"] * 3])
        client.do("start")
        hosted: Any = house.service.tables.table_of(client.peer).match
        while client.table["phase"] != "over":
            if client.table["moves"]:
                view = hosted.sitting.match.view(client.table["seat"])
                for action in levels.players(game)["normal"](view, chance):
                    time.sleep(think)
                    house.wake_background()
                    client.act(str(action))
            elif client.snapshot["unready"]:
                client.do("ready")
            house.wait(0.1)
        played = page_wait(house, client)
    house.service.close()
    with closing(club), closing(Worker(niceness=14)) as worker:
        house = House(club, background=worker)
        return played, page_wait(house, house.join(token=client.token, client="page"))
