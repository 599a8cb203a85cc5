from game.core.text import tr
from game.present.study.parts import Bars, DealEnd, Study


def _named(view, action):
    return tr(f"toy.{action}")


STUDY = Study(
    lessons=(),
    figures=lambda statistics: (Bars(tr("toy.keep"), ()), Bars(tr("toy.swap"), ())),
    deal_end=lambda deal: DealEnd(()),
    least_marked_loss=0.5,
    as_played=_named,
    as_advice=_named,
    cards=lambda action: (),
    arranged=lambda view: view.hand,
)
