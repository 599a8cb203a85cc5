from game.ai.advice import ArenaPlan, Assessment, Hint, Opponents
from game.core.engine import LEVELS


def sensible(seen):
    return "swap" if seen.hand[0] < 6 else "keep"


OPPONENTS = Opponents(
    players=dict.fromkeys(LEVELS, lambda seen, chance: [sensible(seen)]),
    hint=lambda seen, levels: Hint((sensible(seen),), "toy.hint", {}),
    assess=lambda seen, action, levels: Assessment(
        (sensible(seen),), float(action != sensible(seen)), "toy.hint", {}, 0.5
    ),
    arena=ArenaPlan(lambda names, seed, rules: ([0.0] * len(names), 0), "matches", 1, 1, True),
)
