"""What the table asks, of whom, and what counts as an answer."""
