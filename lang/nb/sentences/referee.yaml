# What is said to the referee. These go before those of table.yaml, and use its rules and lists.
# `corrects` marks a correction; `plural` tells «nei, toere» (the question) from «nei, en toer».

# The names and numbers that go into `entries` are paired in the order in which they are said.

intents:
  points:
    - when: [real-cards]
      slots: {topic: add}
      sentences:
        - "gi {player:entries} {number:entries} poeng"
        - "{player:entries} skal ha {number:entries} poeng til"
        - "trekk fra {points_off:entries} [poeng] på {player:entries}"
  mend:
    - when: [real-cards]
      slots: {strike: 1, round: -1}
      sentences: ["stryk (forrige|siste) runde"]
  tell:
    - when: [real-cards]
      slots: {topic: turn}
      sentences: ["[nei] det er {player} sin tur", "{player} [det er] din tur", "nå er det {player}"]
    - when: [real-cards]
      slots: {topic: dealer}
      sentences: ["{player} deler"]
    - when: [real-cards]
      slots: {topic: who_deals}
      sentences: ["hvem (deler|skal dele) [ut]"]
    - when: [real-cards]
      slots: {topic: score}
      sentences: ["{player} har {age_or_score:count} poeng"]
    - when: [real-cards]
      slots: {topic: round_end}
      sentences: ["runden er (slutt|ferdig)"]
    - when: [real-cards]
      slots: {topic: end}
      sentences: ["spillet er slutt", "spillet er (ferdig|over)", "vi er ferdige"]
    - when: [real-cards]
      slots: {corrects: 1}
      sentences:
        - "nei det var {player}"
        - "nei [det var] {number:count}"
        - "nei [det var] ({rank_name:rank}|(en|et) {a_rank:rank})"
    - when: [real-cards]
      slots: {corrects: 1, plural: 1}
      sentences: ["nei [det var] {ranks:rank}"]
    - when: [real-cards]
      slots: {count: 0}
      sentences: ["ingen"]
    - when: [real-cards]
      sentences: ["{player}", "{number:count}"]
