"""What waits behind each of the menu's tiles. It is read after the first frame has been shown."""

from game import registry
from game.club.career import stars
from game.club.club import Club
from game.club.matches.seating import Member
from game.core.text import tr
from game.night.nights import Nights


def notes_for(club: Club, profile: Member | None, game: str) -> dict[str, str]:
    """By tile."""
    member_id = profile.id if profile else 0
    hosted = len(club.unfinished_hosted())
    today = _today(Nights(club, member_id, game)) if game in registry.with_nights() else ""
    waits = club.habits.has_unfinished_night(game)
    done = len(club.settings.lessons_done)
    return {
        "night": tr("night.menu.resume" if waits else "night.menu.new"),
        "together": tr("menu.note.hosted", count=hosted) if hosted else tr("menu.note.together"),
        "career": " · ".join(filter(None, (_next_house(club, member_id, game), today))),
        "learn": tr("menu.note.lessons", count=done) if done else tr("menu.note.learn"),
    }


def _next_house(club: Club, member_id: int, game: str) -> str:
    ahead = next((it for it in stars.stops(club.store, member_id, game) if not it.earned[0]), None)
    return tr("menu.note.house", house=ahead.house.district()) if ahead else ""


def _today(nights: Nights) -> str:
    today, streak = nights.today(), nights.streaks()[0]
    tried = nights.calendar(today, today).get(today)
    if tried and tried.over:
        return tr("daily.streak", count=streak) if streak else tr("menu.note.tomorrow")
    return tr("menu.note.keep_streak", count=streak) if streak else tr("menu.note.today")
