"""From sound to guesses at its words."""
