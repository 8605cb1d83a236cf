# The notation is explained in intent_cues.yaml.

# House rules and players. Every cue that fits counts, so one sentence can hold several.
# A value of NUMBER or PEOPLE is the word that the cue found.
set_up:
  - values: {hand: NUMBER}
    cues: ["NUMBER_kort hver|spill|del|start|begynn|GAME hver? del?", "med_NUMBER_kort|og_NUMBER_kort"]
  - values: {rounds: NUMBER}
    cues: ["NUMBER_rund spill|ta|GAME|^NUMBER|og|bare"]
  - values: {rounds: 1}
    cues: ["spill|ta|GAME en_rund bare? !til !igjen !mer !skal !kan !vil"]
  - values: {computers: NUMBER}
    cues: [mot_NUMBER_datamaskin|med_NUMBER_datamaskin|og_NUMBER_datamaskin|har_NUMBER_datamaskin|mot_NUMBER_andre]
  - values: {computers: 1}
    cues: [mot_datamaskin|mot_en_datamaskin|med_datamaskin|med_en_datamaskin|og_datamaskin|og_en_datamaskin|og_deg|mot_deg|du_kan_være_med]
  - values: {computers: 0}
    cues: [uten_datamaskin|uten_deg]
  - values: {solo: 1}
    cues: [spill|GAME med_meg|mot_meg|alene|aleine]
  - values: {defaults: 1}
    cues: ["vanlige|vanlig|normale|standard regel tilbake? bruk?", uten|ingen|fjern|glem husregel]
  - values: {real_cards: 1}
    cues: [ekte_kort|vanlige_kort|egne_kort|fysiske_kort|ordentlige_kort|egen_kortstokk|har_kortstokk|være_dommer|hold_stilling|tell_poeng_for_oss]
  - values: {real_cards: 0}
    cues: [uten_ekte_kort|ikke_ekte_kort|ikke_med_ekte_kort|har_ikke_kortstokk|du_kan_del]
  - values: {child: 1}
    cues: [GAME i_barnemodus|med_barnemodus|for_barn]
  - values: {easy: 1}
    cues: [lette_regel|lett_regel|enkle_regel|barneregler|lettere_regel]
  - values: {begins: PEOPLE}
    cues:
      - PEOPLE_begynn|PEOPLE_start|begynn_PEOPLE|start_PEOPLE|PEOPLE_først|PEOPLE_som_begynn|PEOPLE_som_start la? !å !med !pånytt !^begynn !^start
      - PEOPLE skal|få|kan|vil|må|bør|lov|tur begynn|start|være_først|gå_først|spill_først|spill_ut_først|legg_først|spør_først la? tur? æren*? !med !pånytt !PICK !spør_PEOPLE !NAME !å_bli !å_få !å_ta
      - PEOPLE_er_først|PEOPLE_gå_først|PEOPLE_spill_først|PEOPLE_legg_først|PEOPLE_spill_ut_først|PEOPLE_spør_først|begynn_med_PEOPLE|start_med_PEOPLE la? !GAME
  - values: {begins: "@speaker"}
    cues: ["jeg_begynn|jeg_start|jeg_først|meg_først|jeg_få_begynn|jeg_få_start|jeg_vil_begynn|jeg_vil_være_først|jeg_som_begynn|jeg_skal_begynn|jeg_kan_begynn|jeg_vil_gjerne_begynn !å !med !pånytt !PEOPLE !ny !spill !GAME !igjen !på !kort !har !ta !se"]
  - values: {begins: "@computer"}
    cues: ["du_begynn|datamaskin_begynn|datamaskin_start|du_få_begynn|du_kan_begynn|du_først !å !med !pånytt !PEOPLE !ny !spill !GAME !igjen !på !kort !^kan !har"]
  - values: {youngest: PEOPLE}
    cues: ["PEOPLE er yngst*|er_minst*|den_minst* !kort"]
  - values: {youngest: "@speaker"}
    cues: ["jeg er yngst*|er_minst*|den_minst* !PEOPLE !kort"]
  - values: {team: PEOPLE}
    cues: ["PEOPLE del_en_hånd|del_hånd|spill_sammen|er_på_lag|er_en_lag|spill_på_lag samme?"]
  - values: {solo: 1}
    cues: [vi_del_en_hånd|vi_del_hånd|vi_spill_sammen_mot_deg]
  - values: {joining: PEOPLE}
    when: [no-game]
    cues: [jeg_og_PEOPLE|meg_og_PEOPLE|PEOPLE_og_jeg|PEOPLE_og_meg, jeg_og min_PEOPLE]
  - values: {unnamed_people: NUMBER}
    when: [no-game]
    cues: [vi_er_NUMBER]
  - values: {me: PEOPLE}
    cues: [jeg_heter_PEOPLE|navnet_min_er_PEOPLE|min_navn_er_PEOPLE|kall_meg_PEOPLE]
  - values: {me: PEOPLE}
    when: [no-game]
    cues: [jeg_er_PEOPLE]
  - values: {people: PEOPLE}
    cues:
      - vi_er_PEOPLE|vi_heter_PEOPLE|spillerne_er_PEOPLE|spill_er_PEOPLE
      - bare_PEOPLE|kun_PEOPLE spill|GAME !med_bare !mot_bare
  - values: {people: PEOPLE}
    when: [no-game]
    cues:
      - PEOPLE_vil_spill|PEOPLE_skal_spill|PEOPLE_spill|PEOPLE_som_spill|PEOPLE_som_skal_spill|PEOPLE_er_med
      - ^PEOPLE !er !har !kan !vil !skal !må !kom !takk !hei !se !da !nå !du !gå !ta !gi
      - GAME|spill for_PEOPLE
  # Whoever wishes for a game takes nobody's seat.
  - values: {wish: PEOPLE}
    cues:
      - ^PEOPLE|vil_PEOPLE|har_PEOPLE|at_PEOPLE vil|lyst|ønsk|skal|foreslå|velg|spill|liker|elsker|foretrekker GAME spill|velg|prøv|start|seg? !mot_PEOPLE !alene !aleine !for_PEOPLE !begynn !PEOPLE_start !lag !sammen
  - values: {wish: PEOPLE}
    when: [no-game]
    cues:
      - ^PEOPLE|vil_PEOPLE|har_PEOPLE vil|lyst|ønsk spill !mot_PEOPLE !alene !aleine !også !først !lag !sammen
      - ^PEOPLE GAME !mot_PEOPLE !alene !aleine !begynn !PEOPLE_start !lag !sammen !først
  - values: {opponents: PEOPLE}
    cues: [spill|GAME mot_PEOPLE]
  - values: {joining: PEOPLE}
    cues: [PEOPLE_vil_være_med|PEOPLE_vil_også_være_med|PEOPLE_skal_også_være_med|PEOPLE_bli_med|PEOPLE_skal_være_med|PEOPLE_er_også_med|legg_til_PEOPLE|PEOPLE_vil_også_spill !igjen, spill|GAME med_PEOPLE !CARD]

# The first PEOPLE and the second are one person: one name is at the table, and the other is new.
nickname: [PEOPLE_er_PEOPLE, kall_PEOPLE_for_PEOPLE, PEOPLE_kalles_PEOPLE, PEOPLE_heter_også_PEOPLE, PEOPLE_bety_PEOPLE]
# Beside these, a wish says who is to play.
nobody_else: [bare_PEOPLE|kun_PEOPLE|vi_er_PEOPLE|vi_heter_PEOPLE]
# «Nytt spill, Åse begynner.»
anew: [ny_spill|pånytt|engangtil|spill_igjen|spill_mer|litt_mer|litt_til|rund_til]
# «Hvem er yngst?» – «Meg.»
oneself: ["jeg|meg !vet !tror !vil !har !kan !gi"]
# Whatever follows these is a name.
name_follows: heter kalles
