"""From events to presses on controls."""
