import logging
import os
import shutil
from contextlib import closing

import pytest

from tests.game.net.conftest import (  # noqa: F401 (fixtures)
    club,
    home,
    hosting,
    house,
    no_faults,
    short_grace,
)
from tests.game.net.windows import Windows
from tests.web.phone import AXE, PHONE, Phone

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-quic", "--disable-gpu"]


@pytest.fixture(autouse=True)
def short_deals(monkeypatch):
    """Any deal will pass. With this one Yanık is over soon, after a meld and a lay-off."""
    monkeypatch.setattr("game.club.hosting.fresh_seed", lambda: 24)


def missing(what):
    if os.environ.get("KIRAATHANE_TEST_BROWSER"):
        pytest.fail(what)
    pytest.skip(what)


# For a module only, since Playwright keeps an event loop running in the main thread.
@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if program is None:
        missing("the page was not played in a browser: there is no chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        opened = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield opened
        opened.close()


@pytest.fixture
def axe():
    if not AXE.exists():
        missing("the page was not checked with axe-core: run npm ci in tests/web")


@pytest.fixture
def server_faults(caplog):
    """What the server has logged so far. Nothing is waited for once there is any."""
    word = logging.Formatter().format
    return lambda: [word(each) for each in caplog.records if each.levelno >= logging.ERROR]


@pytest.fixture
def windows(server_faults):
    class Impatient(Windows):
        def until(self, holds, seconds=20):
            super().until(lambda: server_faults() or holds(), seconds)
            assert not server_faults()

    with closing(Impatient()) as opened:
        yield opened


@pytest.fixture
def open_page(browser, hosting, server_faults):  # noqa: F811
    """Opens the club's link. A fault in a script, or a breach of the page's policy, fails."""
    phones = []

    def open_one(device=PHONE, link=None, prepare=lambda page: None, **options):
        context = browser.new_context(**device, **{"locale": "en", **options})
        phones.append(
            Phone(
                context,
                link or str(hosting.link()),
                device.get("has_touch"),
                server_faults,
                prepare,
            )
        )
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []
