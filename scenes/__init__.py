"""The window: every screen, drawn with pygame."""
