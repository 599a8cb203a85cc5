"""Data files, found through importlib.resources."""
