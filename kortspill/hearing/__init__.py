"""Turns continuous audio into commands to act on, confirm or ignore. Start at `listener`."""
