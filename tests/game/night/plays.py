"""Two plays of each game for the tests of keepsakes, drinks and twists: a great one in a table's
first deal, and a modest one in its last, which just misses most of what the great one meets."""

from msgspec.structs import replace

from game.core.cards import parse_cards as cards
from game.night.content import content_of
from game.night.counting import count, foresee
from game.night.plays import Moment, Part

# 122 points × 7, at a penalty of 25.
_YANIK_GREAT = Moment(
    parts=(
        Part("run", cards("7h 8h 9h Th"), mult=1, facts={"long": 1}),  # 34
        Part("set", cards("Ks Kd *")),  # 40
        Part("lay_off", cards("8c")),
        Part("lay_off", cards("As")),  # 10
        Part("combo", mult=3),
        Part("out", mult=2),
        Part("caught", points=30, facts={"caught_points": 30}),
    ),
    facts={"plays": 4, "took": 1, "held": 2},
)
# 33 points × 2, at a penalty of 9.
_YANIK_MODEST = Moment(
    parts=(Part("set", cards("5s 5c 5h")), Part("set", cards("6s 6c 6h")), Part("combo", mult=1)),
    facts={"plays": 2},
)
# 140 points × 16, with a stack of 235.
_POKER_GREAT = Moment(
    parts=(
        Part("hand", cards("Ah As Ad 8h 8c")),  # 49
        Part("full_house", (), 40, 6, facts={"rank": 5}),
        Part("improved", mult=1),
        Part("pot", points=51, times=2, facts={"pot_points": 51}),
    ),
    facts={"drawn": 1, "bets": 2},
)
# 48 points × 2, with a stack of 271.
_POKER_MODEST = Moment(
    parts=(Part("hand", cards("9c 9s Th Jh Kc")), Part("pair", mult=1, facts={"rank": 1})),
    facts={"drawn": 3},
)
PLAYS = {"yanik": (_YANIK_GREAT, _YANIK_MODEST), "poker": (_POKER_GREAT, _POKER_MODEST)}
_HEALTHS = {"yanik": (76, 92), "poker": (235, 271)}


def scores(state):
    """What the great play and the modest one would score, with three marka in the pocket."""
    game, found = state.terms.game, []
    for play, health, played in zip(PLAYS[game], _HEALTHS[game], (0, state.deals - 1), strict=True):
        then = replace(state, health=health, deals_played=played, marka=3)
        found.append(foresee(content_of(game), then, play).score)
    return tuple(found)


def after(state, *moments):
    """A moment may be given by its kind, and the two plays as "great" and "modest"."""
    game = state.terms.game
    named = dict(zip(("great", "modest"), PLAYS[game], strict=True))
    for moment in moments:
        state = count(content_of(game), state, named.get(moment) or Moment(moment))[0]
    return state
