"""Simulated players with real cards, for the referee to follow. Start at `table`."""
