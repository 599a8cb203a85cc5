"""The puzzles: their hall, their table, and the run against the clock."""
