"""A guest who double-taps, goes Back, reloads and loses the network, through whole matches.

For longer than the suite's few seconds:

    KIRAATHANE_MONKEY_STEPS=500 pytest tests/web/test_gestures.py -k monkey -s
"""

from collections import Counter
from random import Random

from game.net.protocol import incoming
from tests.game.net.windows import take_turn

_SHEETS = ("#menu", "#chat", "#sheet")


class Monkey:
    def __init__(self, phone, wire, windows, host, seed):
        self._phone, self._wire, self._windows, self._host = phone, wire, windows, host
        self._chance, self.done = Random(seed), Counter()

    def run(self, steps):
        mischief = [self._go_back, self._open_a_sheet, self._reload, self._lose_the_network]
        while self.done.total() < steps:
            round_of_steps = mischief + [self._play] * 8
            self._chance.shuffle(round_of_steps)
            for step in round_of_steps:
                self._let_the_host_play()
                if self._host.table.phase == "over":
                    self._take_a_rematch()
                step()
                self.done[step.__name__.strip("_")] += 1
        self._find_the_seat()

    def _let_the_host_play(self):
        self._host.poll()
        if self._host.client:
            take_turn(self._host.client)

    def _wait(self):
        """For no time, or for as long as an answer takes."""
        self._phone.page.wait_for_timeout(self._chance.choice((0, 60, 150)))
        self._let_the_host_play()

    def _double_tap(self, selector):
        before = len(self._phone.sent)
        self._phone.double_tap(selector, self._wait, self._chance.uniform(0.04, 0.35))
        self._phone.choices()
        assert len(self._phone.sent[before:]) <= 1, f"{selector} sent {self._phone.sent[before:]}"

    def _play(self):
        shown = self._phone.choices()
        if "agree" in shown["buttons"] and "Forfeit" in self._phone.text("#dialog-title"):
            self._double_tap("#cancel")
        elif "close" in shown["buttons"] and "cancel" not in shown["buttons"]:
            self._phone.move(shown, self._double_tap)
            self._double_tap("dialog[open] #close")
        elif shown["phase"] != "over":
            self._phone.move(shown, self._double_tap)

    def _open_a_sheet(self):
        if "close" not in self._phone.choices()["buttons"]:
            self._double_tap(self._chance.choice(_SHEETS))
            assert self._phone.page.locator("dialog[open]").count()

    def _go_back(self):
        before = len(self._phone.sent)
        for _ in range(self._chance.randint(1, 3)):
            if self._phone.choices()["phase"] != "over":
                self._phone.back()
        assert self._phone.sent[before:] == []
        self._find_the_seat()

    def _reload(self):
        self._play()
        self._phone.page.reload()
        self._find_the_seat()

    def _lose_the_network(self):
        self._play()
        self._wire.cut()
        self._phone.page.wait_for_selector(".trouble p")
        self._play()
        self._wire.mend()
        self._find_the_seat()

    def _find_the_seat(self):
        """Not stranded: connected, at the own seat, and with no answer outstanding."""
        page = self._phone.page
        page.wait_for_selector(".trouble p", state="detached")
        page.wait_for_selector(".table:not(.watching) .actions[aria-busy=false]", state="attached")
        if page.locator("#understood").count() and not page.locator("dialog[open]").count():
            self._double_tap("#understood")

    def _take_a_rematch(self):
        phone, host, until = self._phone, self._host, self._windows.until
        actions = host.table.record.actions
        assert not any(action.startswith(("timeout", "leave")) for action in actions)
        self.done["matches"] += 1
        self._find_the_seat()
        while "close" in phone.choices()["buttons"]:
            phone.back()
        self._find_the_seat()
        host.send(incoming.Rematch())
        phone.page.wait_for_selector("#rematch small:has-text('Your seat is ready')")
        self._double_tap("#rematch")
        until(lambda: host.table.phase == "waiting" and all(host.table.players))
        host.send(incoming.Start())
        until(lambda: host.table.phase != "waiting")
        phone.page.wait_for_selector(".table:not([data-phase=over]) .hand .card")
