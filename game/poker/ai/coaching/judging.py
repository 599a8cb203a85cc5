"""Which move the coach advises, and what any other loses against it.

The lookahead is rough, and training saw more. So a move is given the benefit of the doubt by how
often Usta makes it, and beyond that is judged by its worth alone.
"""

from game.poker.ai import model as m
from game.poker.ai.bridge import draw_for, move_of, without_blunder
from game.poker.ai.choices import nearest_raises
from game.poker.ai.coaching.lookahead import Outlook, percent
from game.poker.ai.drawing import draw_size
from game.poker.ai.levels.lead import (
    better_for_the_lead,
    clear_gain,
    lead_matters,
    suits_the_standings,
)
from game.poker.ai.levels.master import as_action
from game.poker.rules import actions as act
from game.poker.rules.ranking import category
from game.poker.rules.view import View

SMALLEST_LOSS = 0.05  # in antes
STRONG, WEAK = 0.75, 0.3  # chances of showing the best hand
# Shares of the pot: the lookahead's error in a bet, and where only the cards decide; the benefit of
# the doubt for a move that Usta makes at least `_HABIT` of the time; and a plain move's bonus.
_BET_ERROR, _CARDS_ERROR, _DOUBT, _PLAINNESS = 0.04, 0.015, 0.16, 0.06
_HABIT = 0.3
_RARE = 0.1  # a raise or a draw that Usta makes less often is never advised
_USUAL_BLUFF = 0.6  # nor is a bluff that it makes less often than this
_MODEST = ("high_card", "pair", "two_pairs")


class Verdicts:
    def __init__(self, view: View) -> None:
        self.outlook, self._ante = Outlook(view), view.ante
        candidates = sorted(self._candidates(), key=self._merit, reverse=True)
        self.usual = candidates[0]
        # Nobody is told off for not bluffing: that pays only if the others fold as Usta does.
        self._plain = next((one for one in candidates if not self.is_bluff(one)), self.usual)
        self.match = Outlook(view, for_the_match=True) if lead_matters(view) else None
        self.advice = better_for_the_lead(self.match, self.usual) if self.match else self.usual

    def loss(self, action: act.Action) -> tuple[float, bool]:
        """In antes, and whether it is the lead that makes the action a mistake."""
        if action == self.advice:
            return 0.0, False
        outlook, match = self.outlook, self.match
        best = outlook.worth(self.advice)
        if self.advice == self.usual:
            best = min(best, outlook.worth(self._plain))
        lost = best - outlook.worth(action)
        cards_decide = isinstance(action, act.Draw) or outlook.is_call_for_all
        error = _CARDS_ERROR if cards_decide else _BET_ERROR
        clear = lost > max(SMALLEST_LOSS * self._ante, error * outlook.stake + self._doubt(action))
        if match is None:
            return (lost / self._ante if clear else 0.0), False
        missed = match.worth(self.advice) - match.worth(action)
        if clear and missed > 0:
            return lost / self._ante, False
        suits = suits_the_standings(match, self.advice, action)
        if suits and missed > clear_gain(match, self.advice, action):
            # The share of the pot that the missed chance comes to, up to three pots, and no more
            # than the points that would buy that chance in a match without a last deal.
            points = min(missed, outlook.stake * missed / max(match.stake, missed / 3))
            return points / self._ante, True
        return 0.0, False

    def frequency(self, action: act.Action) -> float:
        """How often Usta makes this move here. A raise counts with the sizes around it."""
        moves, table = self.outlook.moves, self.outlook.table
        if isinstance(action, act.Draw):
            size = draw_size(len(action.thrown))
            best = self.outlook.worth(draw_for(self.outlook.view, size))
            alike = self.outlook.worth(action) >= best - _CARDS_ERROR * self.outlook.stake
            return moves.get(size, 0.0) * alike
        move = move_of(table, action)
        near = nearest_raises(table, moves, move) if move > 0 else {move: 1.0}
        return sum(part * moves.get(known, 0.0) for known, part in near.items())

    def is_bluff(self, action: act.Action) -> bool:
        outlook = self.outlook
        raised = isinstance(action, act.Raise | act.Rest) and outlook.view.phase != "open"
        modest = category(outlook.view.hand, outlook.view.ranking) in _MODEST
        return raised and modest and outlook.chance < WEAK and outlook.answers(action)[0] > 0

    def _candidates(self) -> list[act.Action]:
        outlook = self.outlook
        view, table, moves = outlook.view, outlook.table, outlook.moves
        if view.phase == "draw":
            tried = [outlook.plain_size]
            tried += [size for size, made in moves.items() if made >= _RARE]
        else:
            tried = self._without_raising()
            raises = sorted((move for move in moves if move > 0), key=moves.__getitem__)[-2:]
            if self._raising() >= _RARE:
                tried += [move for move in raises if move == raises[-1] or moves[move] >= _RARE]
        actions = (without_blunder(view, table, as_action(view, table, move)) for move in tried)
        bluffs = self._raising() >= _USUAL_BLUFF
        return [one for one in dict.fromkeys(actions) if bluffs or not self.is_bluff(one)]

    def _without_raising(self) -> list[int]:
        outlook = self.outlook
        if not m.owed(outlook.table):
            return [m.STAY]
        if outlook.more_to_come:
            return [m.FOLD, m.STAY]
        # The last word is a sum that the player can do, so Usta's habits do not come into it.
        pays = outlook.worth(act.CALL) >= outlook.worth(act.PASS)
        return [m.STAY if pays or percent(outlook.chance) >= outlook.needed else m.FOLD]

    def _merit(self, action: act.Action) -> float:
        outlook = self.outlook
        if isinstance(action, act.Draw):
            sly = draw_size(len(action.thrown)) != outlook.plain_size
        elif move_of(outlook.table, action) == m.STAY:
            sly = outlook.chance > STRONG or outlook.view.phase == "open"
        else:
            sly = self.is_bluff(action)
        return outlook.worth(action) + self._doubt(action) - sly * _PLAINNESS * outlook.stake

    def _raising(self) -> float:
        return sum(made for move, made in self.outlook.moves.items() if move > 0)

    def _doubt(self, action: act.Action) -> float:
        made = self.frequency(action)
        if isinstance(action, act.Raise | act.Rest):
            made = max(made, self._raising() * _HABIT / 2)
        return _DOUBT * min(1.0, made / _HABIT) * self.outlook.stake
