"""Play from several devices: the server, and the client that a window uses."""
