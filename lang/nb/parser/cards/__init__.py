"""Which card a sentence asks for or plays."""
