"""Norwegian as sound: what the ear listens for, and how the voice says it."""
