"""The tagger: a small network that finds the acts in an utterance, and the role of each word."""
