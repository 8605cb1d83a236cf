"""From a recogniser's guesses to act, ask back or ignore."""
