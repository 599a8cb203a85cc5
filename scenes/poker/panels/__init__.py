"""What lies beside and over a poker table."""
