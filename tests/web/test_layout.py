"""No text is clipped or covered on the fullest screens, at any size, in either language.

With KIRAATHANE_SCREENSHOTS=FOLDER, each of them is also saved as a picture.
"""

import os
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.club.career.rules import talk
from game.core.record import NAME_LENGTH
from game.core.text import catalogue, speaking
from game.net.protocol import incoming
from tests.scenes import positions
from tests.web import readers
from tests.web.test_moments import NAMES, burning, show

SIZES = ((320, 568), (360, 640), (640, 360), (1366, 680))
_MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
_REDRAW = """async () => {
  const {redraw} = await import("./js/state.js");
  redraw();
  document.body.offsetHeight;
  await document.fonts.ready;
  redraw(); // Melds are sized to the felt as it was last drawn.
}"""
_SAY = """async ([name, text, isTalk]) => {
  const {hear, overhear} = await import("./js/chat.js");
  window.setTimeout = () => 0;
  if (isTalk) overhear([{name, seat: 1, text}]);
  else hear({name, seat: 1, text: text.repeat(3)});
}"""
_AWAIT = """async () => {
  const {state} = await import("./js/state.js");
  const {seat, players} = state.table, turn = (seat + 2) % 4;
  Object.assign(state.table, {turn, moves: null});
  const online = players.map((_, each) => each !== turn);
  state.presence = {awaited: [turn], online, watchers: [], may_proceed: true, text: "…"};
}"""
_NOTIFY = """async text => {
  window.setTimeout = () => 0;
  (await import("./js/announcer.js")).notify(text);
}"""
_RICH = {"rules": {"points": 5000, "ante": 100}}
_WORDY_HANDS = ["Ah Ad Kh Ks 7s", "Qd Jd Td 9d 8d", "Qh Qs 7d 7c 7h", "Jh Js 8c 8h Ac"]
_STRAIGHT_WINS = ["Qd Jh Tc 9c 8c", "Js Th 9h 8s 7c", "Ah Ad Kh Ks 7s", "Qh Qs 7d 8d Ac"]


def poker_at(*actions, points=(5000,) * 4, hands=positions.FOUR_HANDS, **position):
    return positions.poker(hands, actions, points=list(points), **_RICH, **position)


ALL_IN, UNEQUAL = ("rest", "call", "call", "call"), (1250, 2850, 5300, 10600)
POSITIONS = {
    "thirteen-melds": positions.THIRTEEN_MELDS,
    "longest-run": positions.LONGEST_RUN,
    "whole-turns": positions.WHOLE_TURNS,
    "odds": poker_at("raise 400", "call", "call", "call", "draw", "draw", "draw", dealer=0),
    "bets": poker_at("raise 400", "raise 1200", "call", "raise 2450"),
    "badges": poker_at(
        *("pass", "pass", "pass", "raise 400", "call", "call", "call", *["draw"] * 4), dealer=1
    ),
    "counted-hands": positions.poker(positions.FOUR_HANDS, (), rules={"deals": 12}),
    "side-pots": poker_at(*ALL_IN, points=UNEQUAL),
    "showdown": poker_at(*ALL_IN, *["draw"] * 4, points=UNEQUAL[::-1], hands=_WORDY_HANDS),
    "own-straight": poker_at(*ALL_IN, *["draw"] * 4, points=UNEQUAL, hands=_STRAIGHT_WINS),
}


@pytest.fixture
def look(language):
    """Looks at a phone's screen at each size, and adds to `found`."""

    def at_each_size(phone, name):
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate(_REDRAW)
            misfits = phone.page.evaluate(_MISFITS)
            at_each_size.found += [f"{name} at {width}: {misfit}" for misfit in misfits]
            if folder := os.environ.get("KIRAATHANE_SCREENSHOTS"):
                phone.page.screenshot(path=Path(folder, f"{name}-{language}-{width}.png"))

    at_each_size.found = []
    return at_each_size


def longest_remark(language):
    said = (text for key, text in catalogue(language).items() if key.startswith(talk.PREFIXES))
    return max((re.sub(r"\{\w+\}", "Muhammed", text) for text in said), key=len)


def with_long_names(snapshot, names=NAMES):
    named = (replace(it, name=name) for it, name in zip(snapshot.occupants, names, strict=True))
    return replace(snapshot, occupants=tuple(named))


