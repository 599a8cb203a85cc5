import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from game.club.matches.seating import SeatChoice
from game.club.settings import Settings
from game.core.engine import LEVELS
from game.core.match import Match
from game.core.record import Record, read_record
from game.poker.rules import events as poker
from game.poker.rules.ranking import Ranking, category
from game.registry import GAMES
from game.yanik.rules import events as yanik
from tests.game.club.support import COMPUTER, assert_worded, audit, dump, play, refused, table


def test_opening_the_club_loads_neither_game():
    code = (
        "import sys; from game.club.club import Club; club = Club.in_memory();"
        "club.ensure_profile(); club.unfinished(); club.quick_setup('yanik'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.club.club" in loaded
    assert not {"game.yanik", "game.poker", "game.ai", "numpy", "pygame"} & set(loaded)


def test_settings_persist(launch):
    club = launch()
    assert club.settings == Settings()
    chosen = Settings(language="tr", window_size=(1280, 720), volume=0.2, lessons_done=("a", "b"))
    club.save_settings(chosen)
    assert club.settings == launch().settings == chosen


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "okey"}, "record.game"),
        ({"room": 3}, "club.no_such_room"),
        ({"seats": (COMPUTER,)}, "record.players"),
        ({"seats": (COMPUTER,) * 5}, "record.players"),
        ({"seats": (SeatChoice(), COMPUTER)}, "club.seat_unfilled"),
        ({"seats": (SeatChoice(1), SeatChoice(1))}, "club.seated_twice"),
        ({"seats": (SeatChoice(1, "easy"), COMPUTER)}, "club.level_for_person"),
        ({"seats": (SeatChoice(None, "god"), COMPUTER)}, "club.bad_level"),
        ({"seats": (SeatChoice(99), COMPUTER)}, "club.no_such_member"),
        ({"rules": {"opening": "never"}}, "record.bad_value"),
        ({"clock": 7}, "club.bad_clock"),
        ({"away_seconds": 0}, "club.bad_wait"),
        ({"seed": 7}, "club.numbered_needs_practice"),
        ({"seed": -1, "room": 0}, "club.bad_deal_number"),
    ],
)
def test_a_bad_setup_is_refused_and_stakes_nothing(club, change, code):
    setup = replace(table(club), **change)
    before = dump(club)
    assert_worded(club.check_setup(setup), code)
    refused(code, club.start, setup)
    assert dump(club) == before


def test_a_held_stake_cannot_be_staked_at_another_table(club):
    setup = table(club, room=10)
    first, second = club.start(setup), club.start(setup)
    assert first.match.header.seed != second.match.header.seed
    assert (club.profiles()[0].balance, club.profiles()[0].held) == (5, 20)
    refused("club.cannot_sit", club.start, setup)
    assert club.quick_setup("yanik").room == 1
    club.start(club.quick_setup("yanik"))
    assert club.last_setup("yanik") == setup
    assert len(club.unfinished()) == 3
    audit(club)


def test_the_last_setup_is_remembered_and_shapes_the_quick_one(launch):
    club = launch()
    assert club.check_setup(club.quick_setup("poker")) is None
    people = table(club, people=2).seats[:2]
    setup = table(club, "poker", room=2, rules={"ante": 10}, clock=30)
    setup = replace(setup, seats=(*people, SeatChoice(None, "easy"), SeatChoice(None, "master")))
    club.start(setup)
    club.start(table(club, "poker", people=0))
    club = launch()
    assert club.last_setup("poker") == setup
    quick = club.quick_setup("poker")
    assert [seat.level for seat in quick.seats] == [None, "easy", "master", "easy"]
    assert (quick.room, quick.rules, quick.clock) == (1, {"ante": 10}, 0)
    club.delete_profile(people[1].member_id)
    assert club.check_setup(club.last_setup("poker")) is None


def test_the_menus_game_and_level_are_remembered_without_making_a_profile(launch):
    club = launch()
    assert (club.habits.game, club.habits.levels("poker")) == ("yanik", ["normal"] * 3)
    club.habits.use_game("poker")
    club.habits.use_level("poker", "hard")
    club = launch()
    assert (club.habits.game, club.habits.levels("poker")) == ("poker", ["hard"] * 3)
    assert club.known_profile() is None
    assert [seat.level for seat in club.last_setup("poker").seats] == [None, *["hard"] * 3]
    club.start(table(club, "yanik", people=2))
    club.habits.use_level("yanik", "easy")
    assert club.habits.game == "yanik"
    assert [seat.level for seat in club.last_setup("yanik").seats] == [None, None, "easy", "easy"]


def test_a_rematch_keeps_the_opponents_who_can_pay(club):
    setup = table(club, room=10)
    first = club.start(setup)
    second = club.start(club.rematch_setup(first.setup))
    assert second.occupants == first.occupants
    third = club.rematch_setup(second.setup)
    assert third.seats == setup.seats
    refused("club.cannot_sit", club.start, third)
    assert club.start(club.rematch_setup(second.setup, practice=True)).occupants == first.occupants
    assert club.last_setup("yanik") == setup
    assert club.rematch_setup(club.start(table(club, room=0, seed=7)).setup).seed is None


