"""Hopp i havet (Go Fish). Start at kit.py."""
