"""From text to a loudspeaker or a file."""
