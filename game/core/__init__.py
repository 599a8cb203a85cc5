"""What every game and every table is built from: cards, the engine, matches, records and text."""
