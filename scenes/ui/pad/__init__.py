"""Playing with a gamepad, on top of the keyboard's focus and keys."""
