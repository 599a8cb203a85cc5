"""A Yanık table for the page."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from game.core.cards import Cards
from game.core.engine import put
from game.core.text import cached_in_each_language, language, tr
from game.present.lifts import by_lift
from game.present.model import Board, Cue, Presenter, Vacancy
from game.present.shapes import Choices, Phrase, Plate
from game.table.messages import Snapshot
from game.yanik.ai.sorting import SORTERS
from game.yanik.presenter import offers, plates, sheet
from game.yanik.presenter.narration import how_out, narrate
from game.yanik.presenter.results import SCORECARD
from game.yanik.presenter.rules_pages import topics
from game.yanik.rules import checks, guidance
from game.yanik.rules import events as ev
from game.yanik.rules.melds import SMALLEST_MELD
from game.yanik.rules.memory import Log, last_turns
from game.yanik.rules.state import BURN, FINE, Deed, Entry, Score
from game.yanik.rules.view import View, veiled

_DEED_TEXTS = {
    "drew": "drew_unseen",
    "laid_off": "laidoff",
    "timed_out": "timedout",
    **{kind: kind for kind in ("took", "swapped", "discarded", "fined", "refilled", "left")},
}
_PILE_SHOWN = 3


class _Shared(NamedTuple):
    """What a move's readers have in common. It is worked out from the onlooker's view alone."""

    view: View
    title: str
    detail: str
    plates: tuple[Raw, ...]
    sheet: Raw
    felt: dict[str, object]


class _Held(NamedTuple):
    """What follows from a hand alone, which most moves leave as it was."""

    cards: Cards  # sorted
    orders: Raw
    melds: tuple[Cards, ...]


_latest: dict[tuple[str, bool, int], _Shared] = {}  # by language, aids and room


def _shared(seen: View, aids: bool, room: int) -> _Shared:
    view, key = veiled(seen), (language(), aids, room)
    if (shared := _latest.get(key)) is None or shared.view != view:
        turns = last_turns(_last_round(view)) if view.phase in ("draw", "play") else {}
        seats = range(len(view.counts))
        shared = _latest[key] = _Shared(
            view,
            plates.title(view),
            sheet.pot_line(view, room),
            tuple([_plate(view, seat, aids, turns.get(seat, ())) for seat in seats]),
            _sheet(view.sheet, view.entries, len(seats), room),
            {
                "melds": _as_json(view.melds),
                "pile": view.discards[:_PILE_SHOWN],
                "discards": len(view.discards),
                "stock": view.stock_size,
            },
        )
    return shared


def _last_round(view: View) -> Log:
    """Enough of the log for the last turn of everyone who is still seated."""
    log, missing = view.log, {seat for seat, seated in enumerate(view.seated) if seated}
    for at in range(len(log) - 1, 0, -1):
        if log[at].kind in ("drew", "took"):
            missing.discard(log[at].seat)
            if not missing:
                return log[at:]
    return log


def _board(snapshot: Snapshot[View], names: Sequence[str]) -> Board:
    view, aids = snapshot.view, snapshot.setup.aids
    shared = _shared(view, aids, snapshot.setup.room)
    seat, playing = view.seat, view.phase in ("draw", "play")
    seats, held = shared.plates, _held(view.hand, aids)
    if playing and seat is not None:  # A player need not be told their own last turn.
        seats = put(seats, seat, _as_json(plates.plate(view, seat, aids, view.penalties[seat])))
    is_asked = view.phase == "reentry" and seat == view.turn
    return Board(
        title=shared.title,
        detail=shared.detail,
        plates=seats,
        orders=held.orders,
        readout=plates.readout(view, held.cards, aids) if playing and view.hand else (),
        choices=_choices(view, aids),
        sheet=shared.sheet,
        felt={
            **shared.felt,
            "playable": guidance.marks(view) if aids and playing else (),
            "held_melds": held.melds,
        },
        question=sheet.reentry(snapshot) if is_asked else None,
        vacancies=tuple(_vacancies(snapshot)) if None in view.counts else (),
        pauses_on_sheet=True,
        ending=_ending(view, names) if view.shown else (),
    )


def _ending(view: View, names: Sequence[str]) -> tuple[Phrase, ...]:
    score = view.sheet[-1]
    if (seat := score.went_out) is None:
        return (Phrase((tr("sheet.ending.dry"),), "gain"),)
    name = tr("page.former_player") if seat in plates.newcomers(view) else names[seat]
    who = Phrase((tr(f"sheet.ending.{how_out(score)}", name=name),), "gain")
    return (who, *plates.in_phrases(last_turns(view.log).get(seat, ())))


def _choices(view: View, aids: bool) -> dict[str, Choices] | Raw:
    if view.seat != view.turn:
        return _out_of_turn()
    if view.phase != "play":
        return {"*": offers.choices(view, (), aids)}
    special = offers.special_lifts(view)
    return by_lift(lambda it: offers.choices(view, it, aids), view.hand, special, SMALLEST_MELD)


@cached_in_each_language
def _out_of_turn() -> Raw:
    return Raw(encode({"*": offers.out_of_turn()}))


@lru_cache(maxsize=2048)
def _as_json(part: Hashable) -> Raw:
    return Raw(encode(part))


@lru_cache(maxsize=2048)
def _held(hand: Cards, aids: bool) -> _Held:
    """The first order is used until the player chooses. Finding the melds is an aid."""
    names = ("melds", "suit", "rank") if aids else ("suit", "rank", "melds")
    cards = tuple(sorted(hand))
    orders = {name: SORTERS[name](cards) for name in names}
    melds = tuple(filter(plates.is_real_meld, orders["melds"])) if aids else ()
    return _Held(cards, Raw(encode(orders)), melds)


def _plate(view: View, seat: int, aids: bool, last_turn: Log) -> Raw:
    plate, count = plates.plate(view, seat, aids, view.penalties[seat]), view.counts[seat]
    backs, shown = (0, sheet.leftover(view, seat) or ()) if view.shown else (count or 0, ())
    return _filled(plate, () if count is None else last_turn, backs, shown)


@cached_in_each_language
def _filled(plate: Plate, last_turn: Log, backs: int, shown: Cards) -> Raw:
    phrases = plates.in_phrases(last_turn)
    return Raw(encode(replace(plate, last_turn=phrases, backs=backs, shown=shown)))


def _recap(view: View, names: Sequence[str]) -> list[str]:
    entries, end = view.entries if view.shown else (), len(view.log)
    newcomers = plates.newcomers(view)
    players = [tr("page.former_player") if at in newcomers else it for at, it in enumerate(names)]
    while view.shown and end and view.log[end - 1].kind == "left":
        end -= 1  # They left after the count.
    lines = [line for deed in view.log[:end] if (line := _worded(deed, players[deed.seat]))]
    if view.shown:
        lines += [narrate(event, players) for event in _count(view.sheet[-1])]
    answers = [(deed.seat, _worded(deed, players[deed.seat])) for deed in view.log[end:]]
    for entry in entries:
        staked = ev.Staked(entry.seat, entry.stake, entry.penalty, entry.newcomer)
        answers.append((entry.seat, narrate(staked, names)))
    lines += [line for _, line in sorted(answers, key=itemgetter(0))]  # as the burned are asked
    if view.winner is not None:
        lines.append(narrate(ev.Won(view.winner, view.prize), names))
    return lines


def _count(score: Score) -> Iterator[ev.Event]:
    yield ev.Scored(score)
    for seat, penalty in enumerate(score.penalties):
        if penalty >= BURN and score.values[seat] is not None:
            yield ev.Burned(seat, penalty)


def _worded(deed: Deed, name: str) -> str:
    if deed.kind == "melded":
        return narrate(ev.Melded(0, deed.cards), [name])
    key, card = _DEED_TEXTS.get(deed.kind), deed.cards[0] if deed.cards else None
    return tr(f"yanik.event.{key}", name=name, card=card) if key else ""


@cached_in_each_language
def _sheet(scores: tuple[Score, ...], entries: tuple[Entry, ...], seats: int, room: int) -> Raw:
    return Raw(encode(sheet.rows_of(scores, entries, seats, room)))


def _vacancies(snapshot: Snapshot[View]) -> Iterator[Vacancy]:
    view = snapshot.view
    for seat, seated in enumerate(view.seated):
        if not seated:
            pots, room = checks.joining_terms(view, seat)[0], snapshot.setup.room
            terms = sheet.priced("page.vacancy.terms", pots, room)
            yield Vacancy(seat, terms, sheet.priced("newcomer.accept", pots, room))


def _cues(event: ev.Event, names: Sequence[str]) -> list[Cue]:
    match event:
        case ev.Dealt():
            return [Cue("deal")]
        case ev.TakenBack():
            return [Cue("banner", text=tr("yanik.banner.taken_back"))]
        case ev.Fined(seat):
            return [Cue("rise", seat, f"+{FINE}")]
        case ev.Refilled():
            return [Cue("banner", text=tr("yanik.banner.refilled"))]
        case ev.Scored(score):
            return [Cue("reveal"), *_scoring_cues(score, names)]
        case ev.Burned(seat):
            banner = Cue("banner", text=tr("yanik.banner.burned", name=names[seat]))
            return [Cue("burn", seat), banner]
    return []


def _scoring_cues(score: Score, names: Sequence[str]) -> Iterator[Cue]:
    for seat, value in enumerate(score.values):
        if value:
            yield Cue("rise", seat, f"+{value}")
    if score.went_out is None:
        yield Cue("banner", text=tr("yanik.banner.dry"))
    else:
        yield Cue("banner", text=tr(f"yanik.moment.{how_out(score)}", name=names[score.went_out]))


PRESENTER = Presenter(_board, _recap, _cues, topics, SCORECARD)
