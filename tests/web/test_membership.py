"""Being the same person on the page."""

import asyncio
import hashlib
import json
import shutil
import threading
from contextlib import ExitStack, closing

import aiohttp
import pytest
from aiohttp import web

from game.club.club import Club
from game.net.server.hosting import Hosting
from tests.released.test_d87ee44 import FOLDER, expected
from tests.web.company import found_table, start_with
from tests.web.test_screens import inspect

# All that version 1 kept, as it wrote it.
VERSION_1 = (
    '{{"token":"{}","language":"tr","sound":false,"warnings":true,"remarks":true,'
    '"reducedMotion":false,"fourColour":true,"order":"","arranged":[]}}'
)


class Site:
    """A reverse proxy on loopback with a club under each path, a delay, and a loss on request."""

    def __init__(self):
        self.clubs, self.frames = {}, []
        self.delay, self.loses_welcome = 0, False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._start())

    def link(self, path):
        return f"{self.base}{path}/#{self.clubs[path].link().key}"

    def close(self):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self):
        self._http = aiohttp.ClientSession()
        self._runner = web.ServerRunner(web.Server(self._answer), shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.base = f"http://127.0.0.1:{self._runner.addresses[0][1]}/"

    async def _stop(self):
        await self._http.close()
        await self._runner.cleanup()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
            await asyncio.wait([task])

    async def _answer(self, request):
        try:
            return await self._forward(request)
        except ConnectionError:  # The browser has gone to another page.
            return web.Response(status=502)

    async def _forward(self, request):
        path, _, rest = request.path[1:].partition("/")
        if path not in self.clubs:
            return web.Response(status=404)
        club = self.clubs[path]
        if rest != "ws":
            async with self._http.get(club.link().base + rest) as found:
                return web.Response(body=await found.read(), content_type=found.content_type)
        await (near := web.WebSocketResponse()).prepare(request)
        async with self._http.ws_connect(club.link().socket_url) as far:
            downward = asyncio.create_task(self._pass_down(far, near))
            async for frame in near:
                self.frames.append((club, frame.data))
                await far.send_str(frame.data)
            if await asyncio.wait([downward], timeout=self.delay) and not downward.done():
                downward.cancel()
            elif downward.result() == "lost":
                await asyncio.sleep(60)  # The club is not told.
        return near

    async def _pass_down(self, far, near):
        async for frame in far:
            await asyncio.sleep(self.delay)
            if near.closed:
                return None
            if self.loses_welcome and frame.json()["type"] == "welcome":
                self.loses_welcome = False
                await near.close()
                return "lost"
            await near.send_str(frame.data)
        return None


@pytest.fixture
def site(hosting):
    with closing(Site()) as opened:
        opened.clubs["a"] = hosting
        yield opened


@pytest.fixture
def another_club(tmp_path_factory):
    with ExitStack() as stack:

        def open_one(copy_of=None):
            folder = tmp_path_factory.mktemp("club")
            if copy_of:
                shutil.copy(copy_of / "club.db", folder)
            club = stack.enter_context(closing(Club.open(folder)))
            hosting = Hosting(club, host="127.0.0.1", port=0, pace=0)
            stack.callback(hosting.stop)
            return hosting

        yield open_one


def go(page, link):
    """As a link from another app is opened, with the page loaded anew."""
    page.goto("about:blank")
    page.goto(str(link))


def name_in(page):
    return page.inner_text(".you bdi")


def own_link(phone):
    phone.tap("#menu")
    phone.tap("#personal")
    return phone.text("#personal-link")


def tokens_sent(site, club):
    return {json.loads(text).get("token") for to, text in site.frames if to is club} - {None}


def test_a_double_tap_and_a_lost_welcome_make_one_member(open_page, site, hosting):
    site.delay, site.loses_welcome = 0.1, True
    phone = open_page(link=site.link("a"))
    phone.page.fill("#name", "Ayşe")
    for _ in range(2):
        phone.touch("#enter")
        phone.page.wait_for_timeout(40)
    assert (name_in(phone.page), site.loses_welcome) == ("Ayşe", False)
    assert sum('"hello"' in text for _, text in site.frames) == 2
    phone.page.reload()
    assert [name_in(phone.page)] == [guest.name for guest in hosting.guests()] == ["Ayşe"]


@pytest.mark.usefixtures("axe")
def test_an_outdated_link_costs_nothing_and_a_friends_asks_first(open_page, windows, hosting):
    friend = windows.open(hosting.link(), "Bora")
    outdated = hosting.link()._replace(token="0" * 32)
    phone = open_page(link=str(outdated))
    page = phone.page
    page.wait_for_selector("#door-error >> text=no longer works")
    page.goto(str(hosting.link()))
    phone.enter("Ayşe")
    go(page, outdated)
    assert phone.text(".notice") == "That personal link no longer works. You are still Ayşe here."

    page.goto(str(friend.personal_link))
    page.wait_for_selector("text=You are Ayşe at this club. If you come in as Bora")
    inspect(phone)
    phone.tap("#stay")
    assert name_in(page) == "Ayşe"
    page.reload()
    assert name_in(page) == "Ayşe"
    friend.poll()
    assert friend.state == "online"

    go(page, friend.personal_link)
    phone.tap("#switch")
    assert name_in(page) == "Bora"
    page.reload()
    assert name_in(page) == "Bora"
    assert "token" not in page.url


def test_a_tab_writes_only_what_it_changed(open_page, hosting):
    phone = open_page()
    first, second = phone.page, phone.context.new_page()
    first.wait_for_selector("#name")
    second.goto(str(hosting.link()))
    second.fill("#name", "Ayşe")
    for control in ("#enter", "#menu", "#four-colour"):
        second.tap(control)
    second.close()
    phone.tap("label:has(#language-tr)")
    first.wait_for_selector("#enter >> text=İçeri gir")
    first.reload()
    assert name_in(first) == "Ayşe"
    assert first.get_attribute("html", "lang") == "tr"
    first.evaluate("document.body.classList.add('face')")
    assert "four-colour" in first.evaluate("getComputedStyle(document.body).backgroundImage")


def test_clubs_under_one_site_or_at_one_address_keep_their_own_members(
    open_page, site, hosting, another_club
):
    """The browser comes from version 1, which did not note whose its one token was."""
    site.clubs["old"] = old = another_club(copy_of=FOLDER)
    name, guest = next(each for each in expected("guests").items() if not each[1]["table"])
    phone = open_page(link=site.link("a"))
    page = phone.page
    page.evaluate("it => localStorage.kiraathane = it", VERSION_1.format(guest["token"]))
    page.reload()
    page.wait_for_selector("#enter >> text=İçeri gir")
    assert phone.text("#door-error") == ""
    phone.enter("Deniz")
    go(page, f"{site.base}old/")
    assert name_in(page) == name

    site.clubs["a"] = successor = another_club()
    go(page, site.link("a"))
    phone.enter("Ece")
    site.clubs["a"] = hosting
    for path, member in (("a", "Deniz"), ("old", name)):
        go(page, site.link(path))
        assert name_in(page) == member
    assert (tokens_sent(site, old), tokens_sent(site, successor)) == ({guest["token"]}, set())
    assert (
        len(tokens_sent(site, hosting) - {guest["token"]}) == len(tokens_sent(site, hosting)) == 1
    )


def test_the_links_key_is_sent_and_not_a_wrong_one_typed_before(open_page, hosting):
    phone = open_page(link=hosting.link().base)
    phone.page.fill("#key", "WRONGKEY")
    phone.page.fill("#name", "Ayşe")
    phone.tap("#enter")
    phone.page.wait_for_selector("#door-error >> text=key is wrong")
    phone.page.goto(str(hosting.link()))
    phone.page.wait_for_selector("#key", state="detached")
    assert name_in(phone.enter("Ayşe").page) == "Ayşe"


@pytest.mark.usefixtures("axe")
def test_a_member_moves_by_their_own_link_and_returns_by_asking(open_page, windows, hosting):
    host = found_table(windows, hosting, "poker")
    phone = open_page(reduced_motion="reduce", permissions=["clipboard-read"]).enter("Deniz")
    page = phone.page
    start_with(windows, host, phone)
    hand, link = phone.hand(), own_link(phone)
    inspect(phone)
    phone.tap("#copy")
    assert page.evaluate("navigator.clipboard.readText()") == link
    laptop = windows.open(hosting.link()._replace(token=link.partition("#token=")[2]))
    assert laptop.you.name == "Deniz"

    page.evaluate("localStorage.clear()")
    page.reload()

    def ask():
        page.fill("#name", "deniz")
        phone.tap("#enter")
        page.wait_for_selector("#claim")
        inspect(phone)
        phone.tap("#claim")
        return int(phone.text("#claim-number"))

    ask()
    phone.tap("#withdraw")
    windows.until(lambda: not hosting.status.claims)
    hosting.answer_claim(ask(), approve=False)
    page.wait_for_selector("#door-error >> text=did not let you in")
    number = ask()
    inspect(phone)
    page.goto("about:blank")  # The phone is put away while the host decides.
    hosting.answer_claim(number, approve=True)
    for _ in range(2):
        go(page, hosting.link())
        page.wait_for_selector(".hand .card")
        assert phone.hand() == hand


def test_a_browser_that_forbids_storage_keeps_its_member_while_the_tab_lives(open_page, hosting):
    phone = open_page()
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    phone.page.reload()
    phone.enter("Ayşe").tap("#menu")
    phone.tap("label:has(#language-tr)")  # It connects anew.
    phone.page.wait_for_selector("#personal >> text=Kişisel")
    phone.tap("#close")
    phone.tap("#found")
    phone.tap("dialog .primary")
    phone.page.wait_for_selector(".waiting, .table")

    texts = ["", "ş", *("a" * length for length in (32, 55, 56, 64, 200))]
    script = "async all => all.map((await import('./js/club/sha256.js')).sha256)"
    hashes = [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    assert phone.page.evaluate(script, texts) == hashes
