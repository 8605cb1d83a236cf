"""From endless sound to act, ask back or ignore. Start at `listener`."""
