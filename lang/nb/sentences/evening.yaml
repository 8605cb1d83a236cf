# Leaving, coming back, bedtime, and how much the table says. table.yaml explains the notation.
intents: {}
