"""A match's costliest decisions, and each in sentences."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from game.ai.retry import Retry
from game.ai.review import Decision, same_mistake
from game.core.cards import Cards
from game.core.entry import first_word
from game.core.text import decimal, tr
from game.core.timeline import Timeline
from game.present.study.parts import study_of

WORST = 6
MOST_IN_A_SENTENCE = 2  # moves
_MOST_POINTS = 160
_ABOUT_A_STAKE = ("reenter", "quit")


class Findings:
    """What the decisions that have been judged so far come to."""

    def __init__(self, timeline: Timeline, seats: Sequence[int], staked: bool = True) -> None:
        """A re-entry is judged by its price, and so only where the seats were `staked`."""
        self.timeline, self.seats, self._staked = timeline, seats, staked
        self.decisions: list[Decision] = []
        self.marked: list[Decision] = []  # the worst first, and one for all its repeats
        self.judged: Counter[int] = Counter()  # by seat
        self.flawless: Counter[int] = Counter()
        self._worst: dict[Hashable, Decision] = {}
        self._repeats: Counter[Hashable] = Counter()

    def add(self, decisions: Iterable[Decision]) -> None:
        least, fresh = study_of(self.timeline.game.name).least_marked_loss, []
        for decision in decisions:
            if decision.best in _ABOUT_A_STAKE and not self._staked:
                continue
            self.decisions.append(decision)
            self.judged[decision.seat] += 1
            self.flawless[decision.seat] += decision.loss == 0
            if decision.loss >= least:
                fresh.append(decision)
                key = same_mistake(self.timeline, decision)
                self._repeats[key] += 1
                self._worst[key] = max(self._worst.get(key, decision), decision, key=_cost)
        keys = dict.fromkeys(same_mistake(self.timeline, each) for each in self.marked + fresh)
        costly = sorted((self._worst[key] for key in keys), key=_cost, reverse=True)
        self.marked = [
            each for seat in self.seats for each in [d for d in costly if d.seat == seat][:WORST]
        ]

    def tally(self, seat: int) -> str:
        return tr("review.tally", best=self.flawless[seat], count=self.judged[seat])

    def heading(self, decision: Decision) -> str:
        """A marked mistake's deal, and how often it was made there."""
        deal = tr("sheet.hand", number=self.timeline.deal_number(decision.index))
        count = self._repeats[same_mistake(self.timeline, decision)]
        return f"{deal} · {tr('review.repeats', count=count)}" if count > 1 else deal


def _cost(decision: Decision) -> float:
    return decision.cost


class Chances(NamedTuple):
    line: tuple[float, ...]  # a seat's chance of winning at its decisions, in percent
    mistakes: tuple[int | None, ...]  # at each point, the index of a marked decision
    deals: tuple[int, ...]


def chances(
    timeline: Timeline, decisions: Sequence[Decision], marked: Sequence[Decision]
) -> Chances:
    """For one seat's decisions."""
    judged = [each for each in decisions if each.chance is not None]
    mistakes, every = {each.index for each in marked}, len(judged) // _MOST_POINTS + 1
    shown = [each for n, each in enumerate(judged) if n % every == 0 or each.index in mistakes]
    line = [100 * (each.chance or 0) for each in shown]
    dots = [each.index if each.index in mistakes else None for each in shown]
    deals = [timeline.deal_number(each.index) for each in shown]
    if shown and (winner := timeline.states[-1].winner) is not None:
        won = winner == shown[0].seat
        line.append(100.0 * won)
        dots.append(None)
        # Whoever went out early lost then, however long the others played on.
        deals.append(timeline.deal_number(len(timeline) if won else judged[-1].index))
    return Chances(tuple(line), tuple(dots), tuple(deals))


class Picture(NamedTuple):
    hand: Cards
    raised: tuple[bool, ...]  # for each of its cards, whether the better turn plays it
    beside: tuple[str, Cards] | None


def picture(timeline: Timeline, decision: Decision) -> Picture:
    study, view = study_of(timeline.game.name), timeline.view(decision.index, decision.seat)
    actions, hand = better_actions(timeline, decision), study.arranged(view)
    used = Counter(card for action in actions for card in study.cards(action))
    raised = tuple(hand[:place].count(card) < used[card] for place, card in enumerate(hand))
    return Picture(hand, raised, study.beside(view, actions[0]))


def better_actions(timeline: Timeline, decision: Decision) -> list[Any]:
    return [timeline.game.parse_action(text) for text in decision.better or (decision.best,)]


def played(timeline: Timeline, index: int) -> str:
    view = timeline.view(index, timeline.states[index].turn)
    return study_of(timeline.game.name).as_played(view, timeline.actions[index])


def better(timeline: Timeline, decision: Decision) -> str:
    """The whole of the better turn."""
    game, state, steps = timeline.game, timeline.states[decision.index], []
    for action in better_actions(timeline, decision):
        if first_word(action) != "undo":
            steps.append(study_of(game.name).as_advice(game.view(state, decision.seat), action))
        elif not steps:  # Undoing comes first, and goes back to the start of the turn.
            steps.append(tr("review.start_again"))
        state = game.apply(state, action)[0]
    return tr("review.better", best=tr("review.then").join(steps))


def better_at_the_table(timeline: Timeline, decision: Decision) -> str:
    """For a board that marks the turn's steps itself."""
    is_long = len(decision.better) > MOST_IN_A_SENTENCE
    return tr("review.numbered") if is_long else better(timeline, decision)


def verdict(timeline: Timeline, decision: Decision) -> str:
    advice = better_at_the_table(timeline, decision)
    return tr("review.verdict", played=played(timeline, decision.index), better=advice)


def why(decision: Decision) -> str:
    return tr(decision.code, **decision.details) if decision.code else ""


def cost(game: str, decision: Decision) -> str:
    unit = "stake" if decision.best in _ABOUT_A_STAKE else game
    whole = max(1, round(decision.cost))
    return tr(f"review.cost.{unit}", loss=decimal(decision.cost, 1), count=whole)


def begin_retry(timeline: Timeline, index: int) -> tuple[Retry, str]:
    """The decision to play again, and the words that ask for it."""
    retry = Retry(timeline, index, study_of(timeline.game.name).least_marked_loss)
    return retry, tr("retry.begin", played=played(timeline, index))
