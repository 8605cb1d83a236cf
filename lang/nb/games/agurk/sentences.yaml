# This game's own templates. ../../sentences.yaml explains them, and has the rules and lists.

intents:
  play:
    - when: [agurk, no-game]
      help: [agurk]
      sentences:
        - "legg {the_rank:rank}"
        - "<i_play> <a_card>"
    - when: [agurk]
      help: [agurk]
      sentences:
        - "legg det {pick}"
        - "[<i_play>] [det|den] {pick} [kort|kortet [mitt]|jeg har]"
        - "<a_card>"
  table:
    - when: [agurk]
      help: [agurk]
      sentences: ["hva ligger på bordet", "hva er (lagt|det høyeste kortet)"]
  hint:
    - when: [agurk]
      slots: {topic: options}
      sentences: ["hva kan jeg legge", "hvilke kort kan jeg (legge|spille)"]
  skip:
    - when: [agurk]
      sentences: ["hopp til slutten"]
  set_up:
    - sentences: ["vi spiller til {limit}"]
    - slots: {rounds: none}
      sentences: ["vi spiller til én står igjen"]
    - slots: {ace: low}
      sentences: ["ess er lavt"]
    - slots: {ace: high}
      sentences: ["ess er høyt"]
  tell:
    - when: [real-cards agurk, real-cards no-game]
      slots: {topic: last_trick}
      sentences:
        - "{player} tok siste med {rank_name:rank}"
        - "({player}|jeg) (tok|tar|fikk) [det] siste [stikk|stikket] [med <a_card>]"
    - when: [real-cards agurk, real-cards no-game]
      slots: {topic: last_trick, corrects: 1}
      sentences: ["nei {player} tok siste [stikk] med <a_card>"]
    - when: [real-cards agurk]
      slots: {topic: trick}
      sentences: ["[nei] {player} tok stikket"]
    - when: [real-cards agurk]
      sentences: ["{player} (la|legger) <a_card>"]
