"""What a build is worth to a computer player, estimated on a sample of hands that were played."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.night.content import content_of, own_folder
from game.night.counting import LUCKY_ONE_IN, facts_of, muted
from game.night.plays import PLAY, Moment, Part
from game.night.state import Held, State, TableOffer
from game.night.things import GROWN, SCORING, SLOTS, Thing

Vector = NDArray[np.float64]
# The sample holds the same deals played in two ways: for these multiples of the first bill.
SAMPLED_BILLS = (0.5, 10)
# Worth is the logarithm of a table's score. These are what other things are taken to be worth.
MARKA = 0.03
_FULL_HEALTH = 1.4  # won back at every table
_FULL_HEALTH_RISKED = 2.2  # more, as it is lost all at once
_UNSCORED = {"peek": 0.2, "gift": 0.8, "spare": 0.15}
_DRINKS_A_TABLE = 1
_USUAL_MARKA = 8
_USUAL_HURTS = (0, 0.1, 0.1, 0.25, 0.4)  # of the full health


@cache
def _sample(game: str) -> list[list[Moment]]:
    data = (own_folder(game) / "sample_deals.json").read_bytes()
    return msgspec.json.decode(data, type=list[list[Moment]])


class _Hands:
    """The sample's plays under a twist, with the points and multiplier of each."""

    def __init__(self, game: str, twist: Thing | None) -> None:
        content, rows = content_of(game), []
        deals = content.plan.deals
        self.facts: list[dict[str, int]] = []
        for number, moments in enumerate(_sample(game)):
            for moment in (it for it in moments if it.kind == PLAY):
                parts: Sequence[Part] = moment.parts
                for rule in twist.doing("mute") if twist else ():
                    parts = (
                        muted(parts, rule.what) if rule.repeats(facts_of(moment, parts)) else parts
                    )
                cards = (card for part in parts for card in part.cards)
                points = sum(it.points for it in parts) + sum(map(content.rules.card_value, cards))
                mult = (1 + sum(it.mult for it in parts)) * math.prod(it.times for it in parts)
                if points:
                    rows.append((number // deals, points, mult))
                    hurt = _USUAL_HURTS[number // deals % len(_USUAL_HURTS)]
                    place = {
                        "first_deal": number % deals == 0,
                        "last_deal": number % deals == deals - 1,
                        "lucky": len(rows) % LUCKY_ONE_IN == 0,
                        "hurt": round(hurt * content.plan.full_health),
                    }
                    self.facts.append(facts_of(moment, parts) | place)
        self.table, self.points, self.mult = np.array(rows).T


@cache
def _hands(game: str, twist: str | None) -> _Hands:
    return _Hands(game, content_of(game).twists[twist] if twist else None)


@lru_cache(maxsize=4096)
def _effects(
    game: str, twist: str | None, name: str | None, general: tuple[tuple[str, int], ...]
) -> tuple[Vector, Vector, Vector]:
    """What a keepsake, or with no name the twist, adds to each play and multiplies it by."""
    content, plays = content_of(game), _hands(game, twist).facts
    thing = content.keepsakes[name] if name else content.twists[twist or ""]
    found = {"points": np.zeros(len(plays)), "mult": np.zeros(len(plays))}
    found["times"] = np.ones(len(plays))
    for rule in (it for it in thing.rules if it.do in SCORING):
        repeats = [rule.repeats(facts | dict(general) if general else facts) for facts in plays]
        amounts = {count: rule.outcome(count)[1] for count in set(repeats) if count}
        if (effect := rule.outcome(1)[0]) == "times":
            found[effect] *= [amounts.get(count, 1) for count in repeats]
        else:
            found[effect] += [amounts.get(count, 0) for count in repeats]
    return found["points"], found["mult"], found["times"]


@cache
def _yield(game: str, name: str, effect: str) -> float:
    """How much of an effect a keepsake gives at one table."""
    content, sample = content_of(game), _sample(game)
    deals, total = content.plan.deals, 0.0
    for rule in (it for it in content.keepsakes[name].rules if it.do == effect):
        met = (it for moments in sample for it in moments if it.kind == rule.on)
        repeats = sum(rule.repeats(facts_of(it, it.parts)) for it in met) * deals / len(sample)
        usual = {"deal": deals, "table": 1, "bill": 1, "drink": _DRINKS_A_TABLE}
        total += rule.by * usual.get(rule.on, repeats)
    return total


@lru_cache(maxsize=4096)
def _grown(game: str, held: Held, tables: float) -> int:
    return max(0, round(held.grown + _yield(game, held.id, "grow") * tables))


def table_worth(state: State, tables_on: float = 0.3, twist: str | None = None) -> float:
    """The logarithm of a table's score, played in the way that suits the build, once the keepsakes
    have grown for so many tables. The mean is harmonic, since it is the poor tables that burn."""
    game = state.terms.game
    grown = tuple((held.id, _grown(game, held, tables_on)) for held in state.keepsakes)
    return _table_worth(game, twist, grown)


@lru_cache(maxsize=4096)
def _table_worth(game: str, twist: str | None, build: tuple[tuple[str, int], ...]) -> float:
    content, hands = content_of(game), _hands(game, twist)
    facts = {"marka": _USUAL_MARKA, "keepsakes": len(build), "empty_slots": SLOTS - len(build)}
    points, mult, last = hands.points, hands.mult, None
    for name, grown in build:
        rules, facts[GROWN] = content.keepsakes[name].rules, grown
        general = tuple((it.per, facts[it.per]) for it in rules if it.per in facts)
        own = _effects(game, twist, name, general)
        last = (last or own) if _does(game, name, "copy") else own
        points, mult = points + last[0], (mult + last[1]) * last[2]
    if twist:
        last = _effects(game, twist, None, ())
        points, mult = points + last[0], (mult + last[1]) * last[2]
    tables = np.bincount(hands.table, points * mult, len(_sample(game)) // content.plan.deals)
    median = np.sort(tables)[len(tables) // 2]  # of which a little is added, so that none is 0
    tables = (tables + 1 + median / 30).reshape(len(SAMPLED_BILLS), -1)
    ways = -np.log((1 / tables).sum(1) / len(tables[0]))
    return float((ways - _risks(game)).max())


@cache
def _risks(game: str) -> Vector:
    """The worth of the health that each way of playing loses beyond the safer."""
    plan = content_of(game).plan
    won = np.array([moments[-1].facts["won"] for moments in _sample(game)], np.float64)
    means: Vector = won.reshape(len(SAMPLED_BILLS), -1).mean(1) * plan.deals
    return (float(means.max()) - means) / plan.full_health * _FULL_HEALTH_RISKED


@cache
def _does(game: str, name: str, *effects: str) -> bool:
    return any(rule.do in effects for rule in content_of(game).keepsakes[name].rules)


def arranged(state: State) -> State:
    """Those that add, then those that multiply, and a mirror wherever it does most."""
    game = state.terms.game
    mirrors = [held for held in state.keepsakes if _does(game, held.id, "copy")]
    others = (held for held in state.keepsakes if held not in mirrors)
    order = tuple(sorted(others, key=lambda held: _does(game, held.id, "times", "boost")))
    places = range(len(order) + 1 if mirrors else 1)
    ways = [replace(state, keepsakes=(*order[:at], *mirrors, *order[at:])) for at in places]
    return max(ways, key=table_worth) if mirrors else ways[0]


def build_worth(state: State) -> float:
    """For the next table and, as it will have grown, for the last."""
    game, state = state.terms.game, arranged(state)
    later = max(0, state.houses - 1 - state.house)
    worth = 0.4 * table_worth(state) + 0.6 * table_worth(state, 0.3 + 1.2 * later)
    return worth + sum(_side_worth(game, held.id, later) for held in state.keepsakes)


@cache
def _side_worth(game: str, name: str, later: int) -> float:
    """Of all that a keepsake does besides scoring, with so many tables after the next."""
    content = content_of(game)
    worth = _yield(game, name, "marka") * later * MARKA
    worth += _yield(game, name, "health") / content.plan.full_health * _FULL_HEALTH
    return worth + sum(_UNSCORED.get(rule.do, 0) for rule in content.keepsakes[name].rules)


def offer_worth(state: State, table: TableOffer) -> float:
    """How far the score should pass the bill, up to a safe margin, and what the table gives."""
    content = content_of(state.terms.game)
    twist, deals = content.twists[table.twist or ""], content.plan.deals
    if twist.doing("sleep") and state.keepsakes:
        dearest = max(state.keepsakes, key=lambda held: content.keepsakes[held.id].price)
        state = replace(state, keepsakes=tuple(it for it in state.keepsakes if it != dearest))
    margin = table_worth(state, twist=twist.id) + math.log((1 + twist.deals / deals) / table.bill)
    marka = sum(rule.by for rule in twist.doing("marka"))
    marka += {"marka": table.reward.amount, "keepsake": 3, "drink": 1}.get(table.reward.kind, 0)
    if table.reward.kind == "health":
        marka += 8 * (1 - state.health / content.plan.full_health)
    return min(margin, 1 + margin / 4) + marka * MARKA * (state.house < state.houses - 1)
