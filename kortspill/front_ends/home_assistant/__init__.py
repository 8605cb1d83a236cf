"""`kortspill serve`: the conversation, the recogniser and the voice as one Wyoming service."""
