"""The career's content and rules. What a profile has earned is kept by game/club/career/."""
