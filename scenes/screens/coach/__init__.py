"""The parts of the review: its panels, and trying a mistake again."""
