"""What real phones do, imitated in Chromium."""

from contextlib import closing

import pytest

from game.net.protocol import incoming
from tests.web.company import found_table, play, start_with
from tests.web.wire import Wire

_IPHONE = """
  delete Navigator.prototype.wakeLock;
  delete Navigator.prototype.vibrate;
  Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
  navigator.audioSession = {type: "auto"};
"""
_WAKE_LOCK = """
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
"""
_FIRST_SOCKET_HANGS = """{
  const real = WebSocket, wait = setTimeout;
  window.WebSocket = function () {
    Object.assign(window, {WebSocket: real, setTimeout: (it, time) => {
      window.setTimeout = wait;
      return wait(it, time / 20);
    }});
    return {close() {}};
  };
}"""
_FIRST_ANSWER = """hello => new Promise(done => {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = ({data}) => done(JSON.parse(data).type);
})"""
_OF_ANOTHER_EDITION = "() => { document.getElementById('edition').content = 'old'; }"
_HURRIED_TIMERS = "() => { window.setTimeout = (it, time) => realTimeout(it, time / 10); }"


def running(script):
    return lambda page: page.add_init_script(script)


def test_an_iphone_stays_on_and_its_turn_is_seen_and_heard(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page(prepare=running(_IPHONE), reduced_motion="reduce").enter("Deniz")
    page = phone.page

    def video(test):
        page.wait_for_function(f"it => {test}", arg=page.query_selector("#awake"))

    video("it.paused")
    start_with(windows, host, phone)
    video("!it.paused && !it.muted && !it.loop && it.videoWidth && it.currentTime > 0")
    page.eval_on_selector("#awake", "it => { it.currentTime = 3; }")
    video("!it.paused && it.currentTime < 1")
    assert page.evaluate("navigator.audioSession.type") == "playback"

    frame, framed = "getComputedStyle(document.querySelector('.table'), '::after').content", set()

    def both_were_seen(_):
        turn = "document.querySelectorAll('.bottom.in-turn').length"
        framed.add(tuple(page.evaluate(f"[{turn}, {frame}]")))
        return len(framed) == 2

    play(windows, phone, both_were_seen)
    assert framed == {(0, "none"), (1, '""')}
    host.send(incoming.Leave())
    video("it.paused")


def test_a_secure_page_takes_a_wake_lock_unless_told_not_to(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page(prepare=running(_WAKE_LOCK), reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    assert phone.page.evaluate("[locks, awake.paused]") == [1, True]
    phone.tap("#menu")
    phone.tap("#screen-on")
    assert phone.page.evaluate("[locks, awake.paused]") == [0, True]


def test_no_sockets_are_tried_while_the_host_stays_down(open_page, hosting):
    """After many that failed, Firefox would hold the next one back for up to a minute."""
    with closing(Wire(hosting.link(), round_trip=0)) as wire:
        phone, sockets = open_page(link=wire.link).enter("Deniz"), []
        phone.page.on("websocket", lambda socket: sockets.append(socket))
        phone.evaluate(_HURRIED_TIMERS)
        wire.cut()
        for _ in range(3):
            phone.page.wait_for_event("requestfailed", lambda request: request.method == "HEAD")
        assert len(sockets) == 3 and phone.page.is_visible(".trouble p")
        wire.mend()
        phone.page.wait_for_selector(".trouble p", state="detached")


def test_lost_files_and_a_hanging_first_socket_are_tried_again(open_page):
    lost = []

    def lose_each_once(page):
        page.add_init_script(_FIRST_SOCKET_HANGS)
        for path in ("js/chat.js", "texts/en.json", "art/cards.webp"):
            page.route(f"**/{path}", lambda it, path=path: (lost.append(path), it.abort()), times=1)

    phone = open_page(prepare=lose_each_once, reduced_motion="reduce")
    with phone.page.expect_response("**/art/cards.webp?1"):
        phone.enter("Deniz")
    assert len(lost) == 3 and not phone.page.is_visible("#not-loaded")
    assert phone.page.evaluate("document.body.translate") is False


def test_a_script_of_another_version_leaves_no_blank_page(open_page):
    def serve_an_old_one(page):
        old = {"body": "export const gone = 1;", "content_type": "text/javascript"}
        page.add_init_script("addEventListener('error', it => it.preventDefault())")
        page.route("**/js/chat.js", lambda it: it.fulfill(**old), times=1)

    open_page(prepare=serve_an_old_one, reduced_motion="reduce").enter("Deniz")


def test_a_page_left_open_while_the_host_was_updated_loads_the_new_one(open_page, hosting):
    with closing(Wire(hosting.link(), round_trip=0)) as wire:
        phone = open_page(link=wire.link, reduced_motion="reduce").enter("Deniz")
        phone.evaluate(_OF_ANOTHER_EDITION)
        with phone.page.expect_event("load"):
            wire.cut()
            wire.mend()
        assert phone.text(".you bdi") == "Deniz"


def test_somebody_elses_client_in_a_browser_is_asked_for_no_edition(open_page, hosting):
    hello = {"type": "hello", "protocol": 1, "client": "page", "name": "Bot"}
    assert open_page().evaluate(_FIRST_ANSWER, {**hello, "key": hosting.link().key}) == "welcome"


def test_what_was_said_while_the_phone_was_locked_is_unread(open_page, hosting, windows):
    friend = windows.open(hosting.link(), "Ayşe")

    def say(times):
        heard = friend.lines_heard
        for _ in range(times):
            friend.send(incoming.Say(phrase="tea"))
        windows.until(lambda: friend.lines_heard == heard + times)

    say(1)  # Before Deniz has come
    with closing(Wire(hosting.link(), round_trip=0)) as wire:
        phone = open_page(link=wire.link, reduced_motion="reduce").enter("Deniz")
        wire.cut()
        say(2)
        wire.mend()
        assert phone.text(".unread") == "2"


def test_an_outdated_page_at_the_door_is_told_to_reload(open_page):
    phone = open_page(reduced_motion="reduce")
    phone.page.fill("#name", "Deniz")
    phone.evaluate(_OF_ANOTHER_EDITION)
    phone.tap("#enter")
    phone.page.wait_for_selector(".outside >> text=Reload this page")


@pytest.mark.parametrize("lacks", ["delete Array.prototype.at", "CSS.supports = () => false"])
def test_a_browser_that_is_too_old_is_told_so(open_page, lacks):
    page = open_page(prepare=running(lacks)).page
    page.wait_for_function("() => document.documentElement.lang === 'en'")
    said = page.inner_text("body")
    assert "too old" in said and "fazla eski" in said and not page.locator("#name").count()


def test_a_drag_that_the_phone_takes_for_back_asks_nothing(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    phone.stop_the_clock()
    x, y = phone.spot(".hand .card")
    phone.drag((x, y), (x + 8, y), ending="touchCancel")
    phone.back()
    assert not phone.page.is_visible("dialog") and phone.choices()["lifted"] == []
    phone.back()
    assert phone.text("#dialog-title") == "Forfeit the match?"
