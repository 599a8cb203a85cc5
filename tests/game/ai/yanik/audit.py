"""Plays matches and finds what the coach and the levels do wrong, for tests and benchmarks."""

from itertools import count
from random import Random

from game.core.cards import JOKER, without
from game.yanik.ai.coaching import coach
from game.yanik.ai.solver import best_play, loose_cards
from game.yanik.ai.turn import advance, may_take
from game.yanik.entry import RULES
from game.yanik.rules.actions import Deal, Discard, Draw, Take
from game.yanik.rules.checks import may_lay_off, outcome

HOUSES = ({}, {"start": 50, "finish": "double"}, {"opening": "each", "start": 50}, {"start": 50})


def decisions(players, seed):
    """Endless (view, player's name, its actions), at tables of every size and house rule."""
    rng = Random(seed)
    for number in count():
        seats = rng.choice((2, 3, 4, 4))
        names = rng.sample(list(players) * seats, seats)
        state, _ = RULES.start(HOUSES[number % len(HOUSES)], rng.getrandbits(60), seats, None)
        while state.winner is None:
            actions = [Deal()]
            if state.turn is not None:
                view, name = RULES.view(state, state.turn), names[state.turn]
                actions = players[name](view, rng)
                yield view, name, actions
            for action in actions:
                state, _ = RULES.apply(state, action)


class Hinted(tuple):
    """Actions that came from a hint."""


def follower(view, rng):
    """Follows a hint to its end or for one step, and now and then lays something of its own."""
    own = [action for action in RULES.legal_actions(view) if str(action)[0] in "mls"]
    if own and rng.random() < 0.1:
        return (rng.choice(own),)
    return Hinted(coach.hint(view).actions[: rng.choice((1, None, None))])


def costs(view, actions):
    """What the review charges for each of these actions that it judges."""
    losses = []
    for action in actions:
        if verdict := coach.assess(view, action):
            losses.append(verdict.loss)
        if view.phase == "reentry" or isinstance(action, Draw | Discard):
            break
        view = advance(view, [action])
    return losses


def absurdity(view, actions, may_overlook=False):
    """The name of the absurd move that these actions make, if any."""
    if view.phase == "draw" and may_take(view) and actions == [Draw()]:
        if view.discards[0] == JOKER:
            return "leaves a joker on the pile"
        if len(best_play(advance(view, [Take()])).rest) == 1:
            return "leaves the card that goes out"
    if view.phase != "play":
        return None
    last, card = advance(view, actions[:-1]), actions[-1].card
    result, kept = outcome(last, card), without(last.hand, (card,))
    if result.goes_out:
        return None
    if (play := best_play(view)) and len(play.rest) == 1:
        return "does not go out"
    if result.take_back:
        return "has its melds taken back"
    free = [other for other in kept if other != JOKER and not _costs(last, other)]
    if card == JOKER and free:
        return "throws a joker"
    if result.fined and free and not may_overlook:
        return "is fined needlessly"
    taken = view.trail[-1][1] if view.trail and view.trail[-1][2] else None
    if card == taken and free and not may_overlook:
        return "throws back the card that it took"
    table = last.melds if may_lay_off(last) else ()
    loose = loose_cards(last.hand, table)
    spare = [other for other in loose if other in free and other != taken]
    if (
        spare
        and not may_overlook
        and len(loose_cards(kept, table)) > len(loose) + 1
        and card not in loose
        and JOKER not in last.hand
    ):
        return "breaks a meld while it holds a loose card"
    return None


def _costs(view, card):
    result = outcome(view, card)
    return result.fined or result.take_back
