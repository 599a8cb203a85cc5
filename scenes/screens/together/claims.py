"""The question that the host is asked when somebody presses "That is me"."""

from functools import partial

from game.core.text import tr
from game.net.server.hosting import Hosting
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, cut_right, cut_top
from scenes.ui.widgets import Ui


def draw_claim(ui: Ui, hosting: Hosting) -> float:
    """The oldest open claim, over any screen, which it leaves in use. Returns its lower edge."""
    status = hosting.status
    if not status.claims:
        return 0
    claim = status.claims[0]
    frame = centred(ui.width / 2, 56, 900, 92)
    ui.make_room(frame)
    ui.box(frame, theme.WELL, theme.BRASS, 14, 2)
    ui.add(Control("claim.panel", frame, focusable=False))
    area = frame.inflate(-36, -20)
    for name, width in (("decline", 100), ("approve", 150)):
        rect = cut_right(area, width, 10).inflate(0, -22)
        press = partial(hosting.answer_claim, claim.number, approve=name == "approve")
        # A quiet button never takes the focus by itself, so no key meant for the table presses it.
        ui.button(f"{name}.{claim.number}", rect, tr(f"member.{name}"), press, "quiet", size=17)
    question = tr("member.asks", name=claim.name, number=claim.number)
    ui.text(question, cut_top(area, 34), 18, face="bold", smallest=12)
    if any(member.id == claim.member_id for member in status.online):
        ui.text(tr("member.asks_online", name=claim.name), area, 15, theme.CORAL, smallest=11)
    else:
        ui.text(tr("member.asks_check", name=claim.name), area, 15, theme.MUTED, smallest=11)
    return frame.bottom
