"""A match told again a few deals at a time, as one member saw it."""

from collections.abc import Iterator

from game.core.engine import Value
from game.present.study.attended import Attendance, Attended
from game.present.study.parts import DealEnd, study_of
from game.table.past_deals import PastDeals

AT_ONCE = 10
MOST_LINES = 300  # of one deal, whose raises may be countless


class Player(Value, frozen=True):
    name: str
    avatar: int


class Deal(Value, frozen=True):
    number: int
    players: tuple[Player, ...]  # as it was dealt
    lines: list[str]
    end: DealEnd | None  # None while it is being played


class Deals(Value, frozen=True, tag="deals"):
    number: int  # of the actions that the match had had
    latest: int
    deals: list[Deal]  # the oldest first


def tell(attendance: Attendance, last: int | None) -> Deals:
    """The deals up to that one, or up to the latest."""
    match = Attended(attendance)
    timeline, starts = match.timeline, match.timeline.deal_starts()
    ends = [*(start - 1 for start in starts[1:]), len(timeline)]
    # A deal that does not count gives its number, and its lines, to the next.
    counted = {timeline.deal_number(start): dealt for dealt, start in enumerate(starts, 1)}
    latest, past = len(counted), PastDeals(timeline.match_at(len(timeline)))
    last, deals = min(last or latest, latest), []
    for number in range(max(1, last - AT_ONCE + 1), last + 1):
        dealt = counted[number]
        start, end = starts[dealt - 1], None
        if number < latest or timeline.states[-1].turn is None:
            end = study_of(timeline.game.name).deal_end(past.tell(dealt, match.seat(start)))
        players = tuple(Player(who.name, who.avatar) for who in match.occupants(start))
        lines = list(_lines(match, starts[counted.get(number - 1, 0)], ends[dealt - 1]))
        deals.append(Deal(number, players, lines[-MOST_LINES:], end))
    return Deals(len(timeline), latest, deals)


def _lines(match: Attended, first: int, last: int) -> Iterator[str]:
    """What brought the match to each of these numbers of actions."""
    timeline, game = match.timeline, match.timeline.game
    for played in range(first, last + 1):
        seat, names = match.seat(played), [who.name for who in match.occupants(played)]
        for event in timeline.events[played - 1] if played else timeline.opening_events:
            if line := game.narrate(game.redact(event, seat), names):
                yield line
