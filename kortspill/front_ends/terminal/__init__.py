"""The game in a terminal: drawn, or in plain lines."""
