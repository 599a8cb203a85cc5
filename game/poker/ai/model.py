"""A lean model of one deal's public state, as a flat list of integers.

It is quick to copy, since a search makes many. Seats are counted from the one after the dealer.
Tests hold the model to the rules.
"""

Table = list[int]

SEATS = 4
OPEN, BET, DRAW, FINAL, OVER, UNOPENED = range(6)

# The fields of the whole table.
PHASE, TURN, ANTE, RANKING, REST_TAKES_ALL = range(5)
STEP, RESTED, RAISES, RAISER, ROUND_POT = range(5, 10)  # of this round
FIRST_POT, OPENER = range(10, 12)  # of the first round
# The fields of each seat, read as table[FIELD + seat].
POINTS, STAKED, BETS, LIVE, WAITING, PASSED, SAID, EARLY_SAID, EARLY_BETS, DREW, SIZE = range(
    12, 12 + 11 * SEATS, SEATS
)
# The strongest thing that a seat has said in a round.
_SILENT, CHECKED, CALLED, LED, RAISED = range(5)
NOT_DRAWN = 4

# A move in a betting round is one of these, or the total of a raise.
FOLD, STAY = -1, 0


def begin(table: Table) -> None:
    """Start the deal of a table of zeros whose rules, ante, points, stakes and seats are set."""
    table[FIRST_POT] = table[ROUND_POT] = pot(table)
    table[STEP] = table[ANTE]
    table[OPENER] = table[RAISER] = -1
    for seat in range(SEATS):
        table[DREW + seat] = NOT_DRAWN
    if _ask_everyone(table) < 2:
        _begin_draw(table)
    else:
        _proceed(table, SEATS - 1)


def pot(table: Table) -> int:
    return table[STAKED] + table[STAKED + 1] + table[STAKED + 2] + table[STAKED + 3]


def high_bet(table: Table) -> int:
    return max(table[BETS], table[BETS + 1], table[BETS + 2], table[BETS + 3])


def owed(table: Table) -> int:
    """What the seat in turn needs to match the bet, as far as its points go."""
    seat = table[TURN]
    return min(high_bet(table) - table[BETS + seat], table[POINTS + seat])


def winnable(table: Table) -> int:
    """The part of the pot that the seat in turn plays for if it calls, without that call."""
    reach = table[STAKED + table[TURN]] + owed(table)
    return sum([min(staked, reach) for staked in table[STAKED : STAKED + SEATS]])


def price(table: Table) -> float:
    """The bet that the seat in turn faces, as a share of the pot before it."""
    cost = owed(table)
    return cost / max(1, winnable(table) - cost)


def called_pot(table: Table) -> int:
    """The pot once the seat in turn has matched the bet. Raises are measured in it."""
    return pot(table) + high_bet(table) - table[BETS + table[TURN]]


def live_seats(table: Table) -> list[int]:
    return [seat for seat in range(SEATS) if table[LIVE + seat]]


def stack(table: Table, seat: int) -> int:
    """All that the seat can win from one opponent or lose to one, over the whole deal."""
    held = {at: table[POINTS + at] + table[STAKED + at] for at in (*live_seats(table), seat)}
    return min(held.pop(seat), max(held.values(), default=0))


def deepest_bet(table: Table) -> int:
    """The greatest total of this round that the seat in turn and an opponent can both reach."""
    me, deepest = table[TURN], 0
    for seat in range(SEATS):
        if seat != me and table[LIVE + seat]:
            deepest = max(deepest, table[BETS + seat] + table[POINTS + seat])
    return min(deepest, table[BETS + me] + table[POINTS + me])


def may_raise(table: Table) -> bool:
    """Whether a raise is allowed and somebody could match any of it."""
    return table[RESTED] == 0 and deepest_bet(table) > high_bet(table)


def moved(table: Table, move: int) -> Table:
    """A plain copy of the table, after a move or a draw of this size."""
    following = table.copy()
    (_draw if table[PHASE] == DRAW else _speak)(following, move)
    return following


def _speak(table: Table, move: int) -> None:
    seat, high = table[TURN], high_bet(table)
    table[WAITING + seat] = 0
    if move > 0:
        _raise(table, seat, move, high)
    elif table[PHASE] == OPEN:
        table[PASSED + seat] = 1
    elif move == FOLD:
        table[LIVE + seat] = 0
    else:
        _put_in(table, seat, table[POINTS + seat] if table[RESTED] else owed(table))
        table[SAID + seat] = max(table[SAID + seat], CALLED if high else CHECKED)
    _proceed(table, seat)


def _draw(table: Table, size: int) -> None:
    seat = table[TURN]
    table[DREW + seat] = size
    table[WAITING + seat] = 0
    _proceed(table, seat)


def leave(table: Table, seat: int) -> None:
    table[LIVE + seat] = table[WAITING + seat] = 0
    _proceed(table, table[TURN] + SEATS - 1)


def _put_in(table: Table, seat: int, amount: int) -> None:
    table[POINTS + seat] -= amount
    table[STAKED + seat] += amount
    table[BETS + seat] += amount


def _raise(table: Table, seat: int, total: int, high: int) -> None:
    if table[PHASE] == OPEN:
        table[PHASE], table[OPENER] = BET, seat
    _put_in(table, seat, total - table[BETS + seat])
    table[STEP] = max(table[STEP], total - high)
    table[RESTED] = table[REST_TAKES_ALL] if table[POINTS + seat] == 0 else 0
    table[SAID + seat] = RAISED if high else LED
    table[RAISES] += 1
    table[RAISER] = seat
    _ask_everyone(table)
    table[WAITING + seat] = 0


def _ask_everyone(table: Table) -> int:
    asked = 0
    for seat in range(SEATS):
        table[WAITING + seat] = 1 if table[LIVE + seat] and table[POINTS + seat] else 0
        asked += table[WAITING + seat]
    return asked


def _next_waiting(table: Table, after: int) -> int:
    for step in range(1, SEATS + 1):
        if table[WAITING + (after + step) % SEATS]:
            return (after + step) % SEATS
    return -1


def _proceed(table: Table, after: int) -> None:
    live = live_seats(table)
    with_points = sum([table[POINTS + seat] > 0 for seat in live])
    phase, seat = table[PHASE], _next_waiting(table, after)
    if len(live) == 1:
        table[PHASE] = OVER
    elif seat >= 0 and (phase == DRAW or with_points > 1 or table[BETS + seat] < high_bet(table)):
        table[TURN] = seat
    elif phase == OPEN and seat < 0:
        table[PHASE] = UNOPENED
    elif phase <= BET:
        _begin_draw(table)
    elif phase == DRAW and with_points > 1:
        _ask_everyone(table)
        table[PHASE], table[TURN] = FINAL, _next_waiting(table, table[OPENER] + SEATS - 1)
    else:
        table[PHASE] = OVER


def _begin_draw(table: Table) -> None:
    for seat in range(SEATS):
        table[EARLY_SAID + seat], table[EARLY_BETS + seat] = table[SAID + seat], table[BETS + seat]
        table[SAID + seat] = table[BETS + seat] = 0
        table[WAITING + seat] = table[LIVE + seat]
    table[PHASE], table[TURN] = DRAW, _next_waiting(table, SEATS - 1)
    table[RAISES], table[RAISER] = 0, -1
    table[STEP], table[RESTED], table[ROUND_POT] = table[ANTE], 0, pot(table)
