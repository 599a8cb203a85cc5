"""The tree of one plan, which grows a draw and a last round wherever a deal often comes."""

import numpy as np
from numpy.typing import NDArray

from build.training.poker.regret import DECISION, DRAWN, END, NODE, Learning
from game.poker.ai import model as m
from game.poker.ai.blunders import allowed
from game.poker.ai.choices import share_of, sized_raise
from game.poker.ai.data import Floats, cards
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import Table
from game.poker.ai.plans import Key
from game.poker.ai.tree import FIRST_ROUND, Tree, short_menu
from game.poker.ai.valuing import room_to_bet

ANTE = 20
_MOST_NODES, _MOST_LAST_ROUNDS, _MOST_HABITS = 2_000_000, 100_000, 100_000
# People bet other sizes than `honest` does, so this share of its raises is spread over them all.
_ODD_SIZES = {2: 0.02, 3: 0.15, 4: 0.15}  # by the seats
_TOLLS = {2: 0.005, 3: 0.02, 4: 0.025}  # in pots, by the seats
_PER_PLAYER = 6  # each one after the second makes a draw or a last round about so much larger


def first_table(key: Key) -> Table:
    table = [0] * m.SIZE
    table[m.ANTE], table[m.RANKING], table[m.REST_TAKES_ALL] = ANTE, key.ranking, 1
    for seat in range(key.seats):
        table[m.LIVE + seat], table[m.STAKED + seat] = 1, ANTE
        table[m.POINTS + seat] = (key.depth - 1) * ANTE
    m.begin(table)
    return table


class Growth:
    def __init__(self, key: Key) -> None:
        census = cards(key.ranking)
        matrices = (*census.overlaps, census.wins, *census.becomes, *census.becomes.swapaxes(1, 2))
        self.state = Learning(
            nodes=np.zeros(_MOST_NODES, NODE),
            habits=_zeros(_MOST_HABITS, CLASSES),
            regrets=_zeros(3, _MOST_NODES, CLASSES),
            sums=_zeros(_MOST_NODES, CLASSES),
            visits=_zeros(_MOST_NODES),
            worths=_zeros(_MOST_LAST_ROUNDS, m.SEATS, 2, CLASSES),
            matrices=np.array(matrices),
            held=_zeros(2, m.SEATS, 2, CLASSES),
        )
        self.size = self.last_rounds = 0
        self._habits: dict[bytes, int] = {}
        self._habit(np.ones(CLASSES, np.float32))
        self._last_rounds: dict[tuple[int, ...], NDArray[np.void]] = {}
        tree = Tree(first_table(key), FIRST_ROUND)
        self._append(self._nodes(tree))
        # The nodes that may yet grow, each with the table at the end of its first round.
        self._buds = {at: t for at, t in enumerate(tree.tables) if t[m.PHASE] == m.DRAW}

    def grow(self, least: float) -> None:
        """Wherever the visits, times the pot in antes, come to this much for two players."""
        nodes = self.state.nodes[: self.size]
        dearness = _PER_PLAYER ** (nodes["live"].sum(axis=1) - 2.0)
        ripe = self.state.visits[: self.size] * np.sqrt(nodes["pot"] / ANTE) >= least * dearness
        for at in filter(self._buds.__contains__, np.flatnonzero(ripe).tolist()):
            table = self._buds.pop(at)
            if (nodes["drew"][at] == m.NOT_DRAWN).all():
                self._grow_draw(at, table)
            elif nodes["room"][at]:
                nodes["first"][at] = self._append(self._last_round(table))
                nodes["worth"][at] = self.last_rounds
                self.last_rounds += 1

    def _grow_draw(self, at: int, table: Table) -> None:
        grown = self._nodes(Tree(table))
        root, nodes = self._append(grown), self.state.nodes
        for field in ("kind", "turn", "first", "count"):
            nodes[field][at] = nodes[field][root]
        self._buds |= dict.fromkeys((root + np.flatnonzero(grown["kind"] == DRAWN)).tolist(), table)

    def _last_round(self, table: Table) -> NDArray[np.void]:
        """All the draws that follow one first round share its shape."""
        if (fields := tuple(table)) not in self._last_rounds:
            while table[m.PHASE] == m.DRAW:
                table = m.moved(table, 0)
            self._last_rounds[fields] = self._nodes(Tree(table, short_menu(table)))
        return self._last_rounds[fields]

    def _append(self, nodes: NDArray[np.void]) -> int:
        root, self.size = self.size, self.size + len(nodes)
        self.state.nodes[root : self.size] = nodes
        self.state.nodes["first"][root : self.size] += root * (nodes["count"] > 0)
        return root

    def _nodes(self, tree: Tree) -> NDArray[np.void]:
        rows, honest = [], [0]
        for at, table in enumerate(tree.tables):
            before, move = tree.tables[tree.parents[at]], tree.moves[at]
            if children := tree.children[at]:
                honest += map(self._habit, _as_people_play(tree, at))
            raised = move > 0 and before[m.PHASE] != m.DRAW
            live, opened = m.live_seats(table), table[m.PHASE] != m.UNOPENED
            ended = before[m.PHASE] == m.FINAL or len(live) == 1 or not opened
            rows.append((
                children.start if children else 0,
                self._habit(allowed(before, move)),
                honest[at],
                0,
                share_of(before, move) if raised else move,
                _toll(before, move),
                0 if children or ended else room_to_bet(table, live[0]),
                0,
                m.pot(table) * opened,
                [staked * opened for staked in table[m.STAKED : m.STAKED + m.SEATS]],
                [here * opened for here in table[m.LIVE : m.LIVE + m.SEATS]],
                table[m.DREW : m.DREW + m.SEATS],
                DECISION if children else END if ended else DRAWN,
                table[m.TURN] + m.SEATS * (table[m.PHASE] == m.DRAW),
                len(children),
            ))  # fmt: skip
        return np.array(rows, NODE)

    def _habit(self, chances: Floats) -> int:
        row = self._habits.setdefault(chances.tobytes(), len(self._habits))
        self.state.habits[row] = chances
        return row


def _toll(table: Table, move: int) -> float:
    """Many sizes are worth about the same. A small charge keeps Usta to the usual ones unless
    another is clearly better, so that far fewer lines need to be solved and stored."""
    if move <= 0 or table[m.PHASE] > m.BET:
        return 0.0
    usual = (0.5, 1) if table[m.PHASE] == m.OPEN else (1,)
    toll = _TOLLS[table[m.FIRST_POT] // ANTE] * m.pot(table)
    return 0.0 if move in [sized_raise(table, share) for share in usual] else toll


def _as_people_play(tree: Tree, node: int) -> list[Floats]:
    chances, table = tree.honest_chances(node), tree.tables[node]
    raises = [at for at, child in enumerate(tree.children[node]) if tree.moves[child] > 0]
    if raises and table[m.PHASE] <= m.BET:
        odd = _ODD_SIZES[table[m.FIRST_POT] // ANTE]
        spread = odd / len(raises) * sum(chances[at] for at in raises)
        for at in raises:
            chances[at] = (1 - odd) * chances[at] + spread
    return chances


def _zeros(*shape: int) -> Floats:
    """Memory that is never written to costs nothing."""
    return np.zeros(shape, np.float32)
