"""Vri åtter with real cards."""
