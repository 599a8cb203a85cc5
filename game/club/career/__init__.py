"""What each member has earned in the career. `Career` is what the screens ask."""
