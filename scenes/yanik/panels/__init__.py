"""What lies beside and over a Yanık table."""
