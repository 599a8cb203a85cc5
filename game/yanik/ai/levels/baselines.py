"""Fixed, simple players to measure the levels against."""

from random import Random

from game.core.cards import JOKER, Card
from game.yanik.ai.lean.features import RELATED
from game.yanik.ai.solver import Play, best_play, loose_for
from game.yanik.ai.turn import advance, may_take, undoing
from game.yanik.rules.actions import Action, Discard, Draw, Quit, Take
from game.yanik.rules.checks import legal_actions, outcome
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


def _can_use(view: View, card: Card) -> bool:
    """Whether the card adds to the value that the hand can meld or lay off."""
    loose = value_of(loose_for(view, (*view.hand, card)))
    return loose < value_of(loose_for(view, view.hand)) + VALUES[card]


def _throw(view: View) -> Card:
    loose = loose_for(view, view.hand)

    def keenness(card: Card) -> tuple[bool, ...]:
        spare = card in loose and card != JOKER
        alone = spare and not any(RELATED[card] >> other & 1 for other in loose)
        return spare, alone

    fined = []
    for card in sorted(view.hand, key=lambda card: (keenness(card), VALUES[card]), reverse=True):
        result = outcome(view, card)
        if not result.take_back:
            if not result.fined:
                return card
            fined.append(card)
    return fined[0]