def test_the_fullest_tables(club, phone, look, language):
    for name, record in POSITIONS.items():
        with speaking(language):
            table = readers.message(with_long_names(readers.end_of(club, record)))
        if name == "side-pots":
            pots = table["page"]["board"]["felt"]["pots"]
            pots[1:] = [[label, 14850] for label, _ in (pots[1], *pots[1:])]
        show(phone, table)
        if name in ("odds", "side-pots", "thirteen-melds"):
            phone.page.evaluate("document.querySelector('.hand .card:last-child').click()")
        look(phone, name)
    assert look.found == [], "\n".join(look.found)


@pytest.mark.parametrize("name", ["badges", "whole-turns"])
def test_waiting_for_a_missing_player_covers_nothing(club, phone, look, language, name):
    with speaking(language):
        show(phone, readers.message(with_long_names(readers.end_of(club, POSITIONS[name]))))
    phone.page.evaluate(_AWAIT)
    look(phone, f"awaiting-{name}")
    assert phone.page.is_visible("#proceed") and look.found == [], "\n".join(look.found)


def test_a_notice_covers_nothing(club, phone, look, language):
    with speaking(language):
        show(phone, readers.message(with_long_names(readers.end_of(club, POSITIONS["bets"]))))
    phone.page.evaluate(_NOTIFY, catalogue(language)["poker.ahead.called_off"])
    look(phone, "notice")
    assert phone.page.is_visible(".notice") and look.found == [], "\n".join(look.found)


def test_the_longest_prompt_leaves_the_warning_in_sight(phone, look, language):
    table = burning(language).warned
    table["turn"] = table["seat"]
    for each in table["page"]["board"]["choices"].values():
        each["prompt"] = catalogue(language)["yanik.prompt.would_burn"]
    show(phone, table)
    look(phone, "would-burn")
    assert phone.text(".prompt") == each["prompt"] and look.found == [], "\n".join(look.found)


def test_a_long_prompt_between_hands_has_room(club, phone, look, language):
    with speaking(language):
        showdown = readers.message(readers.end_of(club, POSITIONS["showdown"]))
    del showdown["page"]["board"]["felt"]["verdict"][1:]  # Side pots take the prompt's place.
    for name, table in {"sheet": burning(language).waiting, "showdown": showdown}.items():
        table["turn"] = None
        table["page"] |= {"playing": False, "unready": []}
        table["page"]["clocks"]["deal"] = 15
        show(phone, table)
        look(phone, f"out-{name}")
        assert phone.page.is_visible(".countdown")
    assert look.found == [], "\n".join(look.found)


def test_the_lobby_and_its_sheets(open_page, look, windows, hosting, language):
    phone = open_page(locale=language, reduced_motion="reduce")
    phone.page.wait_for_selector("#name")
    look(phone, "door")
    phone.enter("M" * NAME_LENGTH)
    host = windows.open(hosting.link(), NAMES[1])
    host.send(incoming.Create("yanik", 1, (None, None, "master", None), clock=60))
    phone.page.wait_for_selector("[id^=sit-]")
    look(phone, "lobby")
    for name in ("found", "menu"):
        phone.touch(f"#{name}")
        look(phone, name)
        phone.back()
    phone.touch("[id^=sit-]")
    phone.page.wait_for_selector(".waiting")
    look(phone, "waiting")
    assert look.found == [], "\n".join(look.found)


def test_the_sheet_and_the_results_with_a_remark(phone, look, language):
    tables = burning(language)
    phone.page.evaluate(_SAY, [NAMES[2], longest_remark(language), True])
    show(phone, tables.asked)
    look(phone, "reentry")
    phone.page.evaluate("document.getElementById('menu').click()")
    phone.page.evaluate("document.getElementById('rules').click()")
    look(phone, "rules")
    assert phone.text("dialog .clock") == "60"
    phone.back()
    phone.back()
    phone.page.evaluate(_SAY, [NAMES[2], longest_remark(language), False])
    show(phone, tables.over)
    look(phone, "results")
    phone.page.evaluate(_SAY, [NAMES[2], longest_remark(language), True])
    look(phone, "last-word")
    assert look.found == [], "\n".join(look.found)
