"""Fixed, simple players to measure the levels against."""

from random import Random

from game.core.cards import ACE, JOKER, Card, Cards, rank_of, suit_of, without
from game.yanik.ai.solver import Play, best_play, loose_cards
from game.yanik.ai.turn import advance, may_take, undoing
from game.yanik.rules.actions import Action, Discard, Draw, Quit, Take
from game.yanik.rules.checks import legal_actions, may_lay_off, outcome
from game.yanik.rules.melds import VALUES, value_of
from game.yanik.rules.view import View

SAFE_COUNT = 5


def random(view: View, rng: Random) -> list[Action]:
    actions = [rng.choice(legal_actions(view))]
    while view.phase == "play" and not isinstance(actions[-1], Discard):
        view = advance(view, actions[-1:])
        actions.append(rng.choice(legal_actions(view)))
    return actions


def greedy(view: View, rng: Random) -> list[Action]:
    return _turn(view, holding=False)


def holder(view: View, rng: Random) -> list[Action]:
    others = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    return _turn(view, holding=min(others, default=0) >= SAFE_COUNT)


def _turn(view: View, *, holding: bool) -> list[Action]:
    if view.phase == "reentry":
        return [Quit()]
    if view.phase == "draw":
        return [Take() if may_take(view) and _can_use(view, view.discards[0]) else Draw()]
    play = best_play(view)
    if play is None:
        back = undoing(view)
        return back + _turn(advance(view, back), holding=holding)
    if holding and len(play.rest) > 1 and not view.checkpoints:
        play = Play((), view.hand)
    return [*play.actions, Discard(_throw(advance(view, play.actions) if play.actions else view))]


def _loose(view: View, hand: Cards) -> Cards:
    return loose_cards(hand, view.melds if may_lay_off(view) else ())


def _can_use(view: View, card: Card) -> bool:
    """Whether the card adds to the value that the hand can meld or lay off."""
    loose = value_of(_loose(view, (*view.hand, card)))
    return loose < value_of(_loose(view, view.hand)) + VALUES[card]


def _throw(view: View) -> Card:
    loose = _loose(view, view.hand)

    def keenness(card: Card) -> tuple[bool, ...]:
        spare = card in loose and card != JOKER
        alone = spare and not any(_related(card, other) for other in without(loose, (card,)))
        return spare, alone

    fined = []
    for card in sorted(view.hand, key=lambda card: (keenness(card), VALUES[card]), reverse=True):
        result = outcome(view, card)
        if not result.take_back:
            if not result.fined:
                return card
            fined.append(card)
    return fined[0]


def _related(card: Card, other: Card) -> bool:
    """Partners share a rank; neighbours could stand in one run of three."""
    if other in (card, JOKER):
        return False
    if suit_of(card) != suit_of(other):
        return rank_of(card) == rank_of(other)
    low, high = sorted((rank_of(card), rank_of(other)))
    return high - low <= 2 or (high == ACE and low <= 3)
