"""The regulars' remarks. They come from cues and public counts alone, so they tell of no card."""

from collections.abc import Iterable, Mapping
from functools import cache
from random import Random
from typing import Literal

from game.club.career.rules.content import load, load_of
from game.club.career.rules.regulars import Regular
from game.core.engine import Value
from game.core.entry import Cue
from game.core.shuffle import derive

NOBODY = -1  # the seat of a cue that is about the whole table
_OWN_LINE_SHARE = 0.45


class Topic(Value, frozen=True):
    id: str
    cue: str
    speaker: Literal["self", "other"]  # the seat that the cue is about, or any other
    chance: float
    mood: str
    lines: int  # that every regular may say
    own_line: str | None = None  # each regular also has a line of their own by this name

    def shared_keys(self) -> list[str]:
        return [f"remark.{self.id}.{number + 1}" for number in range(self.lines)]

    def own_key(self, regular: Regular) -> str | None:
        return self.own_line and f"remark.{regular.id}.{self.own_line}"


class Remark(Value, frozen=True):
    seat: int
    key: str  # of its text
    mood: str  # of the speaker's face


@cache
def topics(game: str) -> tuple[Topic, ...]:
    """The most remarkable first."""
    return load("remarks", tuple[Topic, ...]) + load_of(game, "remarks", tuple[Topic, ...])


class Talk:
    """One table's talk: a remark in a deal at most, besides the first and the last word."""

    def __init__(self, game: str, match_id: int) -> None:
        self._topics, self._match_id = topics(game), match_id
        self._said: set[str | None] = {None}
        self._last_deal = 0  # in which somebody spoke

    def greeting(self, regulars: Mapping[int, Regular], *, rematch: bool) -> Remark | None:
        return self._choose([Cue(NOBODY, "rematch" if rematch else "greeting")], regulars, 0)

    def remark(
        self, cues: Iterable[Cue], regulars: Mapping[int, Regular], deal: int, number: int
    ) -> Remark | None:
        """`regulars` are those who may speak, by seat; `number` counts the match's actions."""
        heard = [cue for cue in cues if deal != self._last_deal or cue.kind == "won"]
        if heard and (remark := self._choose(heard, regulars, number)):
            self._last_deal = deal
            return remark
        return None

    def _choose(
        self, cues: list[Cue], regulars: Mapping[int, Regular], number: int
    ) -> Remark | None:
        chance = Random(derive(self._match_id, "talk", number))
        for topic in self._topics:
            about = {cue.seat for cue in cues if cue.kind == topic.cue}
            speakers = [seat for seat in regulars if (seat in about) == (topic.speaker == "self")]
            if about and speakers and chance.random() < topic.chance:
                seat = chance.choice(speakers)
                if key := self._unsaid(topic, regulars[seat], chance):
                    self._said.add(key)
                    return Remark(seat, key, topic.mood)
        return None

    def _unsaid(self, topic: Topic, speaker: Regular, chance: Random) -> str | None:
        """Each match begins one line further on, so the next one does not sound the same."""
        shared, first = topic.shared_keys(), self._match_id % topic.lines
        own = [topic.own_key(speaker)] if chance.random() < _OWN_LINE_SHARE else []
        keys = (*own, *shared[first:], *shared[:first])
        return next((key for key in keys if key not in self._said), None)
