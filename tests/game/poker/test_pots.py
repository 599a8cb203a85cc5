from random import Random

from pokerkit import Automation, NoLimitDeuceToSevenLowballSingleDraw, StandardHighHand

from game.core.cards import format_cards
from game.poker.entry import RULES
from game.poker.rules import actions as act
from game.poker.rules.ranking import PACK


class HighDraw(NoLimitDeuceToSevenLowballSingleDraw):
    hand_types = (StandardHighHand,)


def pokerkit_stacks(hands, stacks, folds):
    manual = (Automation.HOLE_DEALING, Automation.CARD_BURNING)
    automations = tuple(step for step in Automation if step not in manual)
    state = HighDraw.create_state(automations, True, 5, 0, 5, stacks, len(stacks))
    for seat, hand in enumerate(hands):
        state.deal_hole(hand.replace(" ", ""), seat)
    while state.status:
        if state.can_stand_pat_or_discard():
            state.stand_pat_or_discard()
        elif state.can_burn_card("??"):
            state.burn_card("??")
        elif state.actor_index in folds:
            state.fold()
        elif state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
        else:
            state.check_or_call()
    return state.stacks


def our_stacks(hands, stacks, folds):
    state, _ = RULES.start({"rest": "match"}, 0, len(hands), {"hands": hands, "points": stacks})
    while state.turn is not None:
        view = RULES.view(state, state.turn)
        wishes = [act.Draw(), act.PASS if state.turn in folds else act.REST, act.CALL]
        state, _ = RULES.apply(state, next(w for w in wishes if not RULES.check(view, w)))
    return state.points, state.outcome


def test_random_side_pots_agree_with_pokerkit_but_for_odd_points():
    rng, side_pots, splits = Random(1), 0, 0
    for deal in range(300):
        count = rng.choice((3, 4))
        hands = ["Kh Kd Ad Qd 7d", "Kc Ks Ah Qh 7c"][: 1 + deal % 2]
        free = [card for card in PACK if format_cards([card]) not in " ".join(hands)]
        rng.shuffle(free)
        hands += [format_cards(free[5 * n : 5 * n + 5]) for n in range(count - len(hands))]
        stacks = [rng.randint(15, 200) for _ in range(count)]
        folds = {count - 1} if rng.random() < 0.3 else set()
        ours, outcome = our_stacks(hands, stacks, folds)
        paid = [event for event in outcome if hasattr(event, "shares")]
        odd = sum(len(set(pot.shares)) > 1 for pot in paid)
        theirs = pokerkit_stacks(hands, stacks, folds)
        assert all(abs(a - b) <= odd for a, b in zip(ours, theirs, strict=True)), (hands, stacks)
        side_pots += len(paid) > 1
        splits += any(len(pot.winners) > 1 for pot in paid)
    assert side_pots > 200
    assert splits > 20
