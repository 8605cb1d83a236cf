"""The front ends, which carry text, taps and sound to a room and show its responses."""
