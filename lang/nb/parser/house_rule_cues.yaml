# House rules that people describe in their own words. A game's house_rule_cues.yaml adds its own.
#
# The cues are as in intent_cues.yaml, but fit the whole sentence, and have two more signs:
#
#   a*   any word that is written with a at its start        @a   any of the group a
#
# Of a rule's `values` the first that fits counts. NUMBER is the number that the cue found.
# A denial that no cue took changes the value as `denied` says, or else cancels the sentence.
# `about` are words that may be said of the rule, and `asked` is what a question about it comes to.

groups:
  anyone: man en du vi alle spill
  begins: begynn start åpn gå_først er_først være_først første_ut spill_først spør_først legg_først spill_ut
  setting: vi man alle spill kjør bruk sett tilbake regel husregel endre* bytt* laoss
  youngest: yngst* minst* lillebror* lillesøst* attpå*

rules:
  defaults:
    asked: {topic: house_rules}
    about: ["dansk*|svensk*|vanlig*|normal*"]
    values:
      - 1:
          - nullstil*|tilbakestil*|fjern*|dropp*|glem|slett*|uten|ingen|bort|skru_av|slå_av husregel|spesialreg*|særreg*|ekstrareg*|alle_regel !om
          - nullstil*|tilbakestil*|resett* regel
          - tilbake_til_standard*|tilbake_til_vanlig*|tilbake_til_normal*|tilbake_til_det_vanlig*|spill_vanlig*|spill_hele_vanlig*|spill_normal* !kort !NUMBER
          - vanlige*_regel|normal*_regel|standardreg*|standard_regel|opprinnelig*_regel|original*_regel|ordinær*_regel !glem !hva
          - dropp*|slutt_med|ferdig_med|bort_med|fjern*|lei_av|ikke_lenger|skru_av|slå_av dansk*|svensk* regel|variant*
  hand:
    asked: {topic: house_rules}
    about: [hver|kvar*|hold|nok|start|begynn|del]
    values:
      - NUMBER:
          - NUMBER_kort_hver|NUMBER_kort_kvar*|NUMBER_kort_til_hver|NUMBER_kort_til_kvar*|NUMBER_kort_til_alle|NUMBER_kort_per|NUMBER_kort_pr !igjen !trekk_NUMBER
          - vi_vil|jeg_vil|vi_skal|man_skal|alle_skal|alle_få|kan_vi|hold|nok|laoss|sett NUMBER_kort_på_hånd|NUMBER_kort_hold|ha_NUMBER_kort|få_NUMBER_kort !igjen !trekk !jeg_har !stikk !pass* !hav !tom*
          - tilbake_til_NUMBER_kort|del_ut_NUMBER|del_NUMBER_kort|start_med_NUMBER_kort|begynn_med_NUMBER_kort|starthånd*_på_NUMBER|antall*_kort_til_NUMBER !stikk !trekk
  rounds:
    asked: {topic: house_rules}
    denied: {none: none}
    about: [rund|legg_sammen|summer*|tell|antall*|fast|lenger|stikk|poeng|vinn]
    values:
      - none:
          - ikke|ingen|uten|dropp*|fjern*|bort|slutt_med fast*_antall*_rund|antall*_rund|rundegrens*|rundetak*|faste_rund
          - spill til en_igjen|en_stå_igjen|en_er_igjen|sistemann*|en_spill_igjen !kort
      - NUMBER:
          - NUMBER_rund @setting|ta|kjør|bare|hold|nok !igjen !siden !ble !vant !har_spilt !spilte !på_rad !NUMBER_rund_til !tapt* !vunnet !før
          - antall*_rund_til_NUMBER
      - 1: [bare_en_rund|kun_en_rund|hold_med_en_rund|nok_med_en_rund|tilbake_til_en_rund|en_enkelt_rund !rund_til !igjen !mer !vunnet]
  first:
    asked: {topic: house_rules}
    denied: {youngest: drawn, drawn: drawn}
    about: ["barn*|unge*|mann|av_oss|lov|åring*|@youngest"]
    values:
      - drawn:
          - trekk|lodd*|kutt*|avgjør*|tilfeldig*|slump*|flaks* hvem @begins|del lodd*|trekk? om?
          - tilfeldig*|trukket|loddtrek* @begins|førstemann|startspiller*|giver*
          - lav_kort del|giver*
          - trekk_om_det|trekk_kort_om_det|trekk_lodd @begins
          - trekk_om|trekk_kort_om|trekk_lodd å_@begins|å_del|førstemann|giver*
      - youngest:
          - "@youngest @begins|førstemann|utspill*|første_tur|første_trekk !kort !med_den !med_det !med_min"
          - "@begins med_den_yngst*|med_yngst*|med_minstemann"
          - yngst*_først|minstemann_først|minst*_får_først
  unknown_rule:
    asked: {topic: house_rules}
    values:
      - 1:
          - norsk*_regel|finsk*_regel|tysk*_regel|engelsk*_regel|amerikansk*_regel|islandsk*_regel|fransk*_regel|russisk*_regel|polsk*_regel
          - med_joker*|med_trumf*|bruk_joker*|med_NUMBER_joker* spill|GAME|bruk|vil
      - first:
          - eldst*|vinner*|taper*|som_vant|som_tapte|som_har_bursdag*|bursdagsbarn* @begins|førstemann siste? !kort !stikk !å !med !@youngest

