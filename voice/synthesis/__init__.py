"""Speech synthesis, to a loudspeaker or a file."""
