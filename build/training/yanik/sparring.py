"""The greedy and holder baselines, near enough, on the lean model."""

from build.training.yanik import simulator as game
from build.training.yanik.compiled import compiled
from build.training.yanik.simulator import Sim
from game.core.cards import JOKER
from game.yanik.ai.lean import features, table
from game.yanik.ai.lean.covers import covered_value, find_covers, find_pieces
from game.yanik.ai.lean.plays import LeanPlay, Turn, find_plays, lay, pieces_of, stands
from game.yanik.ai.lean.table import LeanMeld, openings, total_value


@compiled
def loose_cards(hand: list[int], melds: list[LeanMeld], turn: Turn, unseen: list[int]) -> list[int]:
    melds = melds if turn.may_lay_off else melds[:0]
    pieces, _ = find_pieces(hand, melds, unseen, False)
    covers, order = find_covers(hand, pieces)
    richest = order[0]
    for index in order:
        if covered_value(covers[index][1]) > covered_value(covers[richest][1]):
            richest = index
    rest = lay(hand, melds, 0, pieces_of(covers, pieces, richest)).rest
    return [card for card in rest if card != JOKER]


@compiled
def simple_turn(
    hand: list[int], melds: list[LeanMeld], turn: Turn, unseen: list[int], holding: bool
) -> tuple[LeanPlay, int]:
    pieces, _ = find_pieces(hand, melds, unseen, False)
    covers, order = find_covers(hand, pieces)
    plays = find_plays(hand, melds, turn, unseen, pieces, covers, order)
    best = plays[0]
    for play in plays:
        if len(play.rest) == 1:
            return play, play.rest[0]
        if not holding and total_value(play.rest) < total_value(best.rest):
            best = play
    _, rest, melds, laid = best
    loose, value = loose_cards(rest, melds, turn, unseen), total_value(rest)
    fined = openings(melds)[0] if turn.may_lay_off or laid else 0
    loose_mask = sum([1 << loose[at] for at in range(len(loose)) if loose[at] not in loose[:at]])
    thrown, keenest = 0, -1
    for at in range(len(rest)):
        card = rest[at]
        keenness = 256 * stands(turn, laid, rest, value, at) + 128 * (1 - (fined >> card & 1))
        if loose_mask >> card & 1:
            keenness += 64 if features.RELATED[card] & loose_mask else 96
        if keenness + table.WORTH[card] > keenest:
            thrown, keenest = card, keenness + table.WORTH[card]
    return best, thrown


@compiled
def simple_take(sim: Sim, seat: int) -> bool:
    """Whether the discard can be used at once."""
    turn, unseen = game.turn_of(sim, seat), [0] * 53
    top, hand = sim.discards[-1], sim.hands[seat].copy()
    held, melds = game.swapped(hand, sim.table, turn)
    before = total_value(loose_cards(held, melds, turn, unseen)) + total_value([top])
    game.add(hand, top)
    held, melds = game.swapped(hand, sim.table, turn)
    return total_value(loose_cards(held, melds, turn, unseen)) < before


@compiled
def simple_finish(sim: Sim, seat: int, holding: bool) -> None:
    turn, unseen = game.turn_of(sim, seat), [0] * 53
    for other in range(4):
        holding = holding and not (other != seat and 0 < len(sim.hands[other]) < 5)
    hand, melds = game.swapped(sim.hands[seat], sim.table, turn)
    play, card = simple_turn(hand, melds, turn, unseen, holding)
    if holding and len(play.rest) > 1 and hand != sim.hands[seat]:
        hand = sim.hands[seat].copy()
        play, card = simple_turn(hand, sim.table, turn, unseen, holding)
    game.finish_turn(sim, seat, hand.count(JOKER) - sim.hands[seat].count(JOKER), play, card)
