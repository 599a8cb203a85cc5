"""Effects, music and the sound of the room, played on a thread of their own."""

NOTES = tuple(f"note{number}" for number in range(15))  # effects that make a rising scale
