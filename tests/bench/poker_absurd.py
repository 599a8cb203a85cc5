"""The written list of poker moves that nobody would make, told from the cards and the points."""

from game.core.cards import without
from game.poker.rules import actions as act
from game.poker.rules.amounts import call_cost
from game.poker.rules.checks import bar_to_raising
from game.poker.rules.ranking import ORDER, can_open, category


def absurdity(view, action):
    """What is absurd about the action, or None."""
    ranking, seat = view.ranking, view.seat
    kind = category(view.hand, ranking)

    def at_least(least):
        return ORDER[ranking.name].index(kind) >= ORDER[ranking.name].index(least)

    if isinstance(action, act.Draw):
        kept = [card % 13 for card in without(view.hand, action.thrown)]
        if kind in ("trips", "quads"):
            whole = max(map(kept.count, kept)) == (3 if kind == "trips" else 4)
            return None if whole else "breaks three or four of a kind"
        made = kind not in ("high_card", "pair", "two_pairs")
        return "breaks a made hand" if made and action.thrown else None
    if view.phase == "open":
        return None
    cost = min(call_cost(view), max(view.bets) - view.bets[seat])
    pot = sum(min(staked, view.staked[seat] + cost) for staked in view.staked)
    final = view.phase == "final"
    if action == act.PASS:
        found = {
            "folds when staying is free": not cost,
            "folds four of a kind": at_least("quads"),
            "folds more than two pairs for a tenth of the pot": cost <= pot / 10
            and kind not in ("high_card", "pair", "two_pairs"),
            "folds two pairs for a twentieth of the pot": cost <= pot / 20
            and at_least("two_pairs"),
            "folds a pair for a hundredth of the pot": cost <= pot / 100 and at_least("pair"),
            "folds before the draw for a hundredth of the pot": cost <= pot / 100 and not final,
        }
    elif action == act.CALL and view.deals_left is None:
        found = {
            "calls a real bet after the draw with no pair": final
            and cost > pot / 4
            and kind == "high_card",
            "calls a fortune with a hand that cannot open": not final
            and cost > 0.8 * pot
            and not can_open(view.hand, ranking),
        }
    else:
        last = action == act.BOB and len(view.waiting) == 1 and not bar_to_raising(view)
        found = {"checks four of a kind down": last and at_least("quads") and not view.deals_left}
    return next((name for name, happened in found.items() if happened), None)
