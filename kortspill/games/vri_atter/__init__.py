"""Vri åtter (Crazy Eights)."""
