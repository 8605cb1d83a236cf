# Leaving, coming back, bedtime, and how much the table says. table.yaml explains the notation.
intents:
  leave:
    - when: [in-game]
      sentences:
        - "ta over for {player}"
        - "ta over for (meg|{player} og {player:others})"
        - "kan du spille for {player}"
    - when: [in-game real-cards]
      sentences: ["hopp over {player} så lenge"]
    - slots: {topic: remark}
      sentences: ["{player} må legge seg"]
  come_back:
    - sentences:
        - "{player} er tilbake"
        - "({player} og {player:others} er tilbake|nå er {player} her igjen|{player} vil spille selv)"
  quit:
    - sentences: ["takk for i kveld", "vi fortsetter i morgen"]
  last_round:
    - sentences: ["siste runde", "(dette er|dette blir|vi tar en) siste runde"]
  set_up:
    - slots: {short: 1}
      sentences: ["vi har [bare] {minutes} minutter", "vi tar et kort spill"]
    - slots: {short: 1, minutes: 15}
      sentences: ["vi har [bare] et kvarter"]
  brief:
    - sentences: ["ikke snakk så mye", "du snakker for mye"]
    - slots: {"off": true}
      sentences: ["fortell mer"]
