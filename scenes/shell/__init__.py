"""The launch, the loop, the window, and the way from one scene to another."""
