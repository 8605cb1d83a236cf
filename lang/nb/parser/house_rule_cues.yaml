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
  youngest: yngst* minst* lillebror* lillesøst* attpå*

rules:
  first:
    asked: {topic: house_rules}
    denied: {youngest: drawn}
    about: [barn*|unge*|mann|av_oss|lov|åring*]
    values:
      - drawn:
          - trekk|lodd*|kutt*|tilfeldig*|slump*|flaks* hvem @begins|del lodd*|trekk? om?
          - tilfeldig*|trukket|loddtrek* @begins|førstemann|startspiller*|giver*
          - lav_kort del|giver*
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

# Words that fit in any sentence about rules.
rule_talk:
  - regel|husregel|regelen|variant*|versjon*|måte*|bruk|pleier|alltid|vanlig*|hjemme|familie*|hytta
  - hvis|dersom|når|selv|uansett|både|hver|hvert|før|sånn|slik|heretter|framover|fremover|neste
  - spiller*|person*|vedkommende|seg|annen|andre|ende*|endre|byt|sett|slå|innfør*|lag|liker|foretrekk*
  - blitt|ble|hadde|fikk|fått|gjort|tatt|lagt|del|start|begynn|mener|tillat*|gjeld*|med|an|la|laoss
# Beside these it is surely about rules, also with unknown words in it.
setting_a_rule: [regel|husregel|regelen|hos_oss|vi_spill|spill_vi|vi_pleier|pleier_vi|laoss_spill]
# These put it at another time or in another mouth.
not_a_rule:
  - igår|fjor|istad|ifjor|forrige_gang|sist_gang|siste_gang|da_jeg_var|gamle_dager|påstå*|fortalte|leste|hørt|hørte
  - hvem_led|hvem_sin|hva_har|hvilke_kort|angr|avslutt|pause
denying:
  - uten !uten_par !uten_ekte !uten_datamaskin !uten_å
  - dropp*|fjern*|slå_av|skru_av|slutt_med|slutt_å|bort_med|ta_bort|glem|slipp|forbudt|ulovlig|nekt*

proposal:
  - ^kan_vi|^kan_du|^skal_vi|^kan_ikke|^kan_den|^kan_@youngest|^kan_alle|^kan_tur|^kan_det|^vil_du|^hva_med|^hva_om|^gå_det_an|^er_det_mulig|^er_det_ok|^få_vi|^gidd_du|^kan_jeg_få
asking: [^hva|^hvem|^hvor|^hvordan|^hvorfor|^hvilke|forklar|fortell|lur_på|^når_er|^når_slutt|^når_bli]
verb_first:
  - ^må_@anyone|^må_jeg|^få_@anyone|^få_jeg|^kan_man|^kan_jeg|^skal_man|^skal_jeg|^treng_man|^treng_jeg|^har_@anyone|^har_jeg|^er_det|^hold_det|^gå_tur|^spiller*_vi|^bruker*_vi|^slutt_spill|^slutt_vi
consequence: [så|få_@anyone|må_@anyone|spør_@anyone|kan_@anyone|skal_@anyone|er_det|gå_tur|er_tur|få_begge|trekk_@anyone]
