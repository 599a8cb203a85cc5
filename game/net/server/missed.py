"""What happened to a member while they were away. It is saved until they can be told."""

from collections.abc import Callable, Container, Sequence
from typing import Any

from game.club.career import standings
from game.club.hosting import HostingClub, Report
from game.club.matches.sitting import Sitting
from game.core.entry import first_word
from game.core.text import LANGUAGES, speaking, tr
from game.net.protocol import outgoing
from game.net.server.peer import Peer

KEPT_TURNS = 20
_NOTHING = Report("", {}, 0, ())


class Reports:
    def __init__(self, club: HostingClub) -> None:
        self._club, self._untold = club, club.members_with_reports()

    def tell(self, peer: Peer) -> None:
        if (member_id := peer.who.id) not in self._untold:
            return
        report, language = self._club.report(member_id), peer.language
        self._drop(member_id)
        if report:
            turns = tuple(turn.get(language, "") for turn in report.turns)
            text = report.text.get(language, "")
            peer.send(outgoing.Missed(report.code, text, report.count, turns))

    def keep_only(self, member_ids: Container[int]) -> None:
        for member_id in [each for each in self._untold if each not in member_ids]:
            self._drop(member_id)

    def _drop(self, member_id: int) -> None:
        self._club.drop_report(member_id)
        self._untold.remove(member_id)

    def note(self, member_id: int, code: str, words: Callable[[], str] | None = None) -> None:
        """The turns that were played before stay in the report."""
        old = self._club.report(member_id) or _NOTHING
        text = _in_each_language(words or (lambda: tr(code)))
        self._save(member_id, Report(code, text, old.count, old.turns))

    def note_move(self, sitting: Sitting, seat: int, action: object, events: Sequence[Any]) -> None:
        """The table has played this for the seat."""
        if first_word(action) == "leave":
            self.note_end(sitting, seat, "absence.left")
            return
        game, names = sitting.match.game, [each.name for each in sitting.occupants]
        # The first event only says that the time ran out.
        played = events[1:] if first_word(action) == "timeout" else events
        seen = [game.redact(event, seat) for event in played]
        turn = _in_each_language(
            lambda: " ".join(filter(None, (game.narrate(event, names) for event in seen)))
        )
        member_id, code = sitting.occupants[seat].member_id, "absence.played"
        old = self._club.report(member_id) or _NOTHING
        text = _in_each_language(lambda: tr(code, count=old.count + 1))
        self._save(member_id, Report(code, text, old.count + 1, (*old.turns, turn)[-KEPT_TURNS:]))

    def note_end(self, sitting: Sitting, seat: int, code: str) -> None:
        """The seat's match has ended, with what that cost or won."""
        member_id, points = sitting.occupants[seat].member_id, sitting.winnings[seat]
        rating = standings.change(self._club.store, member_id, sitting.setup.game, sitting.id)

        def words() -> str:
            sentences = [tr(code)]
            if points:
                key = "absence.points_won" if points > 0 else "absence.points_lost"
                sentences.append(tr(key, points=abs(points)))
            if rating and rating[0].points != rating[1].points:
                sentences.append(tr("absence.rating", old=rating[0].points, new=rating[1].points))
            return " ".join(sentences)

        self.note(member_id, code, words)

    def _save(self, member_id: int, report: Report) -> None:
        self._club.save_report(member_id, report)
        self._untold.add(member_id)


def _in_each_language(words: Callable[[], str]) -> dict[str, str]:
    texts = {}
    for language in LANGUAGES:
        with speaking(language):
            texts[language] = words()
    return texts
