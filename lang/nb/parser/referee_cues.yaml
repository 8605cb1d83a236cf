# What is said to the referee. These are tried before the other intents.
# The notation is explained in intent_cues.yaml.

referee:
  - intent: tell
    when: [real-cards]
    values: {topic: cards, count: NUMBER}
    cues: ["NAME|jeg har|sitt NUMBER_kort|en_kort|NUMBER_igjen|en_igjen|NUMBER_på_hånd !QUESTION !hvor !du"]

  - intent: tell
    when: [real-cards]
    values: {topic: dealer}
    cues: ["NAME_del|NAME_som_del|NAME_skal_del !QUESTION !^skal !med"]
  - intent: tell
    when: [real-cards]
    values: {topic: who_deals}
    cues: ["hvem del|stokk tur?"]
  - intent: tell
    when: [real-cards]
    values: {topic: turn}
    cues:
      - NAME_sin_tur|er_NAME_sin|NAME_tur|tur_til_NAME|din_tur NAME !QUESTION !^er
      - NAME skal_spør|skal_legg|begynn|start|spill_ut|som_spør !QUESTION !CARD !NUMBER !GAME !^skal
  - intent: tell
    when: [real-cards]
    values: {topic: score, count: NUMBER}
    cues: ["NAME|jeg har|stå|ligg NUMBER_poeng|en_poeng|ingen_poeng|NUMBER_straffepoeng !QUESTION !hvor !CARD"]
  - intent: tell
    when: [real-cards]
    values: {topic: round_end}
    cues: ["rund er slutt|ferdig|over !QUESTION !^er !når"]
  - intent: tell
    when: [real-cards]
    values: {topic: end}
    cues: ["spill er_slutt|er_ferdig|er_over|er_spill_slutt|er_spill_over|er_spill_ferdig !QUESTION !^er !når", vi_er_ferdig]
