"""No text is clipped or covered on the fullest screens, at any size, in either language.

With KIRAATHANE_SCREENSHOTS=FOLDER, each of them is also saved as a picture.
"""

import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.core.record import NAME_LENGTH
from game.core.text import LANGUAGES, speaking
from tests.scenes import positions
from tests.web import readers
from tests.web.test_moments import burn_someone, show

SIZES = ((320, 568), (360, 640), (640, 360), (1366, 680))
NAMES = ("Muhammed Mustafa", "W" * NAME_LENGTH, "Babaanne Şükrüye", "Gülümser Çağlar")
_MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
_REDRAW = """async () => {
  const {redraw} = await import("./js/state.js");
  redraw();
  redraw(); // Melds are sized to the felt as it was last drawn.
}"""
_SAY = """async name => {
  const {hear} = await import("./js/chat.js");
  window.setTimeout = () => 0;
  hear({name, seat: 1, text: "Bu eli de alırsan çaylar senden, ona göre oyna, demedi deme!"});
}"""
_RICH = {"rules": {"points": 5000, "ante": 100}}


def poker_at(*actions, points=(5000,) * 4):
    return positions.poker(positions.FOUR_HANDS, actions, points=list(points), **_RICH)


ALL_IN, UNEQUAL = ("rest", "call", "call", "call"), (1250, 2850, 5300, 10600)
POSITIONS = {
    "thirteen-melds": positions.THIRTEEN_MELDS,
    "longest-run": positions.LONGEST_RUN,
    "whole-turns": positions.WHOLE_TURNS,
    "bets": poker_at("raise 400", "raise 1200", "call", "raise 2450"),
    "side-pots": poker_at(*ALL_IN, points=UNEQUAL),
    "showdown": poker_at(*ALL_IN, *["draw"] * 4, points=UNEQUAL),
}


@pytest.fixture(params=LANGUAGES)
def language(request):
    with speaking(request.param):
        yield request.param


@pytest.fixture
def phone(open_page, language):
    return open_page(locale=language, reduced_motion="reduce").enter("M" * NAME_LENGTH)


@pytest.fixture
def look(phone, language):
    found = []

    def at_each_size(name):
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate(_REDRAW)
            phone.page.evaluate("async () => { await document.fonts.ready; }")
            misfits = phone.page.evaluate(_MISFITS)
            found.extend(f"{name} at {width}: {misfit}" for misfit in misfits)
            if folder := os.environ.get("KIRAATHANE_SCREENSHOTS"):
                phone.page.screenshot(path=Path(folder, f"{name}-{language}-{width}.png"))

    at_each_size.found = found
    return at_each_size


def seen_by(home, record, seat=0):
    snapshot = home.practice(record, seat).snapshot
    named = (replace(it, name=name) for it, name in zip(snapshot.occupants, NAMES, strict=True))
    return replace(snapshot, occupants=tuple(named))


def test_the_fullest_tables(home, phone, look):
    for name, record in POSITIONS.items():
        table = readers.message(seen_by(home, record))
        if name == "side-pots":
            pots = table["page"]["board"]["felt"]["pots"]
            pots[1:] = [[pots[-1][0], 4850]] * 4
        show(phone, table)
        if name in ("side-pots", "thirteen-melds"):
            phone.page.evaluate("document.querySelector('.hand .card:last-child').click()")
        look(name)
    assert look.found == [], "\n".join(look.found)


def test_the_sheet_and_the_results_with_a_remark(house, phone, look, language, monkeypatch):
    monkeypatch.setattr("tests.web.test_moments.NAMES", NAMES)
    asked, *others = burn_someone(house, language)
    phone.page.evaluate(_SAY, NAMES[2])
    show(phone, asked.table)
    look("reentry")
    phone.page.evaluate("document.getElementById('menu').click()")
    phone.page.evaluate("document.getElementById('rules').click()")
    look("rules")
    assert phone.text("dialog .clock") == "60"
    phone.back()
    phone.back()
    for other in others:
        other.do("leave")
    show(phone, asked.table)
    look("results")
    assert look.found == [], "\n".join(look.found)
