"""Five-card draw poker with 32 cards."""
