"""The regulars at one table: what they say and how long they take, from what is public."""

from collections.abc import Sequence
from typing import Any

from game import registry
from game.club.career.rules.regulars import BY_AVATAR, Regular
from game.club.career.rules.talk import Remark, Talk
from game.club.matches.sitting import Sitting


class RegularsTalk:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._match = sitting, sitting.match
        self._talk = Talk(sitting.setup.game, sitting.id)
        self._game = registry.entry(sitting.setup.game)
        self._occupants: object = None  # from which `_seated` was worked out
        self._seated: dict[int, Regular] = {}

    def _regulars(self) -> dict[int, Regular]:
        if self._occupants is not self._sitting.occupants:
            self._occupants = self._sitting.occupants
            faces = {seat: who.avatar for seat, who in enumerate(self._occupants) if who.level}
            self._seated = {at: BY_AVATAR[face] for at, face in faces.items() if face in BY_AVATAR}
        return self._seated

    def tempo(self) -> float:
        """What the pause before this turn is multiplied by."""
        regular = self._regulars().get(self._match.state.turn)
        return regular.tempo if regular else 1

    def greeting(self) -> Remark | None:
        return self._talk.greeting(self._regulars(), rematch=self._sitting.is_rematch())

    def remark(self, events: Sequence[Any]) -> Remark | None:
        """On what has just been played. Those who are out of the match stay to watch and talk."""
        if not events or not (regulars := self._regulars()):
            return None
        state = self._match.state
        deal, number = self._game.scoring.deal_number(state), len(self._match.actions)
        return self._talk.remark(self._game.public_cues(state, events), regulars, deal, number)
