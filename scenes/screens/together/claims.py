"""The question that the host is asked when somebody presses "That is me"."""

from functools import partial

from game.core.text import tr
from game.net.server.hosting import Hosting
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui


def draw_claim(ui: Ui, hosting: Hosting, *, low: bool) -> float:
    """The oldest open claim, over any screen, which it leaves in use: at the top, or `low`.
    Returns how much of the top it takes."""
    status = hosting.status
    if not status.claims:
        return 0
    claim = status.claims[0]
    frame = centred(ui.width / 2 + 30, 58, 580, 104)  # clear of a page's title and a table's tools
    if low:
        frame.midbottom = (ui.width / 2, ui.height - frame.y)
    ui.make_room(frame)
    ui.box(frame, theme.WELL, theme.BRASS, 14, 2)
    ui.add(Control("claim.panel", frame, focusable=False))
    area = frame.inflate(-24, -16)
    answers = cut_right(area, 128, 12)
    for name in ("approve", "decline"):
        rect = cut_top(answers, 41, 6)
        press = partial(hosting.answer_claim, claim.number, approve=name == "approve")
        # A quiet button never takes the focus by itself, so no key meant for the table presses it.
        ui.button(f"{name}.{claim.number}", rect, tr(f"member.{name}"), press, "quiet", size=16)
    ui.text(str(claim.number), cut_left(area, 86, 10), 34, theme.BRASS, "serif", "centre")
    ui.text(tr("member.asks", name=claim.name), cut_top(area, 46), 16, face="bold", smallest=12)
    online = any(member.id == claim.member_id for member in status.online)
    advice = tr("member.asks_online" if online else "member.asks_check")
    ui.text(advice, area, 14, theme.CORAL if online else theme.MUTED, smallest=11)
    return 0 if low else frame.bottom
