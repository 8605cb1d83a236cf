"""Svarteper (Old Maid)."""
