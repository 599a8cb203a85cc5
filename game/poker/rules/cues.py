"""What is worth a remark or a star in poker, as an onlooker sees it."""

from collections.abc import Iterator, Sequence

from game.core.entry import Cue
from game.poker.rules import events as ev
from game.poker.rules.ranking import ORDER, Category, can_open, category
from game.poker.rules.view import View

_BIG_POT = 25  # antes
_BIG_HANDS: tuple[Category, ...] = ("full_house", "quads", "straight_flush", "royal_flush")


def is_tight(view: View) -> bool:
    """Somebody is all in, the pot is big, or this is the last deal."""
    at_stake = any(view.all_in) or view.pot >= _BIG_POT * view.ante or view.deals_left == 1
    return view.turn is not None and at_stake


def cues(view: View, events: Sequence[ev.Event]) -> Iterator[Cue]:
    said = [deed for deed in view.history if isinstance(deed, ev.Spoke)]
    if pots := [event for event in events if isinstance(event, ev.Paid)]:
        shown = [event for event in events if isinstance(event, ev.Showed)]
        yield from _ending(view, said, pots, shown)
    for event in events:
        match event:
            case ev.Spoke(seat, "raise" | "rest" as word, phase):
                own = [it.word for it in said if (it.seat, it.phase) == (seat, phase)]
                passed = any((it.seat, it.word) == (seat, "pass") for it in said)
                if own[:-1] == ["bob"] or (phase == "bet" and passed and len(own) == 1):
                    yield Cue(seat, "check_raise")
                if word == "rest":
                    yield Cue(seat, "rest")
            case ev.Out(seat):
                yield Cue(seat, "out")
            case ev.Won(seat):
                yield Cue(seat, "won")


def _ending(
    view: View, said: list[ev.Spoke], pots: list[ev.Paid], shown: list[ev.Showed]
) -> Iterator[Cue]:
    winners = {seat for pot in pots if len(pot.contenders) > 1 or not shown for seat in pot.winners}
    bettors = [it.seat for it in said if it.phase == "final" and it.word in ev.BETS]
    bluffed = False
    for hand in shown:
        kind, won = category(hand.cards, hand.judged_by), hand.seat in winners
        yield Cue(hand.seat, "showdown_won" if won else "showdown_lost")
        if won and ORDER[hand.ranking].index(kind) >= ORDER[hand.ranking].index("straight"):
            yield Cue(hand.seat, "made_hand")
        if kind in _BIG_HANDS:
            yield Cue(hand.seat, "big_hand" if won else "bad_beat")
        if not won and bettors[-1:] == [hand.seat] and not can_open(hand.cards, hand.judged_by):
            bluffed = True
            yield Cue(hand.seat, "bluff")
    for seat in sorted(winners):
        taken = sum(pot.shares[pot.winners.index(seat)] for pot in pots if seat in pot.winners)
        ways = {
            "pot": True,
            "unseen_pot": not shown,
            "big_pot": taken >= _BIG_POT * view.ante,
            "opener_won": seat == view.opener,
            "rest_won": any(it.seat == seat and it.all_in for it in said),
            "caught_bluff": bluffed,
        }
        yield from (Cue(seat, way) for way, holds in ways.items() if holds)
