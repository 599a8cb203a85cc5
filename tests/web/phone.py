"""A browser at the page, used as a person would use it."""

import json
import os
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 680}}
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-quic", "--disable-gpu"]
_FLAGS += ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]  # less work
_MOVES = ("act", "ready", "create", "sit", "watch", "start", "leave", "rematch", "away", "back")

# Where a finger lands on an element: its middle, or on a card the strip that stays in sight.
_SPOT = """selector => {
  const element = document.querySelector(selector);
  if (!element) return null;
  element.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = element.getBoundingClientRect();
  return [x + (element.matches(".card") ? 10 : width / 2), y + height / 2];
}"""
_CHOICES = """async () => {
  await new Promise(requestAnimationFrame);
  const all = selector => [...document.querySelectorAll(selector)];
  const {number, phase} = document.querySelector(".table")?.dataset ?? {};
  const open = all("dialog[open]")[0] ?? all(".actions[aria-busy=false]")[0];
  const buttons = [...open?.querySelectorAll("button:not([aria-disabled])") ?? []];
  return {
    number: Number(number), phase, melds: all(".meld").length,
    buttons: buttons.map(each => each.id),
    in_turn: all(".bottom.in-turn").length > 0,
    hand_at: document.querySelector(".hand")?.offsetTop,
    cards: all(".hand .card").map(each => each.id),
    lifted: all(".hand [aria-pressed=true]").map(each => each.id),
    playable: all(".hand .playable").map(each => each.id),
    spoken: all("#announcer p").slice(-4).map(each => each.textContent),
  };
}"""

# A test's finger is quicker than a person's, so the page's clock gains a second before each tap.
UNHURRIED = """{
  let gained = 0;
  const now = performance.now.bind(performance);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  performance.now = () => now() + gained;
  function get() { return stamp.call(this) + gained; }
  Object.defineProperty(Event.prototype, "timeStamp", {get});
  addEventListener("pointerdown", () => { if (!window.hurried) gained += 1000; }, true);
}"""

# Playwright listens only to the browser while a test waits, so the page gives it a pulse.
_PULSE = "setInterval(() => console.debug('pulse'), 1000);"
_KEEP_ORIGINALS = "window.realTimeout = setTimeout; window.realSend = WebSocket.prototype.send;"
# A function that a test has replaced, or something that a timer has yet to take away.
_HAS_LEFTOVERS = """() => setTimeout !== realTimeout || WebSocket.prototype.send !== realSend
  || !!document.querySelector("#effects *, .bubbles p, .last-verdict")"""
_RESET = """async () => {
  const {redraw, state} = await import("./js/state.js");
  (await import("./js/chat.js")).resetChat([]);
  Object.assign(state, {table: null, presence: null, dialogs: [], notice: ""});
  redraw();
}"""


def missing(what):
    if os.environ.get("KIRAATHANE_TEST_BROWSER"):
        pytest.fail(what)
    pytest.skip(what)


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if program is None:
        missing("the page was not played in a browser: there is no chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as it,
        it.chromium.launch(executable_path=program, args=_FLAGS) as opened,
    ):
        yield opened


class Guest:
    """Plays in any browser that can `evaluate` a function and `touch` an element."""

    def spot(self, selector):
        return self.evaluate(_SPOT, selector)

    def choices(self):
        return self.evaluate(_CHOICES)

    def move(self, offered, press=None):
        """Take one plain step by touch, if there is one among what `choices` offered."""
        buttons, cards, press = offered["buttons"], offered["cards"], press or self.touch
        plain = ("confirm", "agree", "ready", "quit", "draw", "layoff", "discard", "bob", "call")
        ways = [each for each in buttons if re.fullmatch(r"(way|swap|layoff|left|right)-\d+", each)]
        if name := next((each for each in (*ways, *plain) if each in buttons), None):
            press(f"#{name}")
        elif "sort" in buttons and offered["in_turn"]:
            if "meld" in buttons:
                press("#meld")
            if not offered["lifted"] and not self.choices()["lifted"]:
                self.touch(f"#{(offered['playable'] or cards)[-1]}")
        elif "pass" in buttons:
            press("#raise" if "raise" in buttons else "#pass")


class Phone(Guest):
    def __init__(self, browser, link, options, server_faults=list, prepare=lambda page: None):
        self.context = context = browser.new_context(**options)
        self.faults, self._server_faults = [], server_faults
        context.add_init_script(UNHURRIED + _PULSE + _KEEP_ORIGINALS)
        self.page = page = context.new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_console)
        self.sent = []
        page.on("websocket", lambda socket: socket.on("framesent", self._note_frame))
        self._devtools = context.new_cdp_session(page)
        self.animate_at(10)
        prepare(page)
        page.goto(link)
        self.has_touch = options.get("has_touch")

    def animate_at(self, rate):
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})

    def reset(self):
        if self.page.evaluate(_HAS_LEFTOVERS):
            self.page.reload()
            self.page.wait_for_selector(".lobby")
        self.page.evaluate(_RESET)
        self.page.set_viewport_size(PHONE["viewport"])

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
        if faults := self.faults + self._server_faults():
            self.context.close(reason=faults[0])  # Whatever the test waits for now fails.

    def _note_frame(self, frame):
        message = json.loads(frame)
        if message["type"] in _MOVES:
            self.sent.append(message.get("action", message["type"]))

    def evaluate(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def tap(self, selector):
        """Wait until it is there, still and uncovered."""
        target = self.page.locator(selector)
        (target.tap if self.has_touch else target.click)()

    def touch(self, selector):
        """Tap at once, as in play."""
        if spot := self.spot(selector):
            (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*spot)

    def double_tap(self, selector, between=lambda: None, gap=0.18):
        """The touches bear their own times, so `between` may take as long as it needs."""
        if not (spot := self.spot(selector)):
            return
        finger, start = self.context.new_cdp_session(self.page), time.time()
        for at in (start, start + gap):
            for kind, points in (("Start", [dict(zip("xy", spot, strict=True))]), ("End", [])):
                touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": at}
                finger.send("Input.dispatchTouchEvent", touch)
            self.page.evaluate("on => { window.hurried = on; }", at == start)
            if at == start:
                between()
        finger.detach()

    def stop_the_clock(self):
        """From now on a touch comes `later` milliseconds after everything that is drawn."""
        self.page.evaluate("""() => {
          const now = performance.now() + 5000;
          performance.now = () => now;
          Object.defineProperty(Event.prototype, "timeStamp", {get: () => now + window.later});
          window.later = 0;
        }""")

    def back(self):
        self.page.evaluate(
            "new Promise(done => { addEventListener('popstate', done); history.back(); })"
        )

    def drag(self, start, end, ending="touchEnd"):
        finger = self.context.new_cdp_session(self.page)
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            finger.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        self.page.wait_for_timeout(150)  # A finger lifted at speed flings, and a tap only stops it.
        finger.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        finger.detach()

    def enter(self, name):
        self.page.fill("#name", name)
        self.tap("#enter")
        self.page.wait_for_selector(".lobby")
        return self

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def hand(self):
        return self.page.eval_on_selector_all(
            ".hand .card", "all => all.map(it => +it.dataset.card)"
        )

    def settle(self):
        """Wait until no card moves."""
        self.page.evaluate("Promise.allSettled(document.getAnimations().map(it => it.finished))")

    def serious_faults(self):
        """What axe-core finds on the screen as it is."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate(
            "axe.run({resultTypes: ['violations']}).then(it => it.violations)"
        )
        return [
            (fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
