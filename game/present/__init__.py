"""The shapes that any screen draws. Each game's presenter fills them in."""
