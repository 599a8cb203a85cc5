"""A quick player, ready-made tables, and an audit of the club's books."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from random import Random

from game.club.matches.seating import SeatChoice, Setup
from game.core.errors import Problem
from game.core.text import LANGUAGES, explain, language, set_language
from game.yanik.rules.actions import Discard, Draw, LayOff, Meld, Reenter
from game.yanik.rules.checks import outcome

COMPUTER = SeatChoice(None, "normal")
MONDAY = datetime(2026, 1, 5, 0, 0)


class Calendar:
    def __init__(self):
        self.time = MONDAY + timedelta(days=2)

    def __call__(self):
        return self.time

    def move(self, **change):
        self.time += timedelta(**change)


def table(club, game="yanik", room=1, people=1, seats=4, **options):
    for number in range(len(club.profiles()), people):
        club.create_profile(f"Player {number}", number)
    choices = [SeatChoice(profile.id) for profile in club.profiles()[:people]]
    return Setup(game, room, (*choices, *[COMPUTER] * (seats - people)), **options)


def choose(sitting, random):
    """Any poker action; in Yanık, whatever empties the hand, so that hands end."""
    view = sitting.match.view(sitting.match.state.turn)
    legal = sitting.match.game.legal_actions(view)
    if sitting.setup.game == "poker":
        return random.choice(legal)
    if eager := [action for action in legal if isinstance(action, Meld | LayOff | Draw)]:
        return eager[0]
    if discards := [action for action in legal if isinstance(action, Discard)]:
        random.shuffle(discards)
        return next((each for each in discards if not outcome(view, each.card).fined), discards[0])
    return random.choice(legal)


def play(sitting, until=lambda state: False, random=None):
    """Play to the end, or until the state is as asked. Returns the events."""
    random, events = random or Random(0), []
    while not sitting.over and not until(sitting.match.state):
        events += sitting.submit(sitting.due() or choose(sitting, random))
    return events


def burned_table(club, room=1):
    """Four profiles, of whom just one is being asked to re-enter."""
    setup = table(club, room=room, people=4)
    sitting = club.start(setup, seed=BURNS_ONE)
    play(sitting, lambda state: state.phase == "reentry")
    state = sitting.match.state
    assert [seat for seat in range(4) if state.penalties[seat] > 100] == [state.turn]
    assert Reenter() in sitting.match.game.legal_actions(sitting.match.view(state.turn))
    return sitting, state.turn, setup.seats[state.turn].member_id


BURNS_ONE = 1


def assert_worded(problem, code):
    assert isinstance(problem, Problem)
    assert problem.code == code
    before, texts = language(), set()
    for each in LANGUAGES:
        set_language(each)
        texts.add(explain(problem))
    set_language(before)
    assert len(texts) == len(LANGUAGES)


def refused(code, call, *arguments):
    try:
        call(*arguments)
    except Problem as problem:
        assert_worded(problem, code)
        return problem
    raise AssertionError(f"not refused with {code}")


def sql(club, query, *values):
    return club.store.rows(query, *values)


def dump(club):
    return list(club.store.connection.iterdump())


def audit(club):
    """Every ÖP ever granted is in an account or in the pot of an unfinished match."""
    accounts, granted, flows = defaultdict(lambda: (0, 0)), 0, Counter()
    lines = "SELECT member_id, kind, amount, held_amount, balance, held, match_id FROM ledger"
    for member, kind, amount, held_amount, balance, held, match in sql(
        club, f"{lines} ORDER BY id"
    ):
        accounts[member] = (accounts[member][0] + amount, accounts[member][1] + held_amount)
        assert accounts[member] == (balance, held)
        assert min(balance, held) >= 0
        granted += amount if kind == "weekly" else 0
        flows[match] += amount
    members = {row[0]: row[1:] for row in sql(club, "SELECT id, balance, held FROM members")}
    assert members == accounts
    holds = sql(club, "SELECT member_id, sum(held) FROM entries GROUP BY member_id")
    assert all(members[member][1] == held for member, held in holds)

    pots = 0
    for summary in club.unfinished():
        state = club.resume(summary.id).match.state
        assert state.winner is None
        pot = summary.room * (state.pot if summary.game == "yanik" else len(state.seated))
        assert flows.pop(summary.id, 0) == -pot
        pots += pot
        # Held: the last stake of each seat, unless its owner burned.
        query = "SELECT seat, sum(held) FROM entries WHERE match_id = ? GROUP BY seat"
        for seat, held in sql(club, query, summary.id):
            stake = summary.room * (state.stakes[seat] if summary.game == "yanik" else 1)
            burnable = summary.game == "yanik" and state.penalties[seat] > 100
            assert held == stake or (burnable and held == 0)
    assert not any(flow for match, flow in flows.items() if match is not None)
    assert not sql(
        club, "SELECT 1 FROM entries JOIN matches ON id = match_id WHERE finish_order AND held"
    )
    assert sum(balance for balance, _ in members.values()) + pots == granted