@pytest.mark.parametrize("game", GAMES)
def test_a_match_resumes_exactly_and_pays_its_winner(launch, game):
    club = launch()
    sitting = club.start(table(club, game, room=2, people=2), seed=2**127 + 5)
    play(sitting, lambda _: len(sitting.match.actions) == 9)
    club = launch()
    (summary,) = club.unfinished()
    assert (summary.game, summary.room, summary.people, summary.winner) == (game, 2, (0, 1), None)
    resumed = club.resume(summary.id)
    assert resumed is club.resume(summary.id)
    assert resumed.match.state == sitting.match.state
    assert (resumed.occupants, resumed.setup) == (sitting.occupants, sitting.setup)
    assert resumed.opponent_seed() == sitting.opponent_seed()
    play(resumed)
    winner = resumed.match.state.winner
    assert resumed.pot == 2 * (resumed.match.state.prize if game == "yanik" else 4)
    assert sum(resumed.winnings) == 0 < resumed.winnings[winner]
    club = launch()
    for occupant, won in zip(resumed.occupants, resumed.winnings, strict=True):
        member = club.member(occupant.member_id)
        assert (member.balance, member.held) == (25 + won, 0)
    assert club.unfinished() == []
    assert club.finished()[0].winner == winner
    assert Match.load(read_record(club.export(summary.id))).state == resumed.match.state
    audit(club)


def test_finished_matches_are_paged_in_the_order_they_ended(club, calendar):
    sittings = [club.start(table(club, room=0)) for _ in range(3)]
    for index in (1, 2, 0):
        calendar.move(days=-1)
        sittings[index].wind_up()
    assert [summary.id for summary in club.finished(0, 2) + club.finished(2, 2)] == [1, 3, 2]
    assert [line.kind for line in club.ledger(1)] == ["weekly"]
    refused("club.no_such_match", club.resume, 4)
    refused("club.nowhere_to_export", club.export, 1)


def test_an_export_overwrites_nothing(launch):
    club = launch()
    club.start(table(club)).wind_up()
    first = club.export(1)
    assert club.export(1) == first
    first.write_text("my notes")
    assert club.export(1).name == "yanik-1-2.json"
    assert first.read_text() == "my notes"


def test_nothing_shows_the_cards_of_an_unfinished_match(launch):
    club = launch()
    sitting = club.start(table(club))
    record = sitting.match.record()
    refused("club.still_playing", club.record_of, sitting.id)
    refused("club.still_playing", club.export, sitting.id)
    refused("club.still_playing", club.practice, record, 1)
    refused("club.still_playing", club.start, table(club, room=0, seed=record.seed))
    sitting.wind_up()
    assert club.practice(record, 1).people == club.practice(record, 1).people == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_playing_from_here_is_free_and_uncounted(launch, game):
    club = launch()
    play(club.start(table(club, game), seed=3))
    whole, before = club.record_of(1), (club.statistics(1, game), club.profiles())
    refused("club.match_over", club.practice, whole, 0)
    part = replace(whole, actions=whole.actions[:3])
    refused("club.practice_empty_seat", club.practice, part, 4)
    assert [each.level for each in club.practice(part, 2).occupants].count("master") == 3
    club = launch()
    sitting = club.resume(2)
    assert (sitting.match.state, sitting.people) == (Match.load(part).state, (2,))
    play(sitting)
    play(club.start(table(club, game, room=0, seed=3)))
    assert (club.statistics(1, game), club.profiles()) == before


def test_the_regulars_keep_their_seats_in_a_match_that_is_taken_over(club):
    names = ("Berber Sabri", "Çırak Emre", "Somebody", "Berber Sabri")
    seated = club.take_over(Match.new("poker", 3), 2, names).occupants
    assert [each.name for each in seated[:2]] == ["Berber Sabri", "Çırak Emre"]
    assert [each.level for each in seated] == ["master", "master", None, "master"]
    assert len({each.member_id for each in seated}) == 4


def test_playing_from_a_position_with_an_empty_seat(launch):
    position = {"hands": ["7h 8h 9h 2c", None, "4c 9s"]}
    record = Record(format=1, game="yanik", position=position, actions=("draw",))
    refused("club.practice_empty_seat", launch().practice, record, 1)
    launch().practice(record, 2)
    assert launch().resume(1).match.state == Match.load(record).state


def test_yanik_statistics_agree_with_what_happened(club):
    setup = table(club, room=1)
    mixed = replace(setup, seats=(*setup.seats[:3], SeatChoice(None, "hard")))
    sittings, events = [], []
    for seed, each in enumerate((setup, mixed, mixed)):
        sittings.append(sitting := club.start(each, seed))
        if seed == 0:
            sitting.step_away(0)  # Timeouts throw cards at random, and so draw fines.
        events += play(sitting)
    figures = club.statistics(1, "yanik")
    mine = Counter(type(event) for event in events if getattr(event, "seat", None) == 0)
    outs = [event.score.went_out for event in events if isinstance(event, yanik.Scored)]
    assert (figures.played, figures.won) == (3, mine[yanik.Won])
    assert figures.fines == mine[yanik.Fined] > 0
    assert figures.burns == mine[yanik.Burned] > 0
    assert figures.hands_won == outs.count(0) > 0
    assert figures.net == sum(sitting.winnings[0] for sitting in sittings)
    assert [figures.by_level[level].played for level in LEVELS] == [0, 1, 2, 0]
    assert club.statistics(1, "yanik", "hard").played == 2
    assert club.statistics(1, "poker").played == 0
    totals = [25 + sum(each.winnings[0] for each in sittings[:n]) for n in range(4)]
    assert [points for _, points in figures.points] == totals


def test_poker_statistics_count_only_hands_that_were_shown(club):
    setup = table(club, "poker", room=0, people=2, seats=2)
    events = [event for seed in range(8) for event in play(club.start(setup, seed))]
    shown = [each for each in events if isinstance(each, poker.Showed) and each.seat == 1]
    figures = club.statistics(2, "poker", "people")
    assert (
        figures.best_hands
        == Counter(category(each.cards, Ranking("standard")) for each in shown)
        != {}
    )
    assert figures.won == events.count(poker.Won(1))
    assert figures.played == 8
