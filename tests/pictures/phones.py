"""The page on three phones: the door, and the window's two tables."""

import io
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw

from game.club.club import Club
from game.net.server.hosting import Hosting
from tests.pictures import window
from tests.web import readers
from tests.web.phone import PHONE, Phone, chromium

_DEVICE = {**PHONE, "viewport": {"width": 380, "height": 740}, "reduced_motion": "reduce"}
_MARGIN, _BEZEL, _CORNER = 40, 10, 24


def pictures(language):
    if language != window.GUIDE_LANGUAGE:
        return
    tables = [_snapshot(game) for game in window.MOMENTS]
    with tempfile.TemporaryDirectory() as folder, closing(Club.open(Path(folder))) as club:
        hosting = Hosting(club, host="127.0.0.1", port=0)
        try:
            screens = list(_screens(str(hosting.link()), language, tables))
        finally:
            hosting.stop()
    yield "phones", [_side_by_side(screens)]


def _snapshot(game):
    with window.opened() as driver:
        window.play_to_the_moment(driver, game)
        return driver.top.snapshot


def _screens(link, language, tables):
    with chromium() as browser:
        phone = Phone(browser, link, {**_DEVICE, "locale": language})
        phone.page.fill("#name", window.PLAYER)
        yield _shot(phone)
        phone.enter(window.PLAYER)
        for snapshot in tables:
            readers.show(phone, snapshot)
            yield _shot(phone)


def _shot(phone):
    phone.page.wait_for_timeout(1500)  # for the cards' pictures and the fonts
    return Image.open(io.BytesIO(phone.page.screenshot()))


def _side_by_side(screens):
    width, height = screens[0].size
    size = (len(screens) * (width + _MARGIN) + _MARGIN, height + 2 * _MARGIN)
    sheet, glass = Image.new("RGB", size, "#3a2a1e"), Image.new("L", (width, height))
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, width, height), _CORNER, fill=255)
    for place, screen in enumerate(screens):
        left, top = _MARGIN + place * (width + _MARGIN), _MARGIN
        case = (left - _BEZEL, top - _BEZEL, left + width + _BEZEL, top + height + _BEZEL)
        ImageDraw.Draw(sheet).rounded_rectangle(case, _CORNER + _BEZEL, fill="#0c0a08")
        sheet.paste(screen, (left, top), glass)
    return sheet
