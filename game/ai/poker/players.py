"""Every poker player by name."""

from collections import Counter
from random import Random

from game.ai.levels import LEVELS, Player
from game.ai.poker.master import master
from game.ai.poker.yardsticks import YARDSTICKS
from game.cards import rank_of
from game.poker import actions as act
from game.poker.amounts import call_cost, presets
from game.poker.checks import check
from game.poker.ranking import ORDER, category
from game.poker.view import View


def _sensible(view: View, rng: Random) -> list[act.Action]:
    level = ORDER["standard"].index(category(view.hand, view.rules.ranking))
    if view.phase == "draw":
        counts = Counter(map(rank_of, view.hand))
        loose = sorted((card for card in view.hand if counts[rank_of(card)] == 1), key=rank_of)
        return [act.Draw(() if level > 3 else tuple(loose[:4]))]
    wishes: list[act.Action] = []
    if view.phase == "open" or level > 2 + any(view.bets) or rng.random() < 0.05:
        wishes.append(act.Raise(presets(view)["half_pot"]))
    if call_cost(view) <= view.pot * level * level / 4:
        wishes.append(act.CALL)
    return [next(wish for wish in (*wishes, act.BOB, act.PASS) if not check(view, wish))]


PLAYERS: dict[str, Player] = dict.fromkeys(LEVELS, _sensible) | {"master": master} | YARDSTICKS
