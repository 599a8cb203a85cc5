"""A Yanık table for the page."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from game.core.cards import JOKER, Card, Cards, format_card, rank_of, suit_of
from game.core.text import cached_in_each_language, card_name, explain, language, rank_name, tr
from game.present.model import (
    Board,
    Caution,
    Cue,
    Entry,
    Offer,
    Plate,
    Presenter,
    Question,
    Row,
    Vacancy,
)
from game.table.messages import Snapshot
from game.yanik.ai.sorting import SORTERS, by_suit
from game.yanik.presenter.narration import narrate
from game.yanik.presenter.prompts import prompt
from game.yanik.presenter.results import SCORECARD
from game.yanik.presenter.rules_pages import topics
from game.yanik.presenter.sheet import Cell, lines_of
from game.yanik.rules import actions as act
from game.yanik.rules import checks, guidance
from game.yanik.rules import events as ev
from game.yanik.rules.melds import is_set, melds_in, openings
from game.yanik.rules.memory import Log, last_turns
from game.yanik.rules.state import BURN, FINE, Deed, Score
from game.yanik.rules.state import Entry as Entered
from game.yanik.rules.view import View

_MISHAPS = ("fined", "taken_back", "timed_out")
_PLAYS = ("melded", "swapped", "laid_off")
_DEED_TEXTS = {
    "drew": "drew_unseen",
    "laid_off": "laidoff",
    "timed_out": "timedout",
    **{kind: kind for kind in ("took", "swapped", "discarded", "fined", "refilled", "left")},
}
_PILE_SHOWN = 3
_WORDS: dict[str, act.Action] = {str(each): each for each in (act.Draw(), act.Take(), act.Undo())}


class _Shared(NamedTuple):
    """What a move's readers have in common. It is worked out from the onlooker's view alone."""

    view: View
    title: str
    detail: str
    plates: tuple[Plate, ...]
    own_plates: tuple[Plate, ...]  # as each seat sees its own
    sheet: Raw


_latest: dict[str, _Shared] = {}  # by language


def _shared(seen: View) -> _Shared:
    view, code = replace(seen, seat=None, hand=(), checkpoints=()), language()
    if (shared := _latest.get(code)) is None or shared.view != view:
        turns, seats = last_turns(_last_round(view)), range(len(view.counts))
        pairs = [_plates(view, seat, turns.get(seat, ())) for seat in seats]
        plates, own_plates = zip(*pairs, strict=True)
        title, detail = _headings(view.hand_number, view.pot)
        sheet = _sheet(view.sheet, view.entries, len(seats))
        shared = _latest[code] = _Shared(view, title, detail, plates, own_plates, sheet)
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
    view, aids, shared = snapshot.view, snapshot.setup.aids, _shared(snapshot.view)
    seat, plates, playing = view.seat, shared.plates, view.phase in ("draw", "play")
    in_turn = seat is not None and seat == view.turn
    if seat is not None:
        plates = (*plates[:seat], shared.own_plates[seat], *plates[seat + 1 :])
    return Board(
        title=shared.title,
        detail=shared.detail,
        prompt=prompt(view, (), aids) if in_turn else "",
        plates=plates,
        orders=_orders(tuple(sorted(view.hand)), aids),
        readout=_readout(view.hand, view.penalties[seat or 0]) if playing and view.hand else (),
        offers=list(_offers(view, aids)) if in_turn and playing else [],
        sheet=shared.sheet,
        felt={
            "melds": view.melds,
            "pile": view.discards[:_PILE_SHOWN],
            "discards": len(view.discards),
            "stock": view.stock_size,
            "playable": guidance.marks(view) if aids and playing else (),
        },
        question=_question(snapshot) if in_turn and view.phase == "reentry" else None,
        vacancies=tuple(_vacancies(snapshot)) if None in view.counts else (),
        pauses_on_sheet=True,
    )


@cached_in_each_language
def _headings(number: int, pot: int) -> tuple[str, str]:
    title = tr("table.heading", game=tr("game.yanik"), number=number)
    return title, tr("yanik.table.pot", count=pot) if pot else ""


@lru_cache(maxsize=2048)
def _orders(hand: Cards, aids: bool) -> dict[str, list[Cards]]:
    """The first is used until the player chooses. Finding the melds is an aid."""
    names = ("melds", "suit", "rank") if aids else ("suit", "rank", "melds")
    return {name: SORTERS[name](hand) for name in names}


def _plates(view: View, seat: int, last_turn: Log) -> tuple[Plate, Plate]:
    """As the others see it, and as the seat does, who need not be told its own whole turn."""
    shown, backs = (view.shown[seat], 0) if view.shown else (None, view.counts[seat] or 0)
    if view.shown and not view.seated[seat] and view.sheet[-1].hands:
        shown = view.sheet[-1].hands[seat]  # They have left since the count.
    return _worded_plates(
        view.penalties[seat], _tag(view, seat, last_turn), last_turn, backs, shown
    )


@cached_in_each_language
def _worded_plates(
    penalty: int, tag: str, last_turn: Log, backs: int, shown: Cards | None
) -> tuple[Plate, Plate]:
    if tag in ("took", *_PLAYS, "discarded"):
        text, own_text = _turn_tag(last_turn), _turn_tag(last_turn[-1:])
    else:
        text = own_text = tr(f"yanik.tag.{tag}") if tag else ""
    plate = Plate(
        tr("yanik.table.penalty", penalty=penalty),
        tag=text,
        alarm=tag in ("burned", *_MISHAPS),
        gone=tag in ("empty", "burned_out"),
        meter=min(1, penalty / BURN),
        backs=backs,
        shown=by_suit(shown)[0] if shown else (),
    )
    return plate, replace(plate, tag=own_text)


@cached_in_each_language
def _turn_tag(turn: Log) -> str:
    return "\N{NO-BREAK SPACE}· ".join(_turn_in_brief(turn))


def _turn_in_brief(turn: Log) -> Iterator[str]:
    """What was taken, the chief kind of play, and what was thrown. A draw goes without saying."""
    kinds = [deed.kind for deed in turn]
    for kind in ("took", next((each for each in _PLAYS if each in kinds), None), "discarded"):
        if cards := [deed.cards[0] for deed in turn if deed.kind == kind]:
            part = tr(f"page.did.{kind}", count=len(cards), sign=_sign(cards[0]))
            yield part.replace(" ", "\N{NO-BREAK SPACE}")


def _tag(view: View, seat: int, last_turn: Log) -> str:
    if view.counts[seat] is None:
        return "burned_out" if view.penalties[seat] >= BURN else "empty"
    if view.shown and view.penalties[seat] >= BURN and seat != view.winner:
        return "burned"
    if view.shown:
        return "went_out" if seat == view.sheet[-1].went_out else ""
    kinds = [deed.kind for deed in last_turn]
    return next((kind for kind in _MISHAPS if kind in kinds), kinds[-1] if kinds else "")


def _sign(card: Card) -> str:
    """A card as its corner shows it. The selector keeps a phone from drawing an emoji."""
    if card == JOKER:
        return card_name(card)
    return format_card(card)[0].replace("T", "10") + "♣♦♥♠"[suit_of(card)] + "\ufe0e"


def _recap(view: View, names: Sequence[str]) -> list[str]:
    entries, end = view.entries if view.shown else (), len(view.log)
    # A newcomer's seat was someone else's while this hand was played.
    newcomers = {entry.seat for entry in entries if entry.newcomer}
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
def _readout(hand: Cards, penalty: int) -> tuple[str, ...]:
    value = checks.hand_value(hand, penalty)
    room = BURN - penalty - value
    outlook = tr("page.to_burn", left=room) if room > 0 else tr("page.would_burn", over=1 - room)
    return tr("page.hand_value", value=value), outlook


def _refusal(view: View, action: act.Action) -> str:
    refusal = checks.check(view, action)
    return explain(refusal) if refusal else ""


def _offers(view: View, aids: bool) -> Iterator[Offer]:
    for word, action in _WORDS.items():
        yield Offer(word, refusal=_refusal(view, action))
    if view.phase != "play":
        return
    marked = guidance.marks(view)
    for card in sorted(set(view.hand)):
        is_plain = not (view.checkpoints or card in marked or len(view.hand) == 1)
        yield _plain_discard(card) if is_plain else _discard(view, card, aids)
    for cards in melds_in(view.hand):
        stood_for = openings(cards).swaps if JOKER in cards else ()
        ranks = ", ".join(dict.fromkeys(rank_name(rank_of(card)) for card in stood_for))
        label, meld = tr("yanik.joker.as", ranks=ranks) if ranks else "", act.Meld(cards)
        yield Offer(str(meld), label, cards=cards, refusal=_refusal(view, meld))
    for action in checks.legal_actions(view):
        match action:
            case act.Swap(card, number):
                yield Offer(str(action), tr("yanik.button.swap"), cards=(card,), meld=number)
            case act.LayOff(card, number, side):
                one_place = is_set(view.melds[number])  # A set's two ends are the same.
                if not (one_place and side == "left"):
                    label = tr("yanik.button.lay_off" if one_place else f"page.lay_off.{side}")
                    yield Offer(str(action), label, cards=(card,), meld=number)


@cached_in_each_language
def _plain_discard(card: Card) -> Offer:
    return Offer(str(act.Discard(card)), cards=(card,), prompt=tr("yanik.prompt.one"))


def _discard(view: View, card: Card, aids: bool) -> Offer:
    action, result = act.Discard(card), checks.outcome(view, card)
    fined, take_back = aids and result.fined, aids and result.take_back
    advice = "go_out" if result.goes_out else "playable" if fined else "one"
    note, caution = "", None
    if fined or take_back:
        note = tr("yanik.button.takes_back" if take_back else "yanik.button.fined")
        costs = map(explain, guidance.warnings(view, action))
        title = tr("yanik.warn.take_back_title" if take_back else "yanik.warn.fine_title")
        caution = Caution(title, " ".join(costs), tr("yanik.warn.anyway"))
    return Offer(
        str(action),
        note=note,
        cards=(card,),
        prompt=tr(f"yanik.prompt.{advice}"),
        refusal=_refusal(view, action),
        caution=caution,
    )


@cached_in_each_language
def _sheet(scores: tuple[Score, ...], entries: tuple[Entered, ...], seats: int) -> Raw:
    rows = [
        Row(line.number, [_entry(line.cell(seat)) for seat in range(seats)])
        for line in lines_of(scores, entries)
    ]
    return Raw(encode(rows))


def _entry(cell: Cell | None) -> Entry | None:
    if cell is None:
        return None
    if cell.kind == "entered":
        return Entry(re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", cell.change), cell.total, "")
    if cell.kind == "former":
        return Entry(cell.change, cell.total, "vacated")
    if cell.total >= BURN:
        return Entry(cell.change, cell.total, "bad")
    return Entry(cell.change, cell.total, "good" if cell.kind == "went_out" else "")


def _price(pots: int, room: int) -> str:
    price = tr("sheet.stake_points" if room else "sheet.stake", count=pots, price=pots * room)
    return price.replace(" ", "\N{NO-BREAK SPACE}")


def _question(snapshot: Snapshot[View]) -> Question:
    leave = Offer(str(act.Quit()), tr("sheet.quit"))
    if snapshot.must_quit:
        return Question(tr("sheet.no_reentry"), explain(snapshot.must_quit.problem()), (leave,))
    pots, penalty = checks.reentry_terms(snapshot.view, snapshot.view.seat or 0)
    price = _price(pots, snapshot.setup.room)
    stay = Offer(str(act.Reenter()), tr("sheet.reenter", price=price))
    terms = tr("sheet.terms", price=price, penalty=penalty)
    return Question(tr("yanik.prompt.reentry"), terms, (leave, stay))


def _vacancies(snapshot: Snapshot[View]) -> Iterator[Vacancy]:
    view = snapshot.view
    for seat in range(len(view.counts)):
        if not view.seated[seat]:
            price = _price(view.stakes[seat], snapshot.setup.room)
            terms = tr("page.vacancy.terms", price=price)
            yield Vacancy(seat, terms, tr("newcomer.accept", price=price))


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
        yield Cue("banner", text=tr("yanik.banner.out", name=names[score.went_out]))


PRESENTER = Presenter(_board, _recap, _cues, topics, SCORECARD)
