"""Seating the players, and starting or resuming a game."""
