"""The club on this computer: its members, their points, its tables and its store."""
