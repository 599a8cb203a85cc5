"""How often a computer player sees dawn, over whole nights. docs/balance.md has the aims.

    python -m tests.bench.night_balance GAME --player careless|skilled --runs N --seed N --json

With --force, the player is sold that keepsake at the first counter and keeps it. With --force all,
each keepsake in turn is forced on the same nights, and compared with none. With --aims, every aim
is measured and judged, which takes --runs nights for each player and each keepsake.
"""

import argparse
import json
import math
import os
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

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
from game.night.things import SLOTS
from tests.bench import night_replay

PLAYERS = {"careless": Careless, "skilled": Skilled}


def force(player, name):
    """At its own price, or for all that the player has."""
    night = player.night
    state = night.state
    good = Good("keepsake", name, min(state.marka, night.content.keepsakes[name].price))
    night.state = replace(state, goods=(good, *(it for it in state.goods if it.id != name)))
    night.choose("buy", 0)
    player.keeps = name


def play(given, kind, level, forced, number):
    started = time.process_time()
    seed, kit = derive(given.seed, "balance", number), next(iter(content_of(given.game).kits))
    night = Night(road.begin(Terms(given.game, level, seed, kit, given.stars)))
    replays = given.replay and (kind, level) == ("skilled", given.level)
    player = night_replay.Replaying(night, given.replay) if replays else PLAYERS[kind](night)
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
    return seen | {"end": night.state, "seconds": time.process_time() - started}


def share(outcomes):
    """With the half-width of its 95% Wilson interval."""
    outcomes, z = list(outcomes), 1.96
    count, mean = len(outcomes), statistics.fmean(outcomes)
    return mean, z * math.sqrt(count * mean * (1 - mean) + z * z / 4) / (count + z * z)


def apart(builds, wanted=5):
    """As many of the builds as have no keepsake in common, up to the number wanted."""
    best = []
    for at, first in enumerate(builds):
        if len(best) == wanted or len(best) >= len(builds) - at:
            break
        others = list(filter(set(first).isdisjoint, builds[at + 1 :]))
        best = max(best, [first, *apart(others, wanted - 1)], key=len)
    return best


def difference(nights, others):
    """In dawns over the same seeds, with the half-width of its 95% interval."""
    gains = [it["end"].dawn - other["end"].dawn for it, other in zip(nights, others, strict=True)]
    margin = 1.96 * statistics.pstdev(gains) / math.sqrt(len(gains))
    return {"forced": round(statistics.fmean(gains), 3), "forced_margin": round(margin, 3)}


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
        "builds": apart([end.summary().keepsakes for end in won if len(end.keepsakes) == SLOTS]),
        "cpu_seconds_a_night": round(statistics.fmean(night["seconds"] for night in nights), 3),
        "keepsakes": keepsakes,
    }


def measure(given, pool, kind, level, forced):
    def nights(forced):
        playing = partial(play, given, kind, level, forced)
        return list(pool.map(playing, range(given.runs), chunksize=10))

    usual = nights(None if forced == "all" else forced)
    found = report(given.game, usual)
    for name in found["keepsakes"] if forced == "all" else ():
        found["keepsakes"][name] |= difference(nights(name), usual)
    return found


def aims(given, pool):
    """Each with what was measured, and whether it holds."""
    careless = measure(given, pool, "careless", "normal", None)
    skilled = measure(given, pool, "skilled", "normal", "all")
    master = measure(given, pool, "skilled", "master", None)
    keepsakes, builds, growth = skilled["keepsakes"], skilled["builds"], skilled["growth"]
    moved = max(keepsakes, key=lambda name: abs(keepsakes[name]["forced"]))
    never_best = [name for name, it in keepsakes.items() if not it["best_buy"]]
    past = careless["past_first_house"]

    def dawn(found, least, most):
        return f"{found['dawn']:.1%} ± {found['margin']:.1%}", least <= found["dawn"] < most

    return {
        "Careless sees dawn under 5%": dawn(careless, 0, 0.05),
        "Skilled sees dawn 45 to 65%": dawn(skilled, 0.45, 0.65),
        "Careless passes the first house over 80%": (
            f"{past:.1%}, and pays its bill {careless['first_bill_paid']:.1%}",
            past > 0.8,
        ),
        "Skilled sees dawn at Usta 10 to 25%": dawn(master, 0.1, 0.25),
        "Five winning builds apart": (builds, len(builds) >= 5),
        "Forcing a keepsake moves dawns under 20 points": (
            "{} {forced:+.1%} ± {forced_margin:.1%}".format(moved, **keepsakes[moved]),
            abs(keepsakes[moved]["forced"]) < 0.2,
        ),
        "Each keepsake is the best buy somewhere": (f"never: {never_best}", not never_best),
        "The best turn is 100 times an ordinary first one": (growth, growth >= 100),
    }


def parse():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=registry.names())
    parser.add_argument("--player", choices=PLAYERS, default="skilled")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--stars", type=int, default=road.ALL_STARS, help="of the tour")
    parser.add_argument("--force", metavar="KEEPSAKE|all")
    parser.add_argument("--aims", action="store_true")
    parser.add_argument("--replay", metavar="FILE", help="from tests.bench.night_replay")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    if min(given.runs, given.jobs) < 1:
        parser.error("--runs and --jobs must be at least 1")
    if given.force not in (None, "all", *content_of(given.game).keepsakes):
        parser.error("--force takes a keepsake of the game, or all")
    if given.replay and (given.game, given.player) != (night_replay.GAME, "skilled"):
        parser.error(f"--replay is for the skilled player of {night_replay.GAME}")
    return given


def main():
    given = parse()
    with ProcessPoolExecutor(given.jobs) as pool:
        if given.aims:
            found = aims(given, pool)
        else:
            found = measure(given, pool, given.player, given.level, given.force)
    if given.json:
        print(json.dumps(found))
    elif given.aims:
        for aim, (figure, holds) in found.items():
            print(f"{'holds' if holds else 'FAILS'}  {aim}: {figure}")
    else:
        for key, value in (*found.pop("keepsakes").items(), *found.items()):
            print(f"{key:22}{value}")
    sys.exit(given.aims and not all(holds for _, holds in found.values()))


if __name__ == "__main__":
    main()
