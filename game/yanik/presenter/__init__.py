"""Yanık in words, for the window and the page alike."""
