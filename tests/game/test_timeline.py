import pickle
import tracemalloc

import msgspec
import pytest
from msgspec.structs import replace

from game import registry
from game.core import growing
from game.core.errors import InvalidRecord
from game.core.match import STRETCH, Match
from game.core.timeline import Timeline
from tests.game.long_records import decisions, poker_deals, poker_raises, yanik_hands


def followed_by(record, *actions):
    return replace(record, actions=(*record.actions, *actions))


LONG = {
    # Leaving a carried pot writes the sheet's last line again.
    "deals": lambda: followed_by(poker_deals(700), "pass", "pass", "leave 0"),
    "raises": lambda: followed_by(poker_raises(900), "call", "draw", "draw", "bob", "bob", "deal"),
    "hands": lambda: yanik_hands(2),
    "a whole stretch": lambda: poker_raises(STRETCH),
}


@pytest.mark.parametrize("name", LONG)
def test_a_timeline_gives_the_plain_states_and_events_of_play_in_any_order(name):
    record = LONG[name]()
    match, actions = Match.begin(record)
    states, events = [match.state], []
    for action in actions:
        events.append(match.submit(action))
        states.append(match.state)
    timeline = Timeline(record)
    assert timeline.refusal is None
    assert timeline.events == events
    for index in range(len(actions), -1, -7):
        assert msgspec.json.encode(timeline.states[index]) == msgspec.json.encode(states[index])
        shown = registry.entry(record.game).scoring.hand_number(states[index])
        assert timeline.deal_number(index) == shown
    assert timeline.states[-3:] == states[-3:]
    assert msgspec.json.encode(Match.load(record).state) == msgspec.json.encode(states[-1])
    resumed = timeline.match_at(len(actions) - 1)
    resumed.submit(actions[-1])
    assert (resumed.state, resumed.record()) == (states[-1], record)


def test_neighbouring_deals():
    timeline = Timeline(followed_by(poker_deals(2), "pass"))
    assert [timeline.neighbouring_deal(at, 1) for at in range(8)] == [3, 3, 3, 6, 6, 6, 7, 7]
    assert [timeline.neighbouring_deal(at, -1) for at in range(8)] == [0, 0, 0, 0, 3, 3, 3, 6]


@pytest.mark.parametrize("make", [poker_deals, lambda count: poker_raises(3 * count)])
def test_memory_grows_in_step_with_a_records_length(make):
    def peak(record):
        tracemalloc.start()
        Timeline(record)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(make(2800)) < 6 * peak(make(700))  # Its square would give 16.


def test_a_long_list_is_not_copied_as_it_grows():
    match = Match.begin(poker_deals(0))[0]
    actions = match.parse(poker_deals(700).actions)
    tracemalloc.start()
    sheets = [match.state.sheet for _ in match.play(actions)]
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(sheets[-1]) >= 700
    assert held < 700 * 700 * 8 / 2  # What the pointers of one copy a deal would take.
    assert type(match.state.sheet) is tuple


def test_loading_gives_its_progress_and_an_unreadable_action_wins_over_an_illegal_one():
    shares = list(Timeline(poker_deals(700), later=True).load())
    assert shares == sorted(shares)
    assert len(shares) > 15
    assert 0 < shares[0] < 0.1 < 0.9 < shares[-1] <= 1
    with pytest.raises(InvalidRecord):
        Timeline(followed_by(poker_deals(1), "deal", "dance"))


def test_decisions_carry_a_bounded_sheet_and_can_be_sent_to_the_worker():
    timeline = Timeline(followed_by(poker_deals(700), "deal"))
    points = decisions(timeline)
    assert (len(points), len(timeline), bool(timeline.refusal)) == (1400, 2100, True)
    assert len(points[-1][2].sheet) == growing.LONG
    view = decisions(Timeline(poker_raises(900)))[-1][2]
    sent = pickle.loads(pickle.dumps(view))
    assert (sent, type(sent.history), len(sent.history)) == (view, tuple, 899)
