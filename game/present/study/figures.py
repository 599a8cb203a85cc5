"""A member's statistics, in words and bars."""

from collections.abc import Mapping

from game.club.career.rules import ratings
from game.club.career.standings import Rating
from game.club.matches.seating import Member
from game.club.statistics import Statistics
from game.core.engine import LEVELS, MAX_SEATS
from game.core.text import tr
from game.present.shapes import Tone
from game.present.study.parts import Bar, Bars


def rate(counts: Mapping[str, int], key: str, out_of: str, tone: Tone = "known") -> Bar:
    """It is named by the text `stats.<key>`."""
    return _share(tr(f"stats.{key}"), counts.get(key, 0), counts.get(out_of, 0), tone)


def _share(name: str, count: int, total: int, tone: Tone = "known") -> Bar:
    return Bar(name, count / max(1, total), f"{count} / {total}" if total else "–", tone)


def totals(figures: Statistics, game: str) -> tuple[tuple[str, str], ...]:
    """Each with its name first."""
    return (
        (tr("stats.played"), str(figures.played)),
        (tr("stats.won"), str(figures.won)),
        (tr("stats.net"), f"{figures.net:+}" if figures.net else "0"),
        (tr(f"stats.hands.{game}"), str(figures.hands_won)),
    )


def by_level(figures: Statistics) -> Bars:
    bars = (
        _share(tr(f"level.{level}" if level in LEVELS else "stats.people"), each.won, each.played)
        for level, each in figures.by_level.items()
    )
    return Bars(tr("stats.by_level"), tuple(bars))


def places(figures: Statistics) -> Bars:
    bars = (rate(figures.counts, f"place.{at + 1}", "placed", "gain") for at in range(MAX_SEATS))
    return Bars(tr("stats.places"), tuple(bars))


def uncounted(figures: Statistics) -> str:
    """Says which matches are too old to have a place or shares, if any are."""
    placed = figures.counts.get("placed", 0)
    if placed >= figures.played:
        return ""
    older = figures.played - placed
    return tr("stats.partial", count=older) if placed else tr("stats.partial.none")


def balance(member: Member) -> str:
    key = "profile.balance_held" if member.held else "menu.balance"
    return tr(key, balance=member.balance, held=member.held)


def describe_rating(rating: Rating, game: str) -> str:
    if rating.left_behind:
        return tr("rating.left_behind", count=rating.left_behind)
    if rating.uncertain:
        return tr("rating.uncertain", count=ratings.scale(game).settles_after - rating.matches)
    return tr("rating.settled", level=tr(f"level.{rating.level}"), margin=rating.margin)


def rating_curve(rating: Rating, history: list[int]) -> list[int]:
    """A history that is whole begins where every newcomer does."""
    return [round(ratings.NEWCOMER.mu), *history] if len(history) == rating.matches else history
