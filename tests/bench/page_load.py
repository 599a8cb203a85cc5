"""How soon a first-time guest sees the door and a hand, over 10 Mbit with a 50 ms round trip.

python -m tests.bench.page_load [visits]
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from game import registry
from game.club.club import Club
from game.net.server.hosting import Hosting
from tests.web.phone import PHONE, chromium
from tests.web.wire import Wire

AIMS = {"door": 1, "hand": 2}  # seconds
# The guest takes no time to type or to choose, and so waits for everything.
_VISIT = """window.visit = (async game => {
  const frame = () => new Promise(requestAnimationFrame);
  async function shown(selector) {
    while (!document.querySelector(selector)) await frame();
    await frame();
    return document.querySelector(selector);
  }
  const name = await shown("#name");
  const door = performance.now();
  name.value = `Guest ${Date.now() % 1e6}`;
  name.dispatchEvent(new Event("input"));
  document.querySelector("#enter").click();
  (await shown(`#play-${game}`)).click();
  await shown(".hand .card");
  const loaded = () => performance.getEntriesByType("resource");
  while (!loaded().some(it => it.name.includes("art/cards"))) await frame();
  await frame();
  return {door: door / 1000, hand: (performance.now() - door) / 1000, files: loaded().length + 1};
})"""


def visit(browser, game):
    """With an empty cache, at a club that has only just opened."""
    with tempfile.TemporaryDirectory() as folder, closing(Club.open(Path(folder))) as club:
        hosting = Hosting(club, host="127.0.0.1", port=0)
        with (
            closing(Wire(hosting.link(), round_trip=0.05, bits_a_second=10e6)) as wire,
            browser.new_context(**PHONE) as context,
        ):
            context.add_init_script(f'{_VISIT}("{game}");')
            page = context.new_page()
            page.goto(wire.link, wait_until="commit")
            figures = {**page.evaluate("visit"), "megabytes": wire.received / 1e6}
        hosting.stop()
    return figures


def main(visits=9):
    met = True
    with chromium() as browser:
        for game in registry.names():
            runs = [visit(browser, game) for _ in range(visits)]
            for figure in runs[0]:
                values = [run[figure] for run in runs]
                met &= median(values) <= AIMS.get(figure, float("inf"))
                print(f"{game} {figure}: median {median(values):.2f}, most {max(values):.2f}")
    print("The aims are met." if met else "An aim is missed.")
    return not met


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
