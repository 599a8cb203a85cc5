"""What the server and its clients share: the messages, their limits, and links."""
