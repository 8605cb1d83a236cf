"""The speech models on this machine, and fetching more."""
