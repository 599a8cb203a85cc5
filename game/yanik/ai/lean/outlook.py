"""How a hand stands after each discard, and what every unseen card would do for it."""

from game.core.cards import JOKER
from game.yanik.ai.lean.covers import (
    CARD,
    Study,
    covered_cards,
    covered_value,
    joined,
    twins_of,
)
from game.yanik.ai.lean.table import lowest_bit

# An outlook is a list. It begins with the unseen cards that would cover 0, 1, 2 … more cards.
MOST_GAIN = 7
SCORE, LOOSE, MELDS, HOPEFUL, VALUE_GAIN, QUIET_GAINS, QUIET_OUTS, LOOSE_COUNT = range(8, 16)
# As masks, the cards that would cover one more, two more, and every loose card.
HELPING, MELDING, FINISHING = range(16, 19)
OUTLOOK_SIZE = 19


def standings(hand: list[int], study: Study) -> list[list[int]]:
    """For each card, the outlook's part that needs no look ahead, were that card thrown."""
    size = len(hand)
    naturals = len([card for card in hand if card < JOKER])
    outlooks = [[0] * OUTLOOK_SIZE for _ in range(size)]
    pending = (1 << size) - 1
    for index in study.order:
        used, score, melds, _, _ = study.covers[index]
        while pending & ~used:
            at = lowest_bit(pending & ~used)
            outlook, loose = outlooks[at], ~used & ~(1 << at) & (1 << naturals) - 1
            outlook[SCORE], outlook[LOOSE], outlook[MELDS] = score, loose, melds
            outlook[LOOSE_COUNT] = naturals - int(at < naturals) - covered_cards(score)
            pending ^= 1 << at
        if not pending:
            break
    return outlooks


def look_ahead(
    hand: list[int],
    study: Study,
    places: list[int],
    outlooks: list[list[int]],
    unseen: list[int],
    openings: tuple[int, int],
) -> None:
    """Complete the outlooks of the discards at `places`."""
    playable, swaps = openings
    awaited, best = _best_scores(hand, study, places, outlooks, unseen)
    size, wild = len(hand), unseen[JOKER]
    if swaps:
        for card in range(52):
            wild += unseen[card] * (swaps >> card & 1)
    for at in places:
        outlook = outlooks[at]
        base, loose = outlook[SCORE], outlook[LOOSE_COUNT]
        cards, value = covered_cards(base), covered_value(base)
        highest = base
        for number in range(len(awaited)):
            score = best[number * size + at]
            if score > base:
                # covered_cards and covered_value are written out in this, the busiest loop.
                card, gain = awaited[number], ((score + 63) >> 13) - cards
                if score > highest:
                    highest = score
                if not swaps >> card & 1:
                    copies = unseen[card]
                    _mark(outlook, 1 << card, gain)
                    outlook[gain if gain < MOST_GAIN else MOST_GAIN] += copies
                    outlook[VALUE_GAIN] += copies * (((score + 63) >> 6 & 127) - value)
                    # Nobody throws a fined card, so only the others can come by a discard.
                    if gain and not playable >> card & 1:
                        outlook[QUIET_GAINS] += copies
                        outlook[QUIET_OUTS] += copies if gain >= loose else 0
        outlook[min(max(1, covered_cards(highest) - cards), MOST_GAIN)] += wild
        outlook[VALUE_GAIN] += wild * (covered_value(highest) - value)
        _mark(outlook, swaps | 1 << JOKER, max(1, covered_cards(highest) - cards))


def _mark(outlook: list[int], cards: int, gain: int) -> None:
    outlook[HELPING] |= cards if gain > 0 else 0
    outlook[MELDING] |= cards if gain > 1 else 0
    outlook[FINISHING] |= cards if gain >= outlook[LOOSE_COUNT] else 0


def _best_scores(
    hand: list[int],
    study: Study,
    places: list[int],
    outlooks: list[list[int]],
    unseen: list[int],
) -> tuple[list[int], list[int]]:
    """The cards awaited, and for each the best score after each discard."""
    wants, covers, order = study
    size, twins = len(hand), twins_of(hand)
    discards, floor = 0, 1 << 30
    for at in places:
        discards |= 1 << at
        floor = min(floor, outlooks[at][SCORE])
    awaited, best, rows, blank = places[:0], places[:0], [-1] * 52, [0] * size
    for card, more, gain in wants:
        if rows[card] < 0:
            rows[card] = len(best)
            awaited.append(card)
            best.extend(blank)
        row, pending, live = rows[card], discards & ~more, more if unseen[card] else 0
        for index in order:
            used, score = covers[index][0], covers[index][1] + gain
            if not pending or score <= floor:
                break
            used = joined(used, more, twins) if used & more else used | more
            free = ~used & (1 << size) - 1
            # After this discard, one more card must stay free for the next.
            if used < 0 or not free & (free - 1) or not free & pending:
                continue
            while free & pending:
                at = lowest_bit(free & pending)
                pending ^= 1 << at
                outlook, before = outlooks[at], best[row + at]
                best[row + at] = max(before, score)
                hopeful = (score > before) & (score > outlook[SCORE] + CARD * 3 // 2)
                outlook[HOPEFUL] |= live * hopeful
    return awaited, best
