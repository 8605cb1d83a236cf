# Who plays, and who the table knows. table.yaml explains the notation.
intents:
  set_up:
    - when: [no-game]
      slots: {everybody: 1}
      sentences: ["alle sammen", "alle [sammen] er med"]
    - slots: {everybody: 1}
      sentences: ["vi spiller alle sammen", "vi spiller alle {few:unnamed_people}"]
    - when: [no-game]
      slots: {same: 1}
      sentences: ["de samme som sist", "[vi er] [de] samme som (sist|i går)"]
  forget:
    - sentences: ["glem alt om {player}"]
    - when: [no-game]
      sentences: ["glem {player}"]
  resume:
    - sentences: ["fortsett med {game}"]
