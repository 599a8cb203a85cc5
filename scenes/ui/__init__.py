"""Drawing, widgets, dialogs and sound that every scene uses."""
