"""What a club tells of its careers and puzzles. It imports nothing of the game, so that a
released version and this one are asked the same questions."""

from datetime import date

GAMES = ("yanik", "poker")


def careers(club, career, progress_of):
    """`progress_of(club, profile_id)` is a profile's way through the puzzles."""
    return {
        "leagues": [career.league(game, weeks) for game in GAMES for weeks in (0, 1)],
        "profiles": [
            {
                "stars": career.stars(profile.id),
                "puzzles": _puzzles(progress_of(club, profile.id)),
                **{game: _career(career, profile, game) for game in GAMES},
            }
            for profile in club.profiles()
        ],
    }


def _career(career, profile, game):
    return {
        "rating": career.rating(profile, game),
        "history": career.rating_history(profile.id, game),
        "tour": [(it.house.id, it.open, it.earned) for it in career.tour(profile.id, game)],
        "rivals": [(it.member.name, it.record) for it in career.regulars(profile.id, game)],
        "tries": list(career.calendar(profile.id, game, date.min, date.max).values()),
        "streaks": career.streaks(profile.id, game),
    }


def _puzzles(progress):
    return {
        "history": progress.history(),
        "solved": progress.solved,
        "missed": [puzzle.id for puzzle in progress.shelf("missed")],
    }
