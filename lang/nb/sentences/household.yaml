# Who plays, and who the table knows. table.yaml explains the notation.
intents: {}