# Words that fit in any sentence about rules.
naming_a_rule: [regel|husregel|regelen|variant*|versjon*|måte*|bruk|pleier|alltid|vanlig*|hjemme|familie*|hytta]
rule_talk:
  - hvis|dersom|når|selv|uansett|både|hver|hvert|før|sånn|slik|heretter|framover|fremover|neste
  - spiller*|person*|vedkommende|seg|annen|andre|ende*|endre|byt|sett|slå|innfør*|lag|liker|foretrekk*
  - blitt|ble|hadde|fikk|fått|gjort|tatt|lagt|del|start|begynn|mener|tillat*|gjeld*|med|an|la|lar|laoss|middag*|kvelds*|leggetid*|hele_tid*|stede*
  - prøv*|tilbake|lenger|lengre|igjen|normal*|heller|ønsk|ha|vær*|antall*|skru|lov
# Beside these it is surely about rules, also with unknown words in it.
setting_a_rule: [regel|husregel|regelen|hos_oss|vi_spill|spill_vi|vi_pleier|pleier_vi|laoss_spill]
# These put it at another time or in another mouth.
not_a_rule:
  - hadde_vi|vi_hadde|vi_spilte|spilte_vi|vi_fikk|fikk_vi !hadde_vi_kunne*
  - igår|fjor|istad|ifjor|forrige_gang|sist_gang|siste_gang|da_jeg_var|gamle_dager|påstå*|fortalte|leste|hørt|hørte
  - nå_få_du|nå_må_du|nå_kan_du|du_har_bare|hvem_led|hvem_sin|hva_har|hvilke_kort|angr|og_avslutt|pause
negating: [ikke|ingen|aldri]
denying: [glem|slipp|forbudt|ulovlig|nekt*]
# These deny also where a cue took them.
switching_off:
  - uten !uten_par !uten_ekte !uten_datamaskin !uten_å !uten_kort
  - dropp*|fjern*|slå_av|skru_av|slutt_med|slutt_å|bort_med|ta_bort
# «Ikke ute før …» denies nothing.
not_denying: [^kan_ikke, ikke før_på|før_etter|før_ved|før_andre|før_tredje|før_man|før_NUMBER]
# Here a game's name is something that is said or got.
not_the_game: [si_GAME|sa_GAME|svar*_GAME|rop*_GAME|etter_GAME|ved_GAME|få_GAME|en_GAME|første_GAME|andre_GAME|tredje_GAME|GAME_NUMBER_gang|må_GAME|har_GAME|uten_GAME|dropp*_GAME|glem_GAME]
# A typo in one of these is mended.
key_words: >-
  poenggrense poenggrensa grensen grensa kortstokk kortstokker runder spiller reglene regler husregler danske
  svenske yngste yngstemann begynner venstre forrige straffepoeng stikktvang trekker videre
# A clause that only says why.
reason:
  - ^det_er|^det_bli|^fordi|^for|^da_bli|^hun|^han|^vi_er_så|^vi_har_ikke|er_for|er_altfor|er_så|^så !hvem !hva !tur !lov !feil !dumt !regel !tull*

proposal:
  - kan_vi|skal_vi !hva !hvem !hvor !hvordan !hvorfor !hvilke !^når
  - ^kan_du|^kan_ikke|^kan_den|^kan_@youngest|^kan_alle|^kan_tur|^kan_det|^vil_du|^hva_med|^hva_om|^gå_det_an|^er_det_mulig|^er_det_ok|^få_vi|^gidd_du|^kan_jeg_få|^kan_CARD|^kan_grens|^kan_man_ikke
asking: [^hva|^hvem|^hvor|^hvordan|^hvorfor|^hvilke|forklar|fortell|lur_på|^når_er|^når_slutt|^når_bli]
verb_first:
  - ^må_@anyone|^må_jeg|^få_@anyone|^få_jeg|^kan_man|^kan_jeg|^skal_man|^skal_jeg|^treng_man|^treng_jeg|^har_@anyone|^har_jeg|^er_det|^hold_det|^gå_tur|^spiller*_vi|^bruker*_vi|^slutt_spill|^slutt_vi
consequence: [så|få_@anyone|må_@anyone|spør_@anyone|kan_@anyone|skal_@anyone|er_det|gå_tur|er_tur|få_begge|trekk_@anyone]
