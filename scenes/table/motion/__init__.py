"""What moves on a table."""
