# The score sheet's own templates. ../../sentences/table.yaml explains them.

intents:
  points:
    - when: [poeng]
      help: [poeng]
      metadata: {every_turn: true}
      sentences:
        - "{player:entries} fikk {points:entries}"
        - "({player:entries}|jeg) fikk <signed> [poeng]"
        - "{player:entries} fikk <signed> [poeng] og {player:entries} [fikk] <signed> [poeng]"
  mend:
    - when: [poeng, real-cards no-game]
      sentences: ["nei {player} fikk {points:count} [poeng]"]
  new_game:
    - slots: {game: poeng}
      sentences: ["før poeng for oss", "kan du føre poeng [for oss]"]
  set_up:
    - when: [poeng]
      slots: {wins: lowest}
      sentences: ["lavest vinner", "(laveste sum|færrest poeng) vinner"]
    - when: [poeng]
      slots: {wins: highest}
      sentences: ["høyest vinner", "(høyeste sum|flest poeng) vinner"]
    - when: [poeng]
      sentences: ["først til {limit} [poeng]", "{few:rounds} runder"]
    - when: [poeng]
      slots: {limit: none}
      sentences: ["vi spiller uten grense"]
    - when: [poeng]
      slots: {rounds: none}
      sentences: ["vi spiller til vi gir oss"]

expansion_rules:
  signed: "({points:entries}|minus {points_off:entries})"
