"""The club's file: opening it, its tables, and what can go wrong with it."""
