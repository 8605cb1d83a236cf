"""Computer players and hints."""
