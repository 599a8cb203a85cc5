"""The Yanık table."""
