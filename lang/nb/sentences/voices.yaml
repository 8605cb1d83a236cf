# Learning a person's voice. table.yaml explains the notation.
intents:
  learn_voice:
    - sentences: ["lær stemmen min", "lær stemmen til {player}"]
  keep_voice:
    - sentences: ["husk stemmen min", "husk stemmen til {player}"]
  forget_voice:
    - sentences: ["glem stemmen min", "glem stemmen til {player}"]
