"""The club's matches: who sits where, for what stake, and on which clock."""
