"""A short match of each game in Firefox and in WebKit, on an insecure origin.

With KIRAATHANE_WHOLE_MATCHES=1 they have the usual rules and shuffled packs, and take minutes.
"""

import os

import pytest

from game import registry
from game.net.protocol import incoming
from game.net.server.static_files import PageFiles
from tests.web import other_browsers
from tests.web.company import SHORT, found_table, play
from tests.web.phone import missing
from tests.web.stacked import LOW, NEARLY_OUT, stack_the_pack
from tests.web.test_matches import assert_yanik_was_played_in_full

WHOLE = bool(os.environ.get("KIRAATHANE_WHOLE_MATCHES"))
_ADD_PICTURES = """() => ["face", "avatar", "tea"].map((className) => {
  const it = Object.assign(document.createElement("span"), {className});
  for (const name of ["--column", "--row", "--sips"]) it.style.setProperty(name, Math.random());
  it.style.setProperty("--width", "50px");
  it.style.setProperty("--glass-width", "20px");
  return document.body.appendChild(it).offsetWidth;
})"""


@pytest.fixture(params=other_browsers.NEEDS, ids=lambda start: start.__name__)
def start(request):
    if programs := other_browsers.lacking(start := request.param):
        missing(f"the page was not played in {start.__name__}: {', '.join(programs)} not found")
    return start


@pytest.mark.parametrize("start", [other_browsers.webkit], indirect=True, ids=["webkit"])
def test_what_is_asked_for_again(start, hosting, tmp_path_factory, monkeypatch):
    """Every script at a reload, or an iPhone would run old ones once the game has been updated.

    No picture for a new element, or a card would go blank while the host cannot be reached.
    """
    asked, answer = [], PageFiles.answer

    def note_and_answer(files, request):
        asked.append(request.path)
        return answer(files, request)

    monkeypatch.setattr(PageFiles, "answer", note_and_answer)
    with start(tmp_path_factory.mktemp("browser")) as browser:
        browser.open(str(hosting.link()))
        scripts = {path for path in asked if path.endswith(".js")}
        asked.clear()
        browser.reload()
        assert "/js/chat.js" in scripts and scripts <= set(asked)
        for _ in range(3):  # The first of each kind is fetched.
            asked.clear()
            browser.evaluate(_ADD_PICTURES)
            browser.evaluate("() => void fetch('art/chip.webp')")
            other_browsers.wait_for(lambda: "/art/chip.webp" in asked, "the last request")
        assert not {"/art/cards.webp", "/art/avatars.webp", "/art/tea.webp"} & set(asked)


def test_a_match_of_each_game(start, windows, hosting, tmp_path_factory, monkeypatch):
    if not WHOLE:
        stack_the_pack(monkeypatch, LOW, NEARLY_OUT)
    with start(tmp_path_factory.mktemp("browser")) as browser:
        browser.open(str(hosting.link()).replace("127.0.0.1", other_browsers.HOST))
        assert browser.evaluate("() => isSecureContext") is False
        browser.touch("#name")
        browser.type("Deniz")
        browser.touch("#enter")
        for game in registry.names():
            host = found_table(
                windows, hosting, game, rules={} if WHOLE else SHORT[game], name=game
            )
            play_a_match(browser, windows, host)
        assert browser.evaluate("() => faults") == []


def play_a_match(browser, windows, host):
    browser.wait("[id^=sit-]")
    browser.touch("[id^=sit-]")
    windows.until(lambda: all(host.table.players))
    host.send(incoming.Start())
    play(windows, browser, lambda shown: shown.get("phase") == "over")
    windows.until(lambda: host.table.phase == "over")
    record, winner = host.table.record, host.table.players[host.table.winner].name
    print(f"{record.game}: {len(record.actions)} actions")
    assert not any(action.startswith(("timeout", "leave")) for action in record.actions)
    assert_yanik_was_played_in_full(record)
    said = "() => document.querySelector('.victory h2').innerText"
    assert (
        other_browsers.wait_for(lambda: browser.evaluate(said), "the results") == f"{winner} wins!"
    )
    browser.touch("#leave")
    browser.wait(".lobby")
    host.close()
