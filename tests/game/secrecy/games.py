"""What each game keeps secret, and how to play it so that everything happens."""

from collections import Counter

from msgspec.structs import replace

from game.poker.rules import actions as poker
from game.poker.rules import ranking
from game.poker.rules import transitions as poker_rules
from game.yanik.rules import actions as yanik
from game.yanik.rules import melds
from game.yanik.rules import transitions as yanik_rules
from game.yanik.rules.checks import outcome
from game.yanik.rules.view import view as yanik_view
from tests.game.secrecy.twins import Secrets


def _someone(state, chance):
    return chance.choice([seat for seat, seated in enumerate(state.seated) if seated])


def _hands(step, viewer):
    """The viewer's own cards, before and after."""
    states = [] if viewer is None else filter(None, (step.before, step.after))
    return {card for state in states for card in state.hands[viewer] or ()}


class Yanik(Secrets):
    shuffler = yanik_rules
    tables = (({}, 4, 1), ({"opening": "each"}, 3, 2), ({}, 2, 3), ({}, 4, 4))
    STALLED = 3  # the playout in which nobody melds, so that the stock runs out, and all leave

    def pack_of(self, step):
        return tuple(set(melds.PACK))

    def choose(self, game, state, chance, playout):
        roll, stalled = chance.random(), playout == self.STALLED
        if stalled and state.hand_number > 1:
            return yanik.Leave(_someone(state, chance)) if roll < 0.1 else yanik.Timeout()
        if state.phase == "between" and not all(state.seated) and state.hand_number < 6:
            return yanik.Join(state.seated.index(False))
        if state.phase == "reentry" and max(state.stakes) == 1:
            return yanik.Reenter()
        if len(state.checkpoints) > 1 and sum(state.seated) > 2 and roll < 0.03:
            return yanik.Leave(state.turn)
        if state.turn is not None and roll < 0.06:
            return yanik.Timeout()
        legal = game.legal_actions(game.view(state, state.turn))
        wanted = (yanik.Swap, yanik.Meld | yanik.LayOff) if roll < 0.9 else ()
        for kind in (yanik.Draw | yanik.Discard,) if stalled else wanted:
            if some := [action for action in legal if isinstance(action, kind)]:
                return chance.choice(some)
        return yanik.Undo() if state.checkpoints and roll > 0.95 else chance.choice(legal)

    def hidden(self, state, relabel):
        return {
            "hands": tuple(map(relabel, state.hands)),
            "stock": relabel(state.stock),
            "checkpoints": tuple(
                replace(point, hand=relabel(point.hand)) for point in state.checkpoints
            ),
        }

    def seen(self, step, viewer):
        before, action, after = step.before, step.action, step.after
        cards = _hands(step, viewer)
        if len(after.sheet) == after.hand_number:  # The hands are turned up to be counted.
            cards.update(*filter(None, after.hands))
        if before is None or isinstance(action, yanik.Deal):
            return cards
        cards.update(*before.known, getattr(action, "cards", ()))
        if hasattr(action, "card"):
            cards.add(action.card)
        if isinstance(action, yanik.Timeout):
            cards.update(after.discards[:1])
        for point in before.checkpoints:  # what has gone to the table in this turn
            cards.update(Counter(point.hand) - Counter(before.hands[before.turn]))
        return cards

    def told(self, before, action, after):
        if isinstance(action, yanik.Timeout):
            return after.discards[:1]  # The seed picks the card, and it is thrown face up.
        if isinstance(action, yanik.Discard):
            # Melds come back if the rest of the hand would burn, which tells that it would.
            return outcome(yanik_view(before, before.turn), action.card).take_back
        return None


class Poker(Secrets):
    shuffler = poker_rules
    tables = tuple(
        (rules, seats, seed)
        for rules in ({"points": 60, "ante": 5}, {"points": 100, "rest": "match"})
        for seed, seats in enumerate((2, 3, 4, 4, 4))
    ) + tuple(
        ({"points": 40, "ante": 4, "pack": "by_players", "ranking": "traditional"}, seats, seats)
        for seats in (2, 3, 4)
    )

    def pack_of(self, step):
        return step.after.ranking.pack

    def choose(self, game, state, chance, playout):
        roll, legal = chance.random(), game.legal_actions(game.view(state, state.turn))
        if roll < 0.015:
            return poker.Leave(_someone(state, chance))
        if state.turn is not None and roll < 0.06:
            return poker.Timeout()
        if state.phase == "draw" and roll < 0.7:  # Many cards, so that the stock runs out.
            return poker.Draw(tuple(chance.sample(state.hands[state.turn], 4)))
        calm = [action for action in legal if action in (poker.CALL, poker.BOB)] or legal[:2]
        return chance.choice(calm if roll < 0.8 else legal)

    def hidden(self, state, relabel):
        return {
            "hands": tuple(map(relabel, state.hands)),
            "thrown": tuple(map(relabel, state.thrown)),
            "stock": relabel(state.stock),
            "muck": relabel(state.muck),
        }

    def seen(self, step, viewer):
        before, after = step.before, step.after
        cards = _hands(step, viewer)
        if viewer is not None:
            cards.update(after.thrown[viewer])
        if before and after.paid_deals > before.paid_deals and sum(after.live) > 1:  # a showdown
            cards.update(*filter(None, after.hands), self.told(before, step.action, after))
        return cards

    def told(self, before, action, after):
        """At a showdown, the openers that were thrown from a hand that can no longer open."""
        if after.opener is None or after.paid_deals == before.paid_deals or sum(after.live) < 2:
            return set()
        hand, thrown = after.hands[after.opener], after.thrown[after.opener]
        if not hand or ranking.can_open(hand, after.ranking):
            return set()
        dealt = (*hand[: len(hand) - len(thrown)], *thrown)
        return set(thrown) & set(ranking.combination(dealt, after.ranking))

    def action(self, action, relabel):
        return poker.Draw(relabel(action.thrown)) if isinstance(action, poker.Draw) else action


SECRETS = {"yanik": Yanik(), "poker": Poker()}
