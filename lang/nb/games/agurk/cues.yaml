# This game's own cues. ../../parser/intent_cues.yaml explains the notation.

# Other words for the game.
also_called: [agurk, det med agurken, det der med agurken]

moves:
  play:
    extends: laying_a_card
    roles: {subject: player, suit: preferred_suit}

slots:
  why:
    topic:
      out: [ute|agurk|røk]
      points: [poeng|straffepoeng]
      trick: [stikk|par|forsvant|ned]

intents:
  - intent: table
    when: [agurk]
    values: {topic: trick}
    cues: [hvem tok|vant stikk !siste !flest]
  - intent: table
    when: [agurk]
    values: {topic: best}
    cues: [hvem ta|vinn stikk !siste !flest !hvis !når]
  - intent: table
    when: [agurk]
    values: {topic: cards}
    cues: [hvor_mange_kort_har_vi]
  - intent: rules
    when: [agurk, no-game]
    values: {topic: limit}
    cues:
      - når|hvor_mange|hvor_mye ute|ryker|ryk|ut|tåler|grens poeng|straffepoeng? før?
      - hva|hvor grens poeng?
      - hvor_mange|hvor_mye|hvor_langt|hva spill_vi_til|vi_spill_til poeng?
      - når|hvordan få|bli agurk !spill
  - intent: score
    when: [agurk]
    values: {topic: lives}
    cues: ["hvor_mange_liv*|hvem_har_flest_liv* har|igjen NAME? !man !skal !spill"]
  - intent: skip
    when: [agurk]
    cues: [hopp|gå|spol|spole til_slutten|over_resten]

set_up:
  - values: {limit: NUMBER}
    cues: ["spill|GAME til_NUMBER poeng?", "grens NUMBER poeng? sett?", "ute|ut|ryker på_NUMBER|ved_NUMBER poeng?", "til_NUMBER_poeng"]
  - values: {decks: NUMBER}
    cues: ["NUMBER_kortstokk bruk?"]
  - values: {decks: 1}
    cues: ["bruk|spill en_kortstokk"]
  - values: {ace: low}
    cues: [ess_er_lav|lav_ess|ess_lav|ess_skal_være_lav|ess_tell_en|ess_som_lav !legg !jeg !^ess_lav]
  - values: {ace: high}
    cues: [ess_er_høy|med_høy_ess|ess_skal_være_høy|ess_som_høy !legg !jeg]

referee:
  - intent: tell
    when: [real-cards agurk, real-cards no-game]
    values: {topic: also}
    cues: ["NAME|jeg også hadde|fikk|tok|få CARD|siste|poeng|samme|likt|det CARD? NUMBER? poeng? !QUESTION !hvem !har"]
  - intent: tell
    when: [real-cards agurk, real-cards no-game]
    values: {topic: last_trick}
    cues:
      - siste|sisten|sistestikket|sistestikk tok|ta|fikk|få|vant|gikk|ble|endte|satt NAME? CARD? NUMBER? sittende? !hvem !QUESTION !hvis !skal !vil !trekk !kort
      - siste_stikk til_NAME|NAME_med CARD? NUMBER?
      - NAME_fikk|NAME_få|til_NAME NUMBER_poeng|NUMBER_straffepoeng !QUESTION !hvis
      - NAME tapte|fikk_agurk|røk CARD|NUMBER rund?
  - intent: tell
    when: [real-cards agurk]
    values: {topic: trick}
    cues: ["NAME tok|ta|vant|fikk|gikk stikk|tok_det !siste !hvem !QUESTION !NUMBER"]
  - intent: tell
    when: [real-cards agurk]
    values: {topic: out}
    cues: ["NAME_er_ute|NAME_fikk_agurk|NAME_har_agurk !QUESTION !^er !CARD !NUMBER !på !med !i"]
