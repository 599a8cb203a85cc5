"""Learning a game and looking back on it: lessons, past deals and matches, reviews and figures."""
