# Stickers, opponents and last time. table.yaml explains the notation.
intents:
  stickers:
    - sentences:
        - "vis klistremerkene mine"
        - "(vis [meg]|(kan jeg|jeg vil) se) (klistremerkene [mine]|albumet [mitt])"
        - "vis klistremerkene til {player}"
        - "hvor mange klistremerker har (jeg|{player})"
  opponents:
    - sentences: ["hvem kan jeg spille mot", "hvem kan vi spille mot"]
  last_time:
    - sentences: ["hva spilte vi forrige gang", "hva spilte vi i går"]
  set_up:
    - sentences: ["jeg vil spille mot {character:opponents}"]
  about:
    - sentences: ["er {player} en robot", "er {player} (en datamaskin|et menneske|ekte)", "{player} er du (en robot|ekte)"]
