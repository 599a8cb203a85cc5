"""How often a computer player sees dawn, over whole nights. docs/night.md has the aims.

    python -m tests.bench.night_balance GAME --player careless|skilled --runs N --seed N --json

With --force, the player is sold that keepsake at the first counter and keeps it. With --force all,
each keepsake in turn is forced on the same nights, and compared with none.
"""

import argparse
import json
import math
import os
import statistics
import time
from collections import Counter

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from msgspec.structs import replace

from game import registry
from game.core.engine import LEVELS
from game.core.shuffle import derive
from game.night import road
from game.night.content import content_of
from game.night.night import Night
from game.night.players import Careless, Skilled
from game.night.state import Good, Terms

PLAYERS = {"careless": Careless, "skilled": Skilled}


def force(player, name):
    """At its own price, or for all that the player has."""
    night = player.night
    state = night.state
    good = Good("keepsake", name, min(state.marka, night.content.keepsakes[name].price))
    night.state = replace(state, goods=(good, *(it for it in state.goods if it.id != name)))
    night.choose("buy", 0)
    player.keeps = name


def play(player, forced=None):
    night = player.night
    seen = {"offered": set(), "bought": set(), "best_buy": set(), "first": [], "paid_first": False}

    def watch(step, state, is_checkpoint):
        before = night.state
        if step.startswith("buy"):
            good = before.goods[int(step.split()[1])]
            if good.kind == "keepsake" and good.price and not any(it.sold for it in before.goods):
                seen["best_buy"].add(good.id)
        if is_checkpoint:
            seen["offered"].update(good.id for good in state.goods if good.kind == "keepsake")
            seen["bought"].update(held.id for held in state.keepsakes)
        if state.visits == 1 and state.table_score > before.table_score:
            seen["first"].append(state.table_score - before.table_score)
        if state.visits == 1 and state.receipt:
            seen["paid_first"] = state.receipt.paid

    night.save = watch
    while night.state.phase != "over":
        if forced and night.state.phase == "counter":
            force(player, forced)
            forced = None
        player.step()
    return seen | {"end": night.state}


def share(outcomes):
    """With the half-width of its 95% Wilson interval."""
    outcomes, z = list(outcomes), 1.96
    count, mean = len(outcomes), statistics.fmean(outcomes)
    return mean, z * math.sqrt(count * mean * (1 - mean) + z * z / 4) / (count + z * z)


def apart(builds):
    """As many builds with no keepsake in common as a greedy search finds."""
    uses, found = Counter(name for build in builds for name in build), []
    for build in sorted(builds, key=lambda build: (sum(uses[name] for name in build), build)):
        if all(set(build).isdisjoint(other) for other in found):
            found.append(build)
    return found


def report(game, nights):
    ends = [night["end"] for night in nights]
    won = [end for end in ends if end.dawn]
    dawn, margin = share(end.dawn for end in ends)
    ordinary = statistics.median(score for night in nights for score in night["first"])
    best = statistics.median(end.best.score for end in won) if won else 0
    keepsakes = {}
    for name in content_of(game).keepsakes:
        owners = [night["end"].dawn for night in nights if name in night["bought"]]
        keepsakes[name] = {
            "offered": sum(name in night["offered"] for night in nights),
            "bought": len(owners),
            "best_buy": sum(name in night["best_buy"] for night in nights),
            "dawn": round(statistics.fmean(owners), 3) if owners else None,
        }
    return {
        "runs": len(ends),
        "dawn": dawn,
        "margin": round(margin, 3),
        "past_first_house": statistics.fmean(end.house > 0 for end in ends),
        "first_bill_paid": statistics.fmean(night["paid_first"] for night in nights),
        "ended_in_house": dict(sorted(Counter(it.house + 1 for it in ends if not it.dawn).items())),
        "ordinary_first_turn": ordinary,
        "best_turn": best,
        "growth": round(best / ordinary),
        "builds": apart([end.summary().keepsakes for end in won]),
        "keepsakes": keepsakes,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=registry.names())
    parser.add_argument("--player", choices=PLAYERS, default="skilled")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--stars", type=int, default=road.ALL_STARS, help="of the tour")
    parser.add_argument("--force", metavar="KEEPSAKE|all")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    content = content_of(given.game)
    if given.runs < 1 or given.force not in (None, "all", *content.keepsakes):
        parser.error("--runs must be at least 1, and --force a keepsake of the game or all")

    def nights(forced):
        seeds = (derive(given.seed, "balance", number) for number in range(given.runs))
        kit = next(iter(content.kits))
        terms = (Terms(given.game, given.level, seed, kit, given.stars) for seed in seeds)
        return [play(PLAYERS[given.player](Night(road.begin(it))), forced) for it in terms]

    found = report(given.game, nights(None if given.force == "all" else given.force))
    for name in content.keepsakes if given.force == "all" else ():
        forced = statistics.fmean(night["end"].dawn for night in nights(name))
        found["keepsakes"][name]["forced"] = round(forced - found["dawn"], 3)
    found["cpu_seconds"] = round(time.process_time())
    if given.json:
        print(json.dumps(found))
        return
    for key, value in (*found.pop("keepsakes").items(), *found.items()):
        print(f"{key:22}{value}")


if __name__ == "__main__":
    main()
