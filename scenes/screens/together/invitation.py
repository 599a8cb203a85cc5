"""A link as a QR code, and the host's panel that offers it."""

import pygame
from pygame import FRect, Surface

from game.core.text import tr
from game.net.addresses import Address
from game.net.protocol.links import Link, qr_matrix
from game.net.server.hosting import Hosting
from scenes.table.seats import MARGIN
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_top
from scenes.ui.widgets import Ui

_PATIENCE = 40  # seconds until the host is told what to check
_CORNER = 168


def _qr_code(link: Link, side: int) -> Surface:
    """Whole pixels for each module, since a blurred edge is hard to scan."""
    matrix = qr_matrix(link)
    dots = bytes(
        part for row in matrix for dark in row for part in (theme.WELL if dark else (255,) * 3)
    )
    code = pygame.image.frombytes(dots, (len(matrix), len(matrix)), "RGB")
    return pygame.transform.scale_by(code, max(1, side // len(matrix)))


class CopyButton:
    def __init__(self) -> None:
        self._copied: Link | None = None

    def draw(self, ui: Ui, rect: FRect, link: Link, size: int) -> None:
        label = tr("results.copied" if self._copied == link else "together.copy")
        ui.button("copy", rect, label, lambda: self._copy(link), size=size)

    def _copy(self, link: Link) -> None:
        pygame.scrap.put_text(str(link))
        self._copied = link


def draw_link(ui: Ui, area: FRect, link: Link, side: float) -> None:
    """The code and the link in letters, cut from the top of `area`."""
    frame = centred(*cut_top(area, side, 6).center, side, side)
    ui.box(frame, (255, 255, 255), None, 12)
    ui.art(frame.center, _qr_code, link, ui.px(side - 8))
    ui.text(str(link), cut_top(area, 40, 4), 16, theme.BRASS, "bold", "centre", smallest=10)


class Invitation:
    def __init__(self, hosting: Hosting, now: float) -> None:
        self.hosting, self.address = hosting, hosting.addresses[0]
        self._opened_at = now
        self._copy_button = CopyButton()
        self._reached = False  # whether anyone has come, and so the network is not at fault

    def update(self) -> None:
        self._reached |= len(self.hosting.status.online) > 1

    def draw_in_corner(self, ui: Ui) -> None:
        """For whoever comes late to a shared table."""
        frame = FRect(
            ui.width - MARGIN - _CORNER, ui.height - MARGIN - _CORNER - 26, _CORNER, _CORNER + 26
        )
        ui.make_room(frame)
        ui.box(frame, (255, 255, 255), None, 12)
        link, label = self.hosting.link(self.address), cut_bottom(frame, 26).move(0, -6)
        ui.art(frame.center, _qr_code, link, ui.px(_CORNER))
        ui.text(tr("together.scan_to_join"), label, 14, theme.INK, "bold", "centre")

    def draw(self, ui: Ui, area: FRect) -> None:
        """Cuts what it needs from the top of `area`."""
        link, addresses = self.hosting.link(self.address), self.hosting.addresses
        draw_link(ui, area, link, 250)
        cells = columns(cut_top(area, 38, 6), 2 if len(addresses) > 1 else 1, 6)
        self._copy_button.draw(ui, cells[0], link, 14)
        if len(addresses) > 1:
            following = addresses[(addresses.index(self.address) + 1) % len(addresses)]
            label, tip = tr("together.other_address"), f"{following.adapter}: {following.ip}"
            ui.button("address", cells[1], label, lambda: self._use(following), tip=tip, size=14)
        waited, alone = ui.now - self._opened_at, not self._reached
        if alone and waited >= _PATIENCE:
            ui.text(tr("together.nobody_came"), cut_top(area, 92, 4), 14, theme.CORAL, smallest=10)
            return
        if alone:
            ui.wake(_PATIENCE - waited)
        ui.text(
            tr("together.scan"), cut_top(area, 42, 4), 14, theme.MUTED, align="centre", smallest=11
        )

    def _use(self, address: Address) -> None:
        self.address = address
