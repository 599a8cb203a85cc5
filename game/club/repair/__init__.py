"""Reading a damaged club, and putting its rows right."""
