"""Audio input and output, speech recognition and synthesis. It knows no game."""
