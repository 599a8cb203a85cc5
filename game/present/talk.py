"""Table talk in the reader's words."""

from collections.abc import Sequence

from game.club.career.rules.talk import Remark
from game.core.engine import Value
from game.core.text import tr
from game.table.messages import AnySnapshot


class Spoken(Value, frozen=True):
    seat: int
    name: str
    text: str


def spoken(remark: Remark | None, names: Sequence[str]) -> tuple[Spoken, ...]:
    """A remark, and the reply to it."""
    if remark is None:
        return ()
    return tuple(Spoken(it.seat, names[it.seat], it.words(names)) for it in remark.exchange())


def tea_bill(snapshot: AnySnapshot) -> str:
    """Whoever came last pays, in words only. It has no count, which a restart would lose."""
    if not (snapshot.result and snapshot.tea):
        return ""
    payer = snapshot.occupants[snapshot.result.ranking[-1]]
    return tr("gesture.bill", name=payer.name)
