"""The subcommands, none of which opens a window."""
