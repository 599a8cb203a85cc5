"""What each member has earned in the career. `desk.Career` is what the screens ask."""
