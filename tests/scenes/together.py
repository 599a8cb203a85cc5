"""A window and headless guests at one club, over loopback."""

import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.ai import levels
from game.club.club import Club
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from game.table import requests as ask
from scenes.screens.menu import MenuScene
from scenes.screens.results import ResultsScene
from scenes.screens.together.lobby import ClubScene
from scenes.shell.dialogs import Dialog
from scenes.table.scene import TableScene
from tests.scenes.driver import Player


class Party:
    def __init__(self, driver):
        self.driver, self.guests = driver, []

    def until(self, condition, seconds=0.0, patience=30):
        deadline = time.monotonic() + patience
        while True:
            self.driver.tick(seconds)
            for guest in self.guests:
                guest.poll()
            if condition():
                return
            assert time.monotonic() < deadline, (self.driver.top, self.driver.texts)
            time.sleep(0.001)

    def press(self, name):
        """A button that comes with a message, which the window may get later than a guest."""
        self.until(lambda: self.driver.has(name))
        self.driver.click(name)

    def host(self):
        self.driver.click("together", "network", "host")
        self.until(lambda: isinstance(self.driver.top, ClubScene))
        return self.driver.app.visit.hosting

    def guest(self, link, name):
        self.guests.append(guest := RemoteClub(link, name))
        self.until(lambda: guest.lobby)
        return guest

    def seat(self, guest):
        self.until(lambda: guest.lobby.tables)
        guest.send(incoming.Sit(guest.lobby.tables[-1].table))
        self.until(lambda: guest.table)

    def play_guests(self):
        for guest in self.guests:
            if (client := guest.client) is None or client.awaits_answer:
                continue
            snapshot = client.snapshot
            if set(snapshot.unready) & set(snapshot.seats):
                client.send(ask.Ready(snapshot.number))
            elif snapshot.view.turn in snapshot.seats:
                action = levels.decide(snapshot.setup.game, "easy", snapshot.view, 0)[0]
                client.send(ask.Act(snapshot.view.turn, snapshot.number, str(action)))

    def play_window(self):
        """One action at a time, since each must be answered before the next."""
        driver, top = self.driver, self.driver.top
        client = driver.app.visit.remote.client
        if client is None or client.awaits_answer:
            return
        if isinstance(top, TableScene) and top.board.my_turn and not top.asks_in_public():
            if top.board.view == client.snapshot.view:
                action = levels.decide(top.game.name, "easy", top.board.view, 0)[0]
                Player(driver).perform(top.board, action)
        elif client.snapshot.seats or isinstance(top, Dialog | TableScene):
            for name in filter(driver.has, ("reenter", "deal", "ok")):
                driver.click(name)
                return

    def finish_match(self):
        def step():
            self.play_guests()
            self.play_window()
            return isinstance(self.driver.top, ResultsScene)

        self.until(step, 0.9, patience=180)  # The deal decides how long a match is.


@contextmanager
def party_at(driver):
    """Hosting needs a club on disk, so the window has one for as long as the party lasts."""
    app, before = driver.app, driver.club
    with TemporaryDirectory() as folder, closing(Club.open(Path(folder))) as club:
        club.save_settings(before.settings)
        app.club = driver.club = club
        party = Party(driver)
        try:
            yield party
        finally:
            for guest in party.guests:
                guest.close()
            if app.visit:
                app.visit.close()
            app.stack.top.leave()
            app.club = driver.club = before
            app.stack.become([MenuScene(app)])
            driver.tick()
