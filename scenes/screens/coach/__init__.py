"""The parts of the review: its words, its panels, and trying a mistake again."""
