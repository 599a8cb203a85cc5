"""The panels that lie over a table."""
