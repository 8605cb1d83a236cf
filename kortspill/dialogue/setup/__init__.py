"""Seating the players, and starting a game or taking one up again."""
