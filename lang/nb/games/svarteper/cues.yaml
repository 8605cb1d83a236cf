# This game's own cues. ../../parser/intent_cues.yaml explains the notation.

# Other words for the game. «Svarte Per» is left to the templates, or Per could be nobody's name.
also_called: [svarteper, svartepær, svartper, svarteperspillet]

# The words for parsing.py.
ordinals: [første|fyrste|forste|fremste, andre|annet|anna, tredje|tredie|treje, fjerde|fjære, femte, sjette,
           sjuende|syvende|sjuande, åttende|åttande, niende|niande, tiende|tiande, ellevte, tolvte, trettende]
last: siste|bakerste|bakerst|sist
last_but_one: nest siste|nestsiste|nest sist
middle: midten|midterste|mitten|midtre|midt i|midtkortet
left: (til )?venstre
right: (til )?(høyre|høgre)
# A place that follows one of these replaces the one before.
repairs: [nei, eller, vent, mener]
# What may stand beside a place.
beside_a_place: [den, det, der, denne, kort, kortet, nummer, nr, i, fra, på, helt, lengst, ytterst, side, siden,
                 jeg, eg, æ, je, vil, ha, tar, ta, trekker, trekk, trekke, velger, prøver, går, for, kan, få, gi, meg,
                 da, nå, så, takk, gjerne, ja, ok, eh, hm, vær, snill, blir, tror]

intents:
  - intent: draw
    when: [svarteper]
    cues:
      - trekk NAME? en_kort? !du_må !må_du !du_få !trekk_du !tilbake !QUESTION !NAME_trekk !NAME_må !han !hun !hvem !hva !hvor !NUMBER !CARD
      - ta|plukk|få|gi_meg en_kort NAME? !du_få !igjen !QUESTION
  - intent: table
    when: [svarteper]
    values: {topic: holder}
    cues: ["hvem|hvor har|er|fikk|sitt GAME !hvem_er", "hvem_er_det har GAME", "^har_NAME|^har_du|^er_det_NAME|^du_har|^NAME_har GAME har?"]
  - intent: hint
    when: [svarteper]
    cues: ["hvem|hvor|hvilke|hva trekk skal_jeg|må_jeg|jeg|man kort?"]
  - intent: rules
    when: [svarteper]
    values: {topic: odd_card}
    cues: ["hva_er|hvem_er|hvilke_kort_er|hva_bety GAME !regel"]
  - intent: hand
    when: [svarteper]
    values: {rank: J}
    cues: ["^har_jeg|^er_det_jeg|^fikk_jeg GAME har?"]

set_up:
  - values: {pairs: NUMBER}
    when: [svarteper, no-game]
    cues: ["med_NUMBER_par|bare_NUMBER_par|har_bare_NUMBER_par|bruk_NUMBER_par|ta_NUMBER_par|^NUMBER_par har? !jeg !du !NAME !fikk"]

referee:
  - intent: tell
    when: [real-cards svarteper]
    values: {topic: safe}
    cues:
      - NAME|jeg er_tom|er_ferdig|er_ute|er_jeg_ferdig|er_NAME_ferdig|ble_ferdig|ble_NAME_ferdig|ble_jeg_ferdig|gikk_ut|gikk_NAME_ut|ble_kvitt|ingen_kort|ikke_flere_kort !QUESTION !hvem !snart !GAME
  - intent: tell
    when: [real-cards svarteper]
    values: {topic: lost}
    cues:
      - NAME|jeg tapte*|tapt* !QUESTION !hvem !hvis !gang
      - NAME|jeg satt*|sitt*|ble|endte*|endt* GAME igjen? !QUESTION !hvem !hvis
