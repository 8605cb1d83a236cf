"""Agurk (Cucumber). Start at kit.py."""
