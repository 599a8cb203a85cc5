"""How a poker table stands: its heading, its pots, and each seat with its last word."""

from collections.abc import Sequence

from game.core.cards import Cards
from game.core.text import tr
from game.poker.presenter.narration import category_name, hand_name, narrate, pot_name, proving
from game.poker.rules import events as ev
from game.poker.rules.house import Rules
from game.poker.rules.pots import Pot, pots
from game.poker.rules.ranking import LOWEST_RANK, category
from game.poker.rules.view import View
from game.present.shapes import Plate

_LONGEST_TAG = 22  # letters that a plate has room for; the showdown names a hand in full


def heading(view: View) -> tuple[str, str]:
    """The hand's number and the ante."""
    number, deals = view.hand_number, view.rules.deals
    key = "poker.table.heading_of" if number <= deals else "table.heading"
    title = tr(key, game=tr("game.poker"), number=number, deals=deals)
    doubles_in, left = view.doubles_in, view.deals_left
    if doubles_in is None or view.phase == "over" or (left is not None and doubles_in >= left):
        key = "ante"
    elif doubles_in == 1 and view.outcome:
        key = "ante_doubles_after_next"
    else:
        key = "ante_doubles" if doubles_in else "ante_doubles_next"
    return title, tr(f"poker.table.{key}", ante=view.ante, count=doubles_in)


def last_hand(view: View) -> str:
    """Empty unless this deal may end a match of so many."""
    if view.deals_left != 1:
        return ""
    if view.paid_deals >= view.rules.deals:
        return tr("poker.house.play_off")
    return tr("poker.house.last") if view.hand_number == view.rules.deals else ""


def _short_pack(view: View) -> str:
    """Empty while the pack is whole."""
    return "" if view.lowest == LOWEST_RANK else tr(f"poker.pack.from.{view.lowest}")


def small_print(view: View, ante: str) -> str:
    return " · ".join(filter(None, (ante, _short_pack(view), last_hand(view))))


def unusual_rules(view: View) -> list[str]:
    """Those that change what a hand or a word is worth."""
    chosen = {name: getattr(view.rules, name) for name in ("rest", "ranking")}
    return [tr(f"poker.house.{n}.{it}") for n, it in chosen.items() if it != getattr(Rules(), n)]


def proof(view: View, seat: int) -> Cards:
    shown = (event for event in view.outcome if isinstance(event, ev.Showed))
    return next((event.proof for event in shown if event.seat == seat), ())


def plate(view: View, seat: int, points: int) -> Plate:
    """`points` are those to show, which in the window may still be counting up."""
    score = tr("poker.table.points", count=points)
    if not view.seated[seat]:
        return Plate(score, tr("poker.tag.out"), alarm=True, gone=True)
    if cards := view.shown[seat]:
        if len(name := hand_name(cards, view.ranking)) > _LONGEST_TAG:
            name = category_name(category(cards, view.ranking))
        return Plate(score, name)
    deed = next((deed for deed in reversed(view.history) if deed.seat == seat), None)
    if not isinstance(deed, ev.Spoke):  # A draw has its badge.
        return Plate(score, tr("poker.tag.all_in") if view.all_in[seat] else "", alarm=True)
    if deed.word == "pass" and view.opener is not None:  # Now it would read as a fold.
        return Plate(score)
    said = "open" if (deed.word, deed.phase) == ("bet", "open") else deed.word
    # A call is named by its cost, as on its button and in the log.
    tag = tr(f"poker.tag.{said}", total=deed.paid if said == "call" else deed.total)
    return Plate(score, tag, alarm=deed.all_in, gone=said == "fold")


def badges(view: View, seat: int) -> dict[str, str]:
    holders = {"dealer": view.dealer, "opener": view.opener}
    found = {kind: tr(f"poker.badge.{kind}") for kind, holder in holders.items() if holder == seat}
    if proof(view, seat):
        found["drew"] = tr("poker.badge.proof")
    elif (count := view.changed[seat]) is not None:
        found["drew"] = tr("poker.badge.changed" if count else "poker.badge.stood", count=count)
    return found


def titled_pots(view: View) -> list[tuple[str, Pot]]:
    """The pots as a table shows them while they grow, with this round's bets counted."""
    layers = pots(view, with_bets=True) if view.pot else []
    if len(layers) == 1 and any(view.bets):
        return [(tr("poker.table.with_bets"), layers[0])]
    apart = []
    if len(layers) > 1 and (unmatched := _unmatched(view, layers[-1])):
        apart, top = [unmatched], layers.pop()
        if matched := top.amount - unmatched[1].amount:
            layers.append(Pot(matched, top.contenders))
    return [(pot_name(index, len(layers)), pot) for index, pot in enumerate(layers)] + apart


def _unmatched(view: View, top: Pot) -> tuple[str, Pot] | None:
    """The part of the last pot that is one seat's alone, unless it is a raise within a side pot."""
    second, most = sorted(view.staked)[-2:]
    owner, excess = view.staked.index(most), most - second
    if not excess or owner not in top.contenders:
        return None
    rivals = (seat for seat in top.contenders if seat != owner)
    if not any(view.staked[seat] + view.points[seat] > second for seat in rivals):
        return tr("poker.table.unmatched"), Pot(excess, (owner,))
    return (tr("poker.table.uncalled"), Pot(excess, (owner,))) if excess == top.amount else None


def verdict(outcome: Sequence[ev.Event], names: Sequence[str]) -> list[str]:
    """How a deal ended: who is paid what, and an opener's proof. That a bet goes back when all
    have folded to it needs no saying."""
    is_shown = any(isinstance(event, ev.Showed) for event in outcome)
    kinds = (ev.Paid, ev.Returned) if is_shown else (ev.NobodyOpened, ev.Paid)
    lines = [narrate(it, names) or "" for kind in kinds for it in outcome if isinstance(it, kind)]
    return lines + [proving(it, names) for it in outcome if isinstance(it, ev.Showed) and it.proof]


def payments(view: View) -> list[ev.Event]:
    """Those of the deal's outcome: the pots in their order, then what goes back."""
    return [it for kind in (ev.Paid, ev.Returned) for it in view.outcome if isinstance(it, kind)]
