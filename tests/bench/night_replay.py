"""Yanık nights over hands that were played beforehand, which is some thirty times quicker.

    python -m tests.bench.night_replay FILE --hands N --level LEVEL

writes the hands, and `night_balance yanik --replay FILE` plays nights over them. The counter, the
scores, the bills and burning are the real ones. Each hand is kept as played with each patience, and
with a dealt joker or a peek. It is not fitted to the build in any other way, nor to a house rule.
"""

import argparse
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import msgspec
from msgspec.structs import replace

from build.training.night import first_deal
from game.core.engine import LEVELS
from game.core.errors import Refusal
from game.core.shuffle import derive
from game.night import counter, road
from game.night.counting import count, foresee
from game.night.night import Night
from game.night.players import Skilled
from game.night.plays import Moment
from game.night.state import Held, Terms
from game.yanik.ai.levels import scorer

_ROOM_TO_HOLD = 50  # of health
GAME = "yanik"
HELPS = ("shadow_puppet", "spectacles")  # the keepsakes that change how a hand goes
PATIENCES = (scorer.HASTY, scorer.CAUTIOUS, scorer.BOLD)
Hands = dict[str, list[tuple[list[Moment], int]]]  # with the change of health


class _Steady(Skilled):
    patience = scorer.HASTY

    def _moves(self, view):
        return scorer.play_with(self.patience, view, self.prospects(), self._chance)


def _played(level, number, patience, help_):
    state = road.begin(Terms(GAME, level, derive(0, "replay", number), "apprentice"))
    table = replace(state.table, regulars=road.house_at(number).regulars)
    held = (Held(help_),) if help_ else ()
    player = _Steady(Night(replace(state, table=table, bill=1500, drinks=(), keepsakes=held)))
    player.patience = patience
    return first_deal(player), player.night.state.health - state.health


@cache
def _hands(path):
    return msgspec.json.decode(Path(path).read_bytes(), type=Hands)


class Replaying(Skilled):
    def __init__(self, night, path):
        super().__init__(night)
        self._hands, self._foreseen = _hands(path), 0

    def _coming(self):
        return self._foreseen

    def _drink(self):
        night = self.night
        for slot, name in reversed(list(enumerate(night.state.drinks))):
            if self._wants(night.content.drinks[name]):
                with suppress(Refusal):
                    night.state = counter.sip(night.content, night.state, slot)[0]

    def _play_table(self):
        night, content = self.night, self.night.content
        self._drink()
        state = night.state
        if state.health <= 0 or state.deals_played >= state.deals or self._leaves_early():
            self._keep(road.settle(content, state, cleared=False)[0])
            return
        awake = {held.id for held in state.keepsakes} - {state.asleep}
        help_ = next((name for name in HELPS if name in awake), "")
        patience = (
            scorer.patience_for(self.prospects()) if state.health > _ROOM_TO_HOLD else scorer.HASTY
        )
        hands = self._hands[f"{patience}{help_}"]
        number = derive(state.terms.seed, "hand", state.visits, state.deals_played)
        moments, health = hands[number % len(hands)]
        for moment in moments:
            self._foreseen = foresee(content, night.state, moment).score
            self._drink()
            self._foreseen = 0
            self._keep(count(content, night.state, moment)[0])
        state = replace(night.state, health=night.state.health + health)
        state = count(content, state, Moment("deal"))[0]
        night.state = replace(state, deals_played=state.deals_played + 1)

    def _keep(self, state):
        self.night.save("", state, False)
        self.night.state = state


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--hands", type=int, default=300)
    parser.add_argument("--level", choices=LEVELS, default="normal")
    given = parser.parse_args()
    hands = {
        f"{patience}{help_}": [
            _played(given.level, number, patience, help_)
            for number in range(given.hands // 3 if help_ else given.hands)
        ]
        for patience in PATIENCES
        for help_ in ("", *HELPS)
    }
    given.file.write_bytes(msgspec.json.encode(hands))


if __name__ == "__main__":
    main()
