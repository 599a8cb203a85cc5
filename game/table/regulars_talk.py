"""The company at one table: what is said, the tea, and how long the regulars take. All of it
comes from what is public."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game import registry
from game.club.career import acquaintance
from game.club.career.heard import HeardThisEvening
from game.club.career.rules.regulars import BY_AVATAR, Regular
from game.club.career.rules.talk import Remark, Talk
from game.club.matches.sitting import Sitting
from game.club.store.errors import StoreFailure
from game.core.entry import Cue
from game.core.errors import Problem
from game.table.messages import Gestured
from game.table.requests import TO_ANOTHER, Gesture
from game.table.tea import EMPTY, Tea

_NOBODY_LISTENS = 0  # stands for the audience of a table with no person


class RegularsTalk:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._match, self._store = sitting, sitting.match, sitting.home_store
        heard = HeardThisEvening(self._store, self._listeners)
        self._talk = Talk(sitting.setup.game, sitting.id, heard)
        self._game = registry.entry(sitting.setup.game)
        self._occupants: object = None  # from which `_seated` was worked out
        self._seated: dict[int, Regular] = {}
        self._deal, self._lull_at = self._deal_number(), self._next_lull()
        self.tea = Tea.first_round(len(sitting.occupants), self._computers())

    def _regulars(self) -> dict[int, Regular]:
        if self._occupants is not self._sitting.occupants:
            self._occupants = self._sitting.occupants
            faces = {seat: who.avatar for seat, who in enumerate(self._occupants) if who.level}
            self._seated = {at: BY_AVATAR[face] for at, face in faces.items() if face in BY_AVATAR}
        return self._seated

    def _computers(self) -> list[int]:
        seats = zip(self._sitting.occupants, self._match.state.seated, strict=True)
        return [seat for seat, (who, seated) in enumerate(seats) if who.level and seated]

    def _listeners(self) -> list[int]:
        people = [who.member_id for who in self._sitting.occupants if who.level is None]
        return people or [_NOBODY_LISTENS]

    def _deal_number(self) -> int:
        return self._game.scoring.deal_number(self._match.state)

    def _next_lull(self) -> int:
        """Once everybody has had a turn, so that a deal which nobody plays has none."""
        return len(self._match.actions) + sum(self._match.state.seated) + 1

    def tempo(self) -> float:
        """What the pause before this turn is multiplied by."""
        regular = self._regulars().get(self._match.state.turn)
        return regular.tempo if regular else 1

    def greeting(self) -> Remark | None:
        """A memory is brought up only where it is plain whom it is about."""
        regulars, (person, *more) = list(self._regulars()), self._listeners()
        first = self._sitting.id % (len(regulars) or 1)
        if not more:
            known = acquaintance.recall(self._store, person)
            turns = regulars[first:] + regulars[:first]
            for seat in sorted(turns, key=lambda at: self._seated[at].avatar not in known.teas):
                if remark := self._recollection(seat, known):
                    return remark
        return self._talk.greeting(self._regulars(), rematch=self._sitting.is_rematch())

    def _recollection(self, seat: int, known: acquaintance.Acquaintance) -> Remark | None:
        regular = self._regulars()[seat]
        memories = known.memories(regular.avatar, self._sitting.id)
        return self._talk.recollection(seat, regular, memories)

    def follow(self, events: Sequence[Any], *, quietly: bool) -> Remark | None:
        """On what has just been played. Those who are out of the match stay to watch and talk."""
        state, deal, number = self._match.state, self._deal_number(), len(self._match.actions)
        if deal != self._deal:
            self._deal, self._lull_at = deal, self._next_lull()
        if is_lull := (number == self._lull_at and state.turn is not None):
            self._lull_at, self.tea = -1, self.tea.a_deal_later(self._computers())
        if quietly or not (regulars := self._regulars()):
            return None
        cues = self._game.public_cues(state, events) if events else []
        if cues and state.winner is not None:
            cues.append(Cue(self._sitting.order()[-1].seat, "came_last"))
        remark = self._talk.remark(cues, regulars, deal, number)
        if remark is None and is_lull:
            return self._talk.small_talk(regulars, deal)
        return remark

    def gesture(self, gesture: Gesture) -> Gestured:
        """Raises Problem."""
        seat, kind = gesture.seat, gesture.kind
        to = gesture.to if kind in TO_ANOTHER else None
        if kind in TO_ANOTHER and (to == seat or to not in range(len(self.tea.sips))):
            raise Problem("gesture.refused.nobody")
        if kind == "sip":
            if self.tea.sips[seat] == EMPTY:
                raise Problem("gesture.refused.empty")
            self.tea = self.tea.sipped(seat)
            return Gestured(seat, kind, None, None, self.tea)
        if (served := {"tea": to, "order": seat}.get(kind)) is not None:
            self.tea = self.tea.brought_to(served)
        remark = self._talk.gesture(kind, seat, to)
        if to is not None and to in self._regulars():
            remark = replace(remark, reply=self._answer(kind, seat, to))
        return Gestured(seat, kind, served, remark, self.tea)

    def _answer(self, kind: str, seat: int, to: int) -> Remark:
        person, regular = self._sitting.occupants[seat].member_id, self._regulars()[to]
        if kind == "tea":
            with suppress(StoreFailure):  # A full disk is for the next move to tell of.
                acquaintance.note_tea(self._store, person, regular.avatar, self._sitting.id)
        elif kind == "console" and self._leads(to):
            kind = "ahead"
        elif kind == "greet":
            known = acquaintance.recall(self._store, person)
            if remark := self._recollection(to, known):
                return remark
        return self._talk.answer(kind, to, regular)

    def _leads(self, seat: int) -> bool:
        state, standing = self._match.state, self._game.scoring.standing
        rivals = (at for at, seated in enumerate(state.seated) if seated and at != seat)
        return state.seated[seat] and all(
            standing(state, seat) > standing(state, at) for at in rivals
        )
