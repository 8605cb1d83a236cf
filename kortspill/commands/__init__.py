"""What an utterance can ask for, free of any language: one frozen dataclass for each intent."""
