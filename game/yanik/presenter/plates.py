"""How each seat stands at a Yanık table, and what it has just done."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from msgspec.structs import asdict

from game.core.cards import Cards
from game.core.text import cached_in_each_language, tr
from game.present.shapes import Phrase, Plate, Tone
from game.yanik.rules.checks import hand_value, needs_two_melds
from game.yanik.rules.melds import SMALLEST_MELD, arrangements
from game.yanik.rules.memory import Log
from game.yanik.rules.state import BURN, FINE, Rules
from game.yanik.rules.view import View

_FEW_CARDS = 3
_WITHIN_A_TURN_OF_OUT = 4  # cards: with the draw, a meld, a lay-off and a discard
_TONES: dict[str, Tone] = {
    "drew": "faint",
    "took": "known",
    "swapped": "gain",
    **dict.fromkeys(("taken_back", "fined", "timed_out"), "alarm"),
}


def title(view: View) -> str:
    return _title(view.hand_number)


@cached_in_each_language
def _title(number: int) -> str:
    return tr("table.heading", game=tr("game.yanik"), number=number)


def house_rules(view: View, unsaid: str = "") -> str:
    """The rules that are not the usual ones, but for `unsaid`, and how to open an empty table."""
    chosen, usual = asdict(view.rules), asdict(Rules())
    reminders = ("opening",) if view.rules.opening == "first" and needs_two_melds(view) else ()
    named = [name for name in chosen if name in reminders or chosen[name] != usual[name]]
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
        return "" if seat == view.seat else "few" if aids and count <= _FEW_CARDS else "holds"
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


@cached_in_each_language
def at_a_glance(turn: Log) -> tuple[Phrase, ...]:
    """A phrase for each kind of deed. Melds are only counted, since they glow on the table."""
    found = []
    for kind in dict.fromkeys(deed.kind for deed in turn):
        deeds = tuple(deed for deed in turn if deed.kind == kind)
        (phrase,) = in_phrases(deeds)
        if kind in ("drew", "melded", "taken_back"):
            phrase = Phrase((tr(f"yanik.glance.{kind}", count=len(deeds)),), phrase.tone)
        found.append(phrase)
    return tuple(found)


@lru_cache(maxsize=256)
def is_real_meld(group: Cards) -> bool:
    """Of a group in the hand, in any order. Telling it from a hope is an aid."""
    return len(group) >= SMALLEST_MELD and bool(arrangements(group))


def with_cards(key: str, cards: Sequence[Cards], **details: object) -> tuple[str | Cards, ...]:
    """A text with cards in place of its `{cards}`: Turkish puts them before the verb."""
    before, _, after = tr(key, cards="\n", **details).partition("\n")
    parts: list[str | Cards] = [before.strip(), *cards, after.strip()]
    return tuple(filter(None, parts))


def readout(view: View, hand: Cards, aids: bool) -> tuple[tuple[str, Tone], ...]:
    """What the viewer's `hand` is worth. How near it is to burning is an aid, and is told only
    when it matters: somebody may go out, or the viewer's melds have to stand."""
    matters = bool(view.checkpoints) or _another_may_go_out(view.counts, view.seat)
    return _readout(hand, view.penalties[view.seat or 0], aids and matters)


@lru_cache(maxsize=4096)
def _another_may_go_out(counts: tuple[int | None, ...], viewer: int | None) -> bool:
    others = (count for seat, count in enumerate(counts) if seat != viewer and count)
    return any(count <= _WITHIN_A_TURN_OF_OUT for count in others)


@cached_in_each_language
def _readout(hand: Cards, penalty: int, warns: bool) -> tuple[tuple[str, Tone], ...]:
    value = hand_value(hand, penalty)
    room = BURN - penalty - value
    lines: list[tuple[str, Tone]] = [(tr("yanik.table.value", count=value), "plain")]
    if warns and room <= 0 and penalty < BURN:  # Past that, no shedding helps.
        lines.append((tr("yanik.table.would_burn", over=1 - room), "alarm"))
    elif penalty:
        lines.append(
            (tr("yanik.table.total", total=penalty + value), "plain" if warns else "faint")
        )
    return tuple(lines)
