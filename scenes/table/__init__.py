"""What the two tables share."""
