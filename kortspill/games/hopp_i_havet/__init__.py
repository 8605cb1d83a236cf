"""Hopp i havet (Go Fish). Start at game.py."""
