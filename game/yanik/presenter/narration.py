"""Yanık events in words."""

from collections.abc import Sequence

from game.core.entry import first_word
from game.core.text import card_name, tr
from game.yanik.rules import actions as act
from game.yanik.rules import events as ev
from game.yanik.rules.state import Score
from game.yanik.rules.view import View


def narrate(event: ev.Event, names: Sequence[str]) -> str:
    match event:
        case ev.Dealt(number, starter):
            return tr("yanik.event.dealt", number=number, name=names[starter])
        case ev.Drew(seat, None):
            return tr("yanik.event.drew_unseen", name=names[seat])
        case ev.Drew() | ev.Took() | ev.LaidOff() | ev.Swapped() | ev.Discarded() | ev.Fined():
            return tr(_key(event), name=names[event.seat], card=event.card)
        case ev.Melded(seat, cards):
            return tr(_key(event), name=names[seat], cards=", ".join(map(card_name, cards)))
        case ev.Undid() | ev.TimedOut() | ev.Left():
            return tr(_key(event), name=names[event.seat])
        case ev.TakenBack(seat, reason):
            return tr(f"yanik.event.{reason}", name=names[seat])
        case ev.Refilled():
            return tr(_key(event))
        case ev.Scored(score):
            totals = ", ".join(
                f"{name} {penalty}"
                for name, penalty, value in zip(names, score.penalties, score.values, strict=False)
                if value is not None
            )
            if score.went_out is None:
                return tr("yanik.event.dry", totals=totals)
            key = f"yanik.event.{how_out(score)}{'.doubled' if score.doubled else ''}"
            return tr(key, name=names[score.went_out], totals=totals)
        case ev.Burned(seat, penalty):
            return tr(_key(event), name=names[seat], penalty=penalty)
        case ev.Staked(seat, _, penalty, newcomer):
            key = "yanik.event.joined" if newcomer else "yanik.event.reentered"
            return tr(key, name=names[seat], penalty=penalty)
        case ev.Won(seat):
            return tr(_key(event), name=names[seat])


def how_out(score: Score) -> str:
    """The word that a text's key has for how a hand was won."""
    return "elden" if score.elden else "on_joker" if score.on_joker else "out"


def _key(event: ev.Event) -> str:
    return f"yanik.event.{type(event).__name__.lower()}"


def phrase(action: act.Action, view: View | None = None) -> str:
    """Given the view from before the action, a lay-off or a swap names its meld."""
    key = f"yanik.phrase.{first_word(action)}"
    match action:
        case act.LayOff(card, meld) | act.Swap(card, meld) if view and meld < len(view.melds):
            return tr(f"{key}.where", card=card, cards=", ".join(map(card_name, view.melds[meld])))
        case act.Meld(cards):
            return tr(key, cards=", ".join(map(card_name, cards)))
        case act.LayOff(card) | act.Swap(card) | act.Discard(card):
            return tr(key, card=card)
    return tr(key)
