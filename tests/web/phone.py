"""A browser at the page, used as a person would use it."""

import re
from pathlib import Path

AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 680}}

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


class Phone:
    def __init__(self, context, link):
        self.context, self.faults = context, []
        self.page = page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_violation)
        page.goto(link)
        self.has_touch = page.evaluate("navigator.maxTouchPoints > 0")

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def tap(self, selector):
        """Wait until it is there, still and uncovered."""
        target = self.page.locator(selector)
        (target.tap if self.has_touch else target.click)()

    def spot(self, selector):
        return self.page.evaluate(_SPOT, selector)

    def touch(self, selector):
        """Tap at once, as in play."""
        if spot := self.spot(selector):
            (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*spot)

    def drag(self, start, end):
        finger = self.context.new_cdp_session(self.page)
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            finger.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        self.page.wait_for_timeout(150)  # A finger lifted at speed flings, and a tap only stops it.
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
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

    def choices(self):
        return self.page.evaluate(_CHOICES)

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

    def move(self, offered):
        """Take one plain step by touch, if there is one among what `choices` offered."""
        buttons, cards = offered["buttons"], offered["cards"]
        plain = ("confirm", "agree", "ready", "quit", "draw", "layoff", "discard", "bob", "call")
        ways = [each for each in buttons if re.fullmatch(r"(way|swap|layoff|left|right)-\d+", each)]
        if name := next((each for each in (*ways, *plain) if each in buttons), None):
            self.touch(f"#{name}")
        elif "sort" in buttons and offered["in_turn"]:
            if "meld" in buttons:
                self.touch("#meld")
            if not offered["lifted"] and not self.choices()["lifted"]:
                self.touch(f"#{(offered['playable'] or cards)[-1]}")
        elif "pass" in buttons:
            self.touch("#raise" if "raise" in buttons else "#pass")
