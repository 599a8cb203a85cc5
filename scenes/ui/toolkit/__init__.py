"""pygame-gui's elements. Importing it would add a third to a launch, so it waits until needed."""
