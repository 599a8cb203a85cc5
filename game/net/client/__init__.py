"""The window's end of a connection to a club."""
