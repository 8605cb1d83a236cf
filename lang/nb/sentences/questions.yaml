# Questions that have a direct answer. table.yaml explains the notation.
intents: {}
