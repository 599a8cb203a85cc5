"""A club with years of play in it, made in a minute.

Each match is started and ended through the club, ten a day until today, so that stakes, ratings and
stars are as play leaves them. It is ended by forfeits, and is then given the actions of a match
that was played in full. Likewise, each night is stored as a copy of one that was played.
"""

from contextlib import closing
from datetime import datetime, timedelta
from random import Random

from msgspec.json import encode
from msgspec.structs import replace

from game import registry
from game.ai import levels
from game.club.career.career import Career
from game.club.hosting import HostingClub
from game.club.matches import match_rows, scorekeeping
from game.club.matches.seating import SeatChoice, Setup
from game.core.engine import LEVELS
from game.night import road, saving
from game.night.night import Night
from game.night.nights import Nights
from game.night.state import Terms
from game.yanik.puzzles.catalogue import puzzles
from game.yanik.puzzles.progress import Progress
from tests.bench import career_play
from tests.game.club.support import Calendar, sql
from tests.game.night import support as night_play

GUEST = "Konuk"
SEED = 1
MATCHES_A_DAY = 10


def fill_club(folder, matches, nights):
    """The first profile sits at every match, and a guest at half of them, and at the last two."""
    calendar, chance = Calendar(), Random(0)
    calendar.time = datetime.now() - timedelta(days=matches / MATCHES_A_DAY)
    with closing(HostingClub.open(folder, calendar)) as club:
        me, *family = [club.create_profile(name, 1) for name in ("Ayşe", "Bora", "Cem")]
        guest = club.guests.admit(GUEST, None, 10)[0]
        games = registry.names()
        played = {game: _played_match(game) for game in games}
        for left in reversed(range(matches)):
            calendar.move(days=1 / MATCHES_A_DAY)
            game = games[left % 2]
            if left % 10 == 7 or left % 100 == 6:
                house = [it for it in Career(club).tour(me.id, game) if it.open][-1].house
                setup = Career(club).visit(me.id, game, house.id)
            else:
                others = [guest] * (left % 4 < 2) + [chance.choice(family)] * (left % 5 == 3)
                setup = _table(club, game, [me, *others], chance)
            _add_match(club, setup, played[game], chance)
        _add_nights(club, me, nights, chance)
        progress = Progress(club, me.id)
        for puzzle in puzzles()[: nights // 2]:
            progress.note(puzzle, solved=chance.random() < 0.7)
        club.habits.use_game(games[0])


def _played_match(game):
    return career_play.play(game, {}, [levels.players(game)["easy"]] * 4, SEED)[2]


def _table(club, game, people, chance):
    computers = [SeatChoice(None, chance.choice(LEVELS)) for _ in range(4 - len(people))]
    room = min(1, *(club.member(person.id).balance for person in people))
    return Setup(game, room, (*(SeatChoice(person.id) for person in people), *computers))


def _add_match(club, setup, played, chance):
    with club.store.transaction():
        sitting = club.start(setup, SEED)
        for seat in chance.sample(range(4), 3):
            sitting.forfeit(seat)
        if not setup.house:  # The tour has rules of its own, which those actions would break.
            match_rows._pack(club.store, sitting.id, played.record().actions)
            standing = encode(scorekeeping.progress(played.state))
            sql(club, "UPDATE matches SET progress = ? WHERE id = ?", standing, sitting.id)


def _add_nights(club, me, count, chance):
    """One a day. Two in three are the daily night, and three in four are of the first game."""
    played, games = {}, registry.with_nights()
    for days_ago in range(count, 0, -1):
        game, day = games[days_ago % 4 == 0], club.now().date() - timedelta(days=days_ago)
        if game not in played:
            played[game] = _played_night(game, chance)
        state, steps = played[game]
        terms = road.daily_terms(game, day) if days_ago % 3 else state.terms
        state = replace(state, terms=terms, score=chance.randrange(1, 100_000))
        saving.create(club.store, me.id, state).save("\n".join(steps), state, True)
        if terms.day:
            Nights(club, me.id, game).keep_masters(day, state.summary())


def _played_night(game, chance):
    night, steps = Night(road.begin(Terms(game, "easy", SEED, "apprentice"))), []
    night.save = lambda step, *_: steps.append(step)
    list(night_play.steps(night, chance))
    return night.state, steps
