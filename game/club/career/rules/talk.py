"""What is said at a table. It comes from cues and public counts alone, so it tells of no card."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Literal, Protocol

from msgspec.structs import replace

from game.club.career.rules.content import load, load_of
from game.club.career.rules.regulars import Regular
from game.core.engine import Value
from game.core.entry import Cue
from game.core.shuffle import derive
from game.core.text import catalogue, language, tr

NOBODY = -1  # the seat of a cue that is about the whole table
# A line's key is a prefix, the name of its kind, and mostly a number. Every release has the
# lines with the first prefix, so only those may go to a window that is older.
KNOWN_TO_ALL = "remark."
PREFIXES = KNOWN_TO_ALL, "talk."
NOD = "gesture.nod"  # from a regular who has nothing new to say
_LAST_WORDS = ("won", "came_last")
_OWN_LINE_SHARE = 0.45
_SMALL_TALK_SHARE = 0.3  # of the deals that follow one in which somebody spoke
_MOODS = {
    **{"greet": "happy", "tease": "smug", "console": "sad", "tea": "happy", "ahead": "smug"},
    **{"your_tea": "happy", "losing_run": "worried", "beat_you": "smug", "lost_to_you": "angry"},
}


class Topic(Value, frozen=True):
    id: str  # the kind of line that any regular may say
    cue: str
    speaker: Literal["self", "other"]  # the seat that the cue is about, or any other
    chance: float
    mood: str
    own_line: str | None = None  # each regular also has a line of their own by this name


class Remark(Value, frozen=True, omit_defaults=True):
    seat: int
    key: str  # of its text
    mood: str  # of the speaker's face
    to: int | None = None  # the seat whose name the text may hold
    reply: "Remark | None" = None

    def words(self, names: Sequence[str]) -> str:
        """Empty for a line that only a later version has."""
        if self.key not in catalogue(language()):
            return ""
        return tr(self.key, name=dict(enumerate(names)).get(self.to or 0, ""))

    def exchange(self) -> list["Remark"]:
        return [self, self.reply] if self.reply else [self]


class Heard(Protocol):
    """The keys of the lines that must not come again."""

    def __contains__(self, key: str, /) -> bool: ...
    def add(self, key: str, /) -> None: ...


@cache
def topics(game: str) -> tuple[Topic, ...]:
    """The most remarkable first."""
    return load("remarks", tuple[Topic, ...]) + load_of(game, "remarks", tuple[Topic, ...])


@cache
def _lines_by_kind() -> dict[str, list[str]]:
    found = defaultdict(list)
    for key in sorted(catalogue(language())):  # Every language has the same keys.
        if key.startswith(PREFIXES) and not key.endswith(".reply"):
            found[key.partition(".")[2].rstrip(".0123456789")].append(key)
    return dict(found)


def lines(kind: str) -> list[str]:
    """The keys of one kind of line, such as `burn` or `riza.greet`."""
    return _lines_by_kind()[kind]


class Talk:
    """One table's talk. A deal may have some small talk and one remark on the play."""

    def __init__(self, game: str, match_id: int, heard: Heard | None = None) -> None:
        self._topics, self._match_id = topics(game), match_id
        self._heard: Heard = set[str]() if heard is None else heard
        self._remarked_in = self._spoke_in = 0  # the last such deals
        self._gestures = 0

    def greeting(self, regulars: Mapping[int, Regular], *, rematch: bool) -> Remark | None:
        return self._choose([Cue(NOBODY, "rematch" if rematch else "greeting")], regulars, 0)

    def recollection(self, seat: int, speaker: Regular, memories: Iterable[str]) -> Remark | None:
        """The first of the memories that the regular has not yet brought up."""
        for memory in memories:
            if key := self._take(lines(f"{speaker.id}.{memory}")):
                return Remark(seat, key, _MOODS[memory])
        return None

    def remark(
        self, cues: Iterable[Cue], regulars: Mapping[int, Regular], deal: int, number: int
    ) -> Remark | None:
        """`regulars` are those who may speak, by seat; `number` counts the match's actions."""
        heard = [cue for cue in cues if deal != self._remarked_in or cue.kind in _LAST_WORDS]
        if heard and (remark := self._choose(heard, regulars, number)):
            self._remarked_in = self._spoke_in = deal
            return remark
        return None

    def small_talk(self, regulars: Mapping[int, Regular], deal: int) -> Remark | None:
        """Two regulars have a word with each other, or one thinks aloud."""
        chance = Random(derive(self._match_id, "small talk", deal))
        was_quiet = self._spoke_in < deal - 1
        if self._spoke_in == deal or not (was_quiet or chance.random() < _SMALL_TALK_SHARE):
            return None
        first, *others = chance.sample(list(regulars), len(regulars))
        openers: list[tuple[str, int | None]] = [
            (key, None) for key in lines("muse") + lines(f"{regulars[first].id}.muse") * 3
        ]
        for other in others:
            openers += [(key, other) for key in lines(f"{regulars[other].id}.asked") * 4]
        openers += [(key, other) for other in others[:1] for key in lines("chat")]
        if not (unsaid := [each for each in openers if each[0] not in self._heard]):
            return None
        key, answerer = chance.choice(unsaid)
        self._heard.add(key)
        self._spoke_in = deal
        reply = None if answerer is None else Remark(answerer, f"{key}.reply", "smug")
        return Remark(first, key, "calm", reply=reply)

    def gesture(self, kind: str, seat: int, to: int | None) -> Remark:
        """A person's words, which take turns and so may come again."""
        self._gestures += 1
        keys = lines(f"said.{kind}")
        key = keys[(self._match_id + self._gestures) % len(keys)]
        return Remark(seat, key, "smug" if kind == "tease" else "happy", to)

    def answer(self, kind: str, seat: int, speaker: Regular) -> Remark:
        """In the regular's own words while they last, and then in anybody's."""
        own = [] if kind == "ahead" else self._turned(f"{speaker.id}.{kind}")
        return Remark(seat, self._take(own + self._turned(f"answer.{kind}")) or NOD, _MOODS[kind])

    def _choose(
        self, cues: list[Cue], regulars: Mapping[int, Regular], number: int
    ) -> Remark | None:
        chance = Random(derive(self._match_id, "talk", number))
        for topic in self._topics:
            about = {cue.seat for cue in cues if cue.kind == topic.cue}
            speakers = [seat for seat in regulars if (seat in about) == (topic.speaker == "self")]
            if about and speakers and chance.random() < topic.chance:
                seat = chance.choice(speakers)
                own = lines(f"{regulars[seat].id}.{topic.own_line}") if topic.own_line else []
                shared = self._turned(topic.id)
                keys = own + shared if chance.random() < _OWN_LINE_SHARE else shared + own
                if key := self._take(keys):
                    remark = Remark(seat, key, topic.mood)
                    return replace(remark, to=min(about)) if topic.cue == "came_last" else remark
        return None

    def _turned(self, kind: str) -> list[str]:
        """Each match begins one line further on, so the next evening does not sound the same."""
        keys = lines(kind)
        first = self._match_id % len(keys)
        return keys[first:] + keys[:first]

    def _take(self, keys: Iterable[str]) -> str | None:
        if key := next((key for key in keys if key not in self._heard), None):
            self._heard.add(key)
        return key
