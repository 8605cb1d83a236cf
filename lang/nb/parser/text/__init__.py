"""From written text to clauses of known words."""
