"""Computer opponents. Everything here works from one seat's view alone."""
