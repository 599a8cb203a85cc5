"""How a match ended, in words: the standings, what it earned, and the chart of its scores."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.club.career.rules.ratings import marked
from game.core.engine import Value
from game.core.text import tr
from game.table.messages import AnySnapshot, Result

_NAMED_FORMER = 3
_STEEP = 50  # in rating points, which only an uncertain rating moves in one match


class Line(Value, frozen=True):
    seat: int | None  # None for those who had a seat before its last player
    scores: tuple[int | None, ...]  # at the start and after each deal; None leaves a gap
    restarts: tuple[tuple[int, int], ...] = ()  # after which deal it began again, and from what


class Scorecard(NamedTuple):
    """What a game gives the results, from a view and a seat."""

    score: Callable[[Any, int], str]
    lines: Callable[[Any, int], Iterable[Line]]
    limit: int | None = None  # the score that puts a seat out


class Chart(Value, frozen=True):
    title: str
    lines: tuple[Line, ...]
    limit: int | None


class Standing(Value, frozen=True):
    seat: int
    place: int
    score: str
    net: str  # empty where nothing was staked
    gained: bool


class Earned(Value, frozen=True):
    """By one of the reader's own seats. The notes explain the rating, or why there is none."""

    seat: int
    rating: str
    change: int  # 0 where none is shown
    league: str
    notes: str


class Results(Value, frozen=True):
    title: str
    prize: str
    standings: tuple[Standing, ...]
    former: str  # what newcomers changed: a shared place, and whose seats they took
    earned: tuple[Earned, ...]
    chart: Chart
    proof: tuple[str, ...]  # the seed, unless it is still secret, and its seal
    rematch_price: str


def results_of(snapshot: AnySnapshot, scorecard: Scorecard) -> Results:
    assert snapshot.result is not None
    setup, view, pot, result = snapshot.setup, snapshot.view, snapshot.pot, _whole(snapshot.result)
    seats = range(len(snapshot.occupants))
    lines = tuple(line for seat in seats for line in scorecard.lines(view, seat))
    unstaked = "rating.unrated.friendly" if setup.friendly else "results.practice"
    own = [] if setup.friendly else [at for at in seats if result.balances[at] is not None]
    return Results(
        title=tr("results.winner", name=snapshot.occupants[view.winner].name),
        prize=tr("results.prize", prize=pot) if pot else tr(unstaked),
        standings=tuple(
            _standing(result, seat, scorecard.score(view, seat), pot) for seat in result.ranking
        ),
        former=" ".join(filter(None, (_shared_place(result), _former(result, pot)))),
        earned=tuple(_earned(result, seat) for seat in own),
        chart=Chart(tr(f"results.chart.{setup.game}"), lines, scorecard.limit),
        proof=proof_of(snapshot),
        rematch_price=tr("room.points", room=setup.room) if setup.room else "",
    )


def proof_of(snapshot: AnySnapshot) -> tuple[str, ...]:
    seed, seal = snapshot.result and snapshot.result.seed, tr("results.seal", seal=snapshot.seal)
    return (tr("results.seed", seed=seed), seal) if seed else (seal,)


def _whole(result: Result) -> Result:
    """A host of the first release speaks the same protocol, but tells less."""
    if result.places:
        return result
    seats = range(len(result.ranking))
    places = tuple(result.ranking.index(seat) + 1 for seat in seats)
    return replace(
        result,
        places=places,
        left=(False,) * len(seats),
        league_points=tuple(len(seats) - place for place in places),
        rating_notes=tuple(() if each else ("rating.unrated.other",) for each in result.ratings),
    )


def _standing(result: Result, seat: int, score: str, pot: int) -> Standing:
    net = result.winnings[seat]
    if result.left[seat]:
        score = f"{score} · {tr('results.left')}"
    worded = tr("results.net", net=net) if pot else ""
    return Standing(seat, result.places[seat], score, worded, net > 0)


def _former(result: Result, pot: int) -> str:
    key = "results.former.staked" if pot else "results.former.free"
    named = [tr(key, name=who.name, net=net) for who, net in result.former[:_NAMED_FORMER]]
    more = ["…"] if len(result.former) > _NAMED_FORMER else []
    return tr("results.former", players=", ".join(named + more)) if named else ""


def _shared_place(result: Result) -> str:
    """A place is fixed when its player goes out, so after a newcomer it may be given again."""
    is_shared = result.former and len(set(result.places)) < len(result.places)
    return tr("results.shared_place") if is_shared else ""


def _earned(result: Result, seat: int) -> Earned:
    notes = " ".join(map(tr, result.rating_notes[seat]))
    if not (ratings := result.ratings[seat]):
        return Earned(seat, "", 0, "", notes)
    (before, after), points = ratings, result.league_points[seat]
    rating = tr("rating.now", rating=marked(after.points, uncertain=after.uncertain))
    league = tr("league.earned", count=points) if points else tr("league.earned_none")
    change = after.points - before.points
    if before.uncertain and abs(change) >= _STEEP:
        change = 0  # It only corrects the first guess, and says nothing of the match.
    if after.uncertain:
        notes = f"{notes}\n{tr('rating.mark')}".strip()
    return Earned(seat, rating, change, league * (points is not None), notes)
