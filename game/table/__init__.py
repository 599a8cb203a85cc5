"""Running a table: the host, the messages that it exchanges, and a client at the same computer."""
