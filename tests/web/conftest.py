import logging
import tempfile
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

import pytest

from game.club.club import Club
from game.core.text import LANGUAGES
from game.net.server.hosting import Hosting
from tests.game.net.conftest import (  # noqa: F401 (fixtures)
    club,
    home,
    hosting,
    house,
    no_faults,
    short_grace,
)
from tests.game.net.windows import Windows
from tests.web.phone import AXE, PHONE, Phone, chromium, missing

_shared = ExitStack()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    """What is shared ends with this folder, since Playwright keeps an event loop running."""
    if nextitem is None or nextitem.path.parent != item.path.parent:
        _shared.close()
        for kept in (_browser, _empty_club, _stage):
            kept.cache_clear()


@cache
def _browser():
    return _shared.enter_context(chromium())


@cache
def _empty_club():
    folder = Path(_shared.enter_context(tempfile.TemporaryDirectory()))
    hosted = Hosting(_shared.enter_context(closing(Club.open(folder))), host="127.0.0.1", port=0)
    _shared.callback(hosted.stop)
    return str(hosted.link())


@cache
def _stage(language):
    options = {**PHONE, "locale": language, "reduced_motion": "reduce"}
    return Phone(_browser(), _empty_club(), options).enter(f"Deniz {language}")


@pytest.fixture(autouse=True)
def short_deals(monkeypatch):
    """Any deal will pass. With this one Yanık is over soon, after a meld and a lay-off."""
    monkeypatch.setattr("game.club.hosting.fresh_seed", lambda: 24)


@pytest.fixture
def axe():
    if not AXE.exists():
        missing("the page was not checked with axe-core: run npm ci in tests/web")


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def phone(language):
    """A page that is only shown tables, and so can serve one test after another."""
    yield (shown := _stage(language))
    if shown.faults:
        _stage.cache_clear()
    assert shown.faults == []
    shown.reset()


@pytest.fixture
def server_faults(caplog):
    """What the server has logged so far. Nothing is waited for once there is any."""
    word = logging.Formatter().format
    return lambda: [word(each) for each in caplog.records if each.levelno >= logging.ERROR]


@pytest.fixture
def windows(server_faults):
    class Impatient(Windows):
        def until(self, holds, seconds=30):
            super().until(lambda: server_faults() or holds(), seconds)
            assert not server_faults()

    with closing(Impatient()) as opened:
        yield opened


@pytest.fixture
def open_page(hosting, server_faults):  # noqa: F811
    """Opens the club's link. A fault in a script, or a breach of the page's policy, fails."""
    browser, phones = _browser(), []

    def open_one(device=PHONE, link=None, prepare=lambda page: None, **options):
        options = {**device, "locale": "en", **options}
        phones.append(Phone(browser, link or str(hosting.link()), options, server_faults, prepare))
        return phones[-1]

    yield open_one
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []
