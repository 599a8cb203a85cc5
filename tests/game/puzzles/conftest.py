from tests.game.club.conftest import calendar, club, launch  # noqa: F401
