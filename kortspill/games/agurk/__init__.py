"""Agurk (Cucumber). Start at game.py."""
