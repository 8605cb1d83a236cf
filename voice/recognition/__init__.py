"""Speech recognition: from audio to hypotheses of its words."""
