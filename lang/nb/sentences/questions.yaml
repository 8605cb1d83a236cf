# Questions that have a direct answer. table.yaml explains the notation. The tagger finds the query.
intents:
  score:
    - when: [in-game]
      sentences:
        - "hvem ligger sist"
        - "hvem (er ute|er nummer {few})"
        - "hvor mange runder (har vi spilt|er det igjen)"
        - "les opp rundene"
    - when: [no-game]
      sentences: ["hvem ble nummer {few}"]
  turn:
    - when: [in-game]
      sentences: ["hvem deler ut", "hvem er nestemann"]
  table:
    - when: [in-game]
      slots: {topic: cards}
      sentences: ["hvem har (flest|færrest) kort"]
  rules:
    - sentences: ["hvor lang tid tar spillet"]
  help:
    - sentences: ["hvilke spill kan du", "hvilket spill passer for barn"]
  why:
    - sentences: ["hva betyr det"]
