"""The hosts that run a game: a dealer with the table's own cards, a referee with real ones."""
