"""Poker hands and events in words."""

from collections.abc import Sequence

from game.core.cards import RANKS, SUITS, Card, suit_of
from game.core.text import card_name, rank_name, tr
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules.ranking import Category, Ranking, evaluate
from game.poker.rules.view import View


def category_name(kind: Category) -> str:
    return tr(f"poker.category.{kind}")


def pot_name(index: int, pots: int) -> str:
    """What a pot is called, given how many the deal has."""
    return tr(f"poker.pot.{_pot_kind(index, pots)}", number=index)


def _pot_kind(index: int, pots: int) -> str:
    if index:
        return "side" if pots > 2 else "only_side"
    return "main" if pots > 1 else "only"


def narrate(event: ev.Event, names: Sequence[str]) -> str | None:
    match event:
        case ev.Dealt(deal, dealer, ante, _, carried, counted):
            key = "poker.event.redealt" if carried else "poker.event.dealt"
            line = tr(key, number=counted or deal, name=names[dealer], ante=ante, carried=carried)
            return f"{line} {shortening(event)}" if event.shortened else line
        case ev.Spoke(seat, word, phase, paid, total, all_in):
            said: str = word
            if word == "bet" and phase == "open":
                said = "open"
            elif word == "call" and all_in:
                said = "call_all_in"
            return tr(f"poker.event.{said}", name=names[seat], paid=paid, total=total)
        case ev.Drew(seat, 0):
            return tr("poker.event.stood", name=names[seat])
        case ev.Drew(seat, count, thrown, received):
            if thrown is None or received is None:
                return tr("poker.event.drew_unseen", name=names[seat], count=count)
            out, new = (", ".join(map(card_name, cards)) for cards in (thrown, received))
            return tr("poker.event.drew", name=names[seat], thrown=out, received=new)
        case ev.Reshuffled():
            return tr("poker.event.reshuffled")
        case ev.NobodyOpened(pot):
            return tr("poker.event.nobody_opened", pot=pot)
        case ev.Showed(seat, cards, _, proof):
            shows = tr(
                "poker.event.showed", name=names[seat], hand=hand_name(cards, event.judged_by)
            )
            return f"{shows} {proving(event, names)}" if proof else shows
        case ev.Returned(seat, amount):
            return tr("poker.event.returned", name=names[seat], amount=amount)
        case ev.Paid():
            return _payment(event, names)
        case ev.TimedOut(seat) | ev.Left(seat) | ev.Out(seat) | ev.Won(seat):
            return tr(f"poker.event.{type(event).__name__.lower()}", name=names[seat])


def shortening(dealt: ev.Dealt) -> str:
    return tr(f"poker.pack.shortened.{dealt.lowest}")


def proving(showed: ev.Showed, names: Sequence[str]) -> str:
    cards = ", ".join(map(card_name, showed.proof))
    return tr("poker.event.proved", name=names[showed.seat], cards=cards)


def phrase(action: act.Action, view: View | None = None) -> str:
    """Given the view from before the action, it tells a bet from a raise and a fold from a pass."""
    match action:
        case act.Raise(total):
            word = "bet" if view and not any(view.bets) else "raise"
            return tr(f"poker.phrase.{word}", total=total)
        case act.Draw(thrown) if thrown:
            return tr("poker.phrase.change", cards=", ".join(map(card_name, thrown)))
        case act.Pass() if view and any(view.bets):
            return tr("poker.phrase.fold")
    return tr(f"poker.phrase.{action}")


def _payment(paid: ev.Paid, names: Sequence[str]) -> str:
    source = tr(f"poker.from.{_pot_kind(paid.index, paid.pots)}", number=paid.index)
    details = {"pot": source, "amount": paid.amount}
    name = names[paid.winners[0]]
    if paid.cards is None:
        return tr("poker.event.paid_unseen", name=name, **details)
    hand = hand_name(paid.cards, paid.judged_by)
    if len(paid.winners) == 1:
        return tr("poker.event.paid", name=name, hand=hand, **details)
    parts = zip(paid.winners, paid.shares, strict=True)
    shares = ", ".join(f"{names[seat]} {share}" for seat, share in parts)
    return tr("poker.event.split", shares=shares, hand=hand, **details)


def hand_name(cards: Sequence[Card], ranking: Ranking) -> str:
    kind, (first, second, *_) = evaluate(cards, ranking)
    return tr(
        f"poker.hand.{kind}",
        rank=rank_name(first),
        ranks=tr(f"poker.ranks.{RANKS[first - 2]}"),
        top=tr(f"poker.top.{RANKS[first - 2]}"),
        others=tr(f"poker.ranks.{RANKS[second - 2]}"),
        suit=tr(f"suit.{SUITS[suit_of(cards[0])]}"),
    )
