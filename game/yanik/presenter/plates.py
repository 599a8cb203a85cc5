"""How each seat stands at a Yanık table, and what it has just done."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import asdict

from game.core.cards import Cards
from game.core.text import cached_in_each_language, tr
from game.present.shapes import Phrase, Plate, Tone
from game.yanik.rules.checks import hand_value
from game.yanik.rules.memory import Log
from game.yanik.rules.state import BURN, FINE, Rules
from game.yanik.rules.view import View

_FEW_CARDS = 3
_TONES: dict[str, Tone] = {
    "drew": "faint",
    "took": "known",
    "swapped": "gain",
    **dict.fromkeys(("taken_back", "fined", "timed_out"), "alarm"),
}


def title(view: View) -> str:
    return tr("table.heading", game=tr("game.yanik"), number=view.hand_number)


def house_rules(view: View, unsaid: str = "") -> str:
    """How a hand is opened, and any other rule that is not the usual one, but for `unsaid`."""
    chosen, usual = asdict(view.rules), asdict(Rules())
    named = [name for name in chosen if name == "opening" or chosen[name] != usual[name]]
    return " · ".join(tr(f"house.{name}.{chosen[name]}") for name in named if name != unsaid)


def plate(view: View, seat: int, aids: bool, penalty: int) -> Plate:
    """`penalty` is the one to show, which in the window may still be counting up."""
    return _plate(penalty, standing(view, seat, aids), view.counts[seat])


@cached_in_each_language
def _plate(penalty: int, tag: str, count: int | None) -> Plate:
    return Plate(
        tr("yanik.table.penalty", penalty=penalty),
        tr(f"yanik.tag.{tag}", count=count) if tag else "",
        alarm=tag in ("burned", "few"),
        gone=count is None,
        meter=min(1, penalty / BURN),
    )


def standing(view: View, seat: int, aids: bool = False) -> str:
    """The last word of the key of a seat's tag."""
    count, is_over = view.counts[seat], view.penalties[seat] >= BURN
    if count is None:
        return "burned_out" if is_over else "empty"
    if view.phase in ("draw", "play"):
        return "few" if aids and count <= _FEW_CARDS and seat != view.seat else "holds"
    if is_over and view.shown and seat != view.winner:
        return "burned"
    if view.shown and any(entry.seat == seat for entry in view.entries):
        return "joined" if seat in newcomers(view) else "back"
    return "went_out" if not count and view.log else ""


def newcomers(view: View) -> list[int]:
    """The seats that were someone else's while the hand on the table was played."""
    return [entry.seat for entry in view.entries if entry.newcomer and view.shown]


@cached_in_each_language
def in_phrases(turn: Log) -> tuple[Phrase, ...]:
    found = []
    for kind, deeds in groupby(turn, lambda deed: deed.kind):
        cards = [deed.cards for deed in deeds if deed.cards and kind != "fined"]
        parts = with_cards(f"yanik.deed.{kind}", cards, fine=FINE)
        found.append(Phrase(parts, _TONES.get(kind, "plain")))
    return tuple(found)


def with_cards(key: str, cards: Sequence[Cards], **details: object) -> tuple[str | Cards, ...]:
    """A text with cards in place of its `{cards}`: Turkish puts them before the verb."""
    before, _, after = tr(key, cards="\n", **details).partition("\n")
    parts: list[str | Cards] = [before.strip(), *cards, after.strip()]
    return tuple(filter(None, parts))


@cached_in_each_language
def readout(hand: Cards, penalty: int, aids: bool) -> tuple[tuple[str, Tone], ...]:
    """What the hand is worth. How near it is to burning is an aid."""
    value = hand_value(hand, penalty)
    room = BURN - penalty - value
    lines: list[tuple[str, Tone]] = [
        (tr("yanik.table.value", count=value), "plain"),
        (tr("yanik.table.total", total=penalty + value), "faint"),
    ]
    if aids and room > 0:
        lines.append((tr("yanik.table.to_burn", left=room), "known"))
    elif aids:
        lines.append((tr("yanik.table.would_burn", over=1 - room), "alarm"))
    return tuple(lines)
