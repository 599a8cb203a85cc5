"""The poker table."""
