"""Thin layers that carry text and sound to the dialogue and back."""
