"""The pictures of Sabaha Kadar."""
