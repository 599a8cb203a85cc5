"""The few plays worth weighing: hold, lay everything, or lay a part."""

from typing import NamedTuple

from game.core.cards import JOKER
from game.yanik.ai.lean.covers import Cover, covered_value, joined, twins_of
from game.yanik.ai.lean.table import NEW, WORTH, LeanMeld, Piece, joker_lay_off, place, total_value
from game.yanik.rules.state import BURN

_BEST_COVERS = 3


class Turn(NamedTuple):
    penalty: int
    laid: int  # new melds, so far
    needs_two: bool  # whether a lone meld comes back
    may_lay_off: bool


class LeanPlay(NamedTuple):
    pieces: list[Piece]
    rest: list[int]  # the cards left
    table: list[LeanMeld]
    laid: int  # new melds in this turn


def burns(penalty: int, value: int, lone_ace: bool) -> bool:
    return penalty + value >= BURN and not (lone_ace and penalty == BURN - 2)


def stands(turn: Turn, laid: int, rest: list[int], value: int, at: int) -> bool:
    """Whether the melds stay down when `rest`, worth `value`, gives up its card at `at`."""
    if laid == 0 or len(rest) == 1:
        return True
    lone_ace = len(rest) == 2 and rest[1 - at] % 13 == 12
    return not burns(turn.penalty, value - WORTH[rest[at]], lone_ace)


def allowed(turn: Turn, melds: int, lays_cards: bool) -> bool:
    _, laid, needs_two, may_lay_off = turn
    return not (needs_two and laid + melds == 1) and (may_lay_off or melds > 0 or not lays_cards)


def pieces_of(covers: list[Cover], pieces: list[Piece], index: int) -> list[Piece]:
    """New melds first, since they open the way for lay-offs."""
    chosen = pieces[:0]
    while index:
        piece = pieces[covers[index][4]]
        chosen.insert(0 if piece[2] == NEW else len(chosen), piece)
        index = covers[index][3]
    return chosen


def lay(hand: list[int], table: list[LeanMeld], laid: int, chosen: list[Piece]) -> LeanPlay:
    after, used, twins = table.copy(), 0, twins_of(hand)
    for piece in chosen:
        used = joined(used, piece[0], twins)
        laid += int(piece[2] == NEW)
        place(after, piece)
    rest = [hand[at] for at in range(len(hand)) if not used >> at & 1]
    return LeanPlay(chosen, rest, after, laid)


def shed_jokers(play: LeanPlay, unseen: list[int]) -> LeanPlay:
    """The same play with its spare jokers laid off too."""
    chosen, rest, table = play.pieces.copy(), play.rest.copy(), play.table.copy()
    while len(rest) > 1 and rest[-1] == JOKER:
        piece = joker_lay_off(table, unseen)
        if piece[2] == NEW:
            break
        chosen.append(piece)
        place(table, piece)
        rest.pop()
    return LeanPlay(chosen, rest, table, play.laid)


def can_stand(turn: Turn, play: LeanPlay) -> bool:
    rest = play.rest
    value = total_value(rest)
    for at in range(len(rest)):  # noqa: SIM110 - numba compiles no generator expression
        if stands(turn, play.laid, rest, value, at):
            return True
    return False


def find_plays(
    hand: list[int],
    table: list[LeanMeld],
    turn: Turn,
    unseen: list[int],
    pieces: list[Piece],
    covers: list[Cover],
    order: list[int],
) -> list[LeanPlay]:
    """Each differs from the others in the cards that it keeps."""
    everything = (1 << len(hand)) - 1
    masks, groups = [0], [pieces[:0]]
    richest, lay_offs = 0, 0
    for index in order:
        mask, score, melds, _, _ = covers[index]
        mask &= everything
        if mask == everything or not allowed(turn, melds, mask != 0):
            continue
        if len(masks) <= _BEST_COVERS and mask not in masks:
            masks.append(mask)
            groups.append(pieces_of(covers, pieces, index))
        if covered_value(score) > covered_value(covers[richest][1]):
            richest = index
        if not melds and not lay_offs:
            lay_offs = index
    groups.append(pieces_of(covers, pieces, richest))
    groups.append(pieces_of(covers, pieces, lay_offs))
    best = groups[1]
    if len(best) > 1:
        for at in range(len(best)):
            groups.append(best[:at] + best[at + 1 :])
            groups.append(best[at : at + 1])
    plays = [LeanPlay(best, hand, table, 0) for _ in range(0)]
    for number in range(len(groups)):
        play = lay(hand, table, turn.laid, groups[number])
        melds = play.laid - turn.laid
        if allowed(turn, melds, len(play.pieces) > 0):
            _offer(plays, turn, play)
            if number == 1 and play.rest[-1] == JOKER and allowed(turn, melds, True):
                _offer(plays, turn, shed_jokers(play, unseen))
    return plays


def _offer(plays: list[LeanPlay], turn: Turn, play: LeanPlay) -> None:
    for other in plays:
        if other.rest == play.rest:
            return
    if can_stand(turn, play):
        plays.append(play)
