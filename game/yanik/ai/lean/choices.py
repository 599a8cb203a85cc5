"""A turn's candidate endings, each a play and a discard, described for the value model."""

from typing import NamedTuple

from game.core.cards import JOKER
from game.yanik.ai.lean import features
from game.yanik.ai.lean.covers import Study, covered_cards, find_covers, find_pieces
from game.yanik.ai.lean.features import Memory
from game.yanik.ai.lean.outlook import SCORE, look_ahead, standings
from game.yanik.ai.lean.plays import LeanPlay, Turn, find_plays, stands
from game.yanik.ai.lean.table import LeanMeld, openings, total_value
from game.yanik.rules.state import FINE

NO_CARD = -1
BLANK = JOKER + 1


class Choice(NamedTuple):
    play: int  # its index
    discard: int
    outlook: list[int]
    features: list[float]


def find_choices(
    hand: list[int], table: list[LeanMeld], turn: Turn, memory: Memory, taken: int
) -> tuple[list[LeanPlay], list[Choice]]:
    """`hand` is sorted, and `taken` is not thrown back. A way out comes alone, with no choices."""
    unseen = memory.unseen
    pieces, wants = find_pieces(hand, table, unseen, True)
    covers, order = find_covers(hand, pieces)
    plays = find_plays(hand, table, turn, unseen, pieces, covers, order)
    choices = [Choice(0, 0, order, memory.next_holds) for _ in range(0)]
    for play in plays:
        if len(play.rest) == 1:
            return [play], choices
    for number in range(len(plays)):
        play = plays[number]
        study = (
            study_of(play.rest, play.table, unseen) if play.pieces else Study(wants, covers, order)
        )
        outlooks = standings(play.rest, study)
        places = _sensible_discards(play, turn, outlooks, taken)
        for card, outlook, row in describe(play, turn, memory, study, outlooks, places):
            choices.append(Choice(number, card, outlook, row))
    return plays, choices


def study_of(hand: list[int], table: list[LeanMeld], unseen: list[int]) -> Study:
    pieces, wants = find_pieces(hand, table, unseen, True)
    covers, order = find_covers(hand, pieces)
    return Study(wants, covers, order)


def _sensible_discards(
    play: LeanPlay, turn: Turn, outlooks: list[list[int]], taken: int
) -> list[int]:
    """Those that stand and are not fined, break no meld and throw no joker, as far as can be."""
    _, rest, table, laid = play
    fined = openings(table)[0] if turn.may_lay_off or laid else 0
    value, most = total_value(rest), 0
    for outlook in outlooks:
        most = max(most, covered_cards(outlook[SCORE]))
    places, least = rest[:0], 99
    for at in range(len(rest)):
        card = rest[at]
        # A second copy is the one that the covers leave free.
        if (at + 1 < len(rest) and rest[at + 1] == card) or not stands(turn, laid, rest, value, at):
            continue
        flaw = 8 * int(card == JOKER) + 4 * (fined >> card & 1) + 2 * int(card == taken)
        flaw += int(covered_cards(outlooks[at][SCORE]) < most - 1)
        if flaw < least:
            places, least = [at], flaw
        elif flaw == least:
            places.append(at)
    return places


def describe(
    play: LeanPlay,
    turn: Turn,
    memory: Memory,
    study: Study,
    outlooks: list[list[int]],
    places: list[int],
) -> list[tuple[int, list[int], list[float]]]:
    """The card, outlook and features of the discard at each of `places`."""
    _, rest, table, laid = play
    unseen, ends, opened = memory.unseen, openings(table), turn.may_lay_off or laid > 0
    pool = max(1, sum(unseen))
    look_ahead(rest, study, places, outlooks, unseen, ends)
    lively = [features.liveliness(card, unseen) for card in rest]
    shared = features.table_features(len(table), ends, opened, memory, pool)
    described = []
    for at in places:
        card = rest[at]
        penalty = turn.penalty + (FINE if opened and ends[0] >> card & 1 else 0)
        row = features.hand_features(rest, at, outlooks[at], lively, penalty, pool)
        row.extend(shared)
        row.extend(features.throw_features(card, ends[0], memory))
        described.append((card, outlooks[at], row))
    return described


def describe_discard(
    hand: list[int], table: list[LeanMeld], turn: Turn, memory: Memory, card: int
) -> tuple[list[int], list[float]]:
    """The outlook and features of throwing one given card, with nothing more laid."""
    study = study_of(hand, table, memory.unseen)
    outlooks = standings(hand, study)
    play = LeanPlay([(0, 0, 0, 0, 0, 0, 0) for _ in range(0)], hand, table, turn.laid)
    at = hand.index(card) + hand.count(card) - 1
    _, outlook, row = describe(play, turn, memory, study, outlooks, [at])[0]
    return outlook, row


def describe_draw(
    hand: list[int], table: list[LeanMeld], turn: Turn, memory: Memory
) -> tuple[list[int], list[float]]:
    """The outlook and features of the hand as it is, about to draw."""
    study = study_of(hand, table, memory.unseen)
    # A blank in an extra place, which no piece uses, plays the part of the discard.
    at = len(hand)
    padded = hand.copy()
    padded.append(BLANK)
    outlooks = standings(padded, study)
    ends, pool = openings(table), max(1, sum(memory.unseen))
    look_ahead(padded, study, [at], outlooks, memory.unseen, ends)
    lively = [features.liveliness(card, memory.unseen) for card in hand]
    row = features.hand_features(padded, at, outlooks[at], lively, turn.penalty, pool)
    row.extend(features.table_features(len(table), ends, turn.may_lay_off, memory, pool))
    row.append(1.0)
    row.extend([0.0] * (features.THROW_SIZE - 1))
    return outlooks[at], row
