"""Play with no look ahead, to hold the puzzles against. It is told the right pick-up."""

from game.core.cards import JOKER
from game.core.match import Match
from game.yanik.rules.actions import LayOff, Meld, Swap
from game.yanik.rules.checks import legal_actions
from game.yanik.rules.melds import value_of

MELDS_FIRST, SWAPS_FIRST = (Meld, Swap, LayOff), (Swap, Meld, LayOff)


def goes_out(puzzle, order=MELDS_FIRST):
    """Of one kind of move it prefers the one with the fewest jokers, then the most cards."""

    def obscurity(action):
        cards = action.cards if isinstance(action, Meld) else (action.card,)
        return cards.count(JOKER), order.index(type(action)), -len(cards), -value_of(cards)

    match, _ = Match.begin(puzzle.record)
    match.submit(match.game.parse_action(puzzle.solution[0]))
    while plays := [it for it in legal_actions(match.view(0)) if isinstance(it, order)]:
        match.submit(min(plays, key=obscurity))
    return len(match.view(0).hand) == 1
