from game.club.club import Club
from game.poker.rules import events as poker
from game.yanik.rules import events as yanik
from tests.game.club.support import play, table


def everyones(club, game):
    return [club.statistics(profile.id, game).counts for profile in club.profiles()]


def test_places_and_yanik_hands_are_counted_with_their_denominators():
    club = Club.in_memory()
    sitting = club.start(table(club, room=0, people=4, rules={"reentries": "never"}), 1)
    scores = [event.score for event in play(sitting) if isinstance(event, yanik.Scored)]
    counts = everyones(club, "yanik")
    assert sorted(key for each in counts for key in each if key.startswith("place.")) == [
        f"place.{place}" for place in (1, 2, 3, 4)
    ]
    assert counts[sitting.match.state.winner]["place.1"] == 1
    for seat, own in enumerate(counts):
        assert own["placed"] == 1
        assert own["deals"] == sum(score.values[seat] is not None for score in scores)
        assert own.get("deals.gone_out", 0) == sum(score.went_out == seat for score in scores)
        assert own.get("deals.burned", 0) == own.get("burns", 0)


def test_showdowns_and_the_biggest_pot_are_counted():
    club, biggest, shown, won = Club.in_memory(), 0, 0, 0
    for seed in range(8):
        sitting = club.start(table(club, "poker", room=0, people=2, seats=2), seed)
        events = play(sitting)
        pots = [e for e in events if isinstance(e, poker.Paid) and 0 in e.winners]
        biggest = max([biggest, *(pot.shares[pot.winners.index(0)] for pot in pots)])
        shown += sum(isinstance(e, poker.Showed) and e.seat == 0 for e in events)
        won += sum(pot.cards is not None for pot in pots)
    own = everyones(club, "poker")[0]
    assert 0 < won < shown
    assert (own["most.pot"], own["showdowns"], own["showdowns.won"]) == (biggest, shown, won)
