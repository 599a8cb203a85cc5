"""Records that go on for as long as is asked, each straining another part of the game."""

from game.core.match import Match
from game.core.record import FORMAT, Record

ENDLESS = {"points": 100_000, "ante": 1, "ante_doubles_every": 0}


def poker_deals(count):
    """The shortest deals there are: two seats, and nobody opens."""
    position = {"hands": ["7h 8h 9h Th Jh", "7c 8c 9c Tc Jc"], "points": [10**9] * 2}
    actions = ("pass", "pass", "deal") * count
    return Record(format=FORMAT, game="poker", rules=ENDLESS, position=position, actions=actions)


def poker_raises(count):
    """One deal, raised by a point at a time."""
    start = poker_deals(0)
    actions = tuple(f"raise {total}" for total in range(1, count + 1))
    return Record(
        format=FORMAT, game="poker", rules=ENDLESS, position=start.position, actions=actions
    )


def yanik_hands(count):
    """Hands in which nobody melds, so that the stock runs dry and no card counts."""
    match = Match.new("yanik", 1, seats=2)
    parse = match.game.parse_action

    def moves():
        while match.state.hand_number <= count:
            state = match.state
            if state.phase == "play":
                yield parse(f"discard {match.game.summary(state)['hands'][state.turn].split()[0]}")
            else:
                yield parse({"draw": "draw", "between": "deal"}[state.phase])

    for _ in match.play(moves()):
        pass
    return match.record()


def decisions(timeline):
    return list(timeline.decisions(range(len(timeline.names))))
