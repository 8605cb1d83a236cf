# This game's own cues. ../../parser/intent_cues.yaml explains the notation.

# Other words for the game.
also_called: [hoppihavet, fiskespillet, havspillet, havet spillet, hoppespillet, det med havet, det med fisken, det med fiskene, det der med havet, det der man hopper i havet]

moves:
  ask:
    roles: {subject: agent, addressee: player}
    clear:
      - har_du|har_ikke_du|har_dem|har_dere|har_din !fått_deg fått?
      - har_NAME fått?
      - du_har ikke|vel|vet|tror|kanskje|sikkert|om|noen|at|QUESTION
      - du_skal har
      - om_NAME|om_han|om_hun|om_du har
      - spør
      - hvis_du_har|dersom_du_har noen
      - sitt_du|sitt_NAME|du_sitt
    plain:
      - gi|lever|send|rekk meg|fra_deg|hit|over|din
      - få !du_få
      - vil_har|vil_jeg_har|vil_gjerne_har|skal_gjerne_har|vil_jeg_gjerne_har|vil_gjerne_har|skal_har|skal_jeg_har|må_har|lyst_på|lyst_til jeg
      - treng|mangl|ønsk|saml|be|lete|leter|leiter|jakter|krever|fisk_etter|ute_etter|etterlyser|håper|satser|gjetter|tipper jeg
      - hit_med|kom_med|fram_med|opp_med|ut_med hit?
      - hva_med|hvordan_med|hva_så_med|hvordan_er_det_med|hvordan_stå_det_til_med|enn|hva_sier_du_til|hva_si_du_til
      - noen_CARD|hos_deg|av_deg|til_meg|til_overs QUESTION
      - CARD_din QUESTION|takk|vennligst !er !var !for !se !pass
      - hadde_satt_pris|sett_pris|satt_pris hadde?
      - vennligst har
      - spørsmål til_NAME|er|gjelder
      - prøv|velg|ta|gå_for jeg
      - hos_NAME|fra_NAME|hos_deg|til_meg finnes?
      - eier|holder|gjemmer|avse|unnvære|låne du
    musing:
      - NAME_har|NAME_må_har|NAME_sitt|NAME_saml|som_har !QUESTION !om !spør !har_du !sitt_du !har_dem !har_din !satser !gjetter !har_dere !har_ikke_du
      - ^synes_du|^tror_du|^skal_jeg|^bør_jeg
      - jeg_gi|til_deg|jeg_lever
    unfinished:
      - spør !om_en !deg_om !om_noen
      - har_du !det !mange !mye !kort !stikk !lyst !lov !en_NUMBER !vært !den !dem !mer !se !nok
      - velg|ta|prøv NAME
  give: {answers: "yes"}
  go_fish: {answers: "no"}

slots:
  why:
    topic:
      points: [poeng|straffepoeng]
      trick: [stikk|par|forsvant|ned]
      again: [igjen|engangtil !ikke]
      draw: [trekk|trakk|hoppihavet|hav|tur]
      gift: [gi|ga|tok|fikk|mistet]
  table:
    topic:
      books: [hvilke stikk|par]

intents:
  - intent: table
    when: [hopp-i-havet]
    values: {topic: history}
    cues: ["hva gjorde_NAME istad?"]
  - intent: rules
    when: [hopp-i-havet, no-game]
    values: {topic: fishing}
    cues:
      - hva bety|er|menes hoppihavet
      - ~ hva skjer trekk|hav|tomt|tom|hoppihavet hvis|når? trekk|hav? tomt|tom?
  - intent: table
    values: {topic: history}
    cues:
      - hvem|hva|hvilke spurte|spurt NAME? CARD? istad?
  - intent: go_fish
    when: [hopp-i-havet]
    cues:
      - ^opp_i_hav
      - ~ hoppihavet ikke? ingen? CARD? NAME? !^ikke_hoppihavet !treng_ikke
      - hopp|svøm|fisk|dukk|stup|stupe|bade|bad|ut|tur|plask|plump|plopp|kast_deg hav|vannet|du|deg|gå|ut|^fisk|^svøm|^hopp|^plask tur? svøm|fisk|bade? !jeg !ikke !vi !hvor
      - du_må|må_du|du_få|få_du trekk|fisk hav|bunk?
      - har ingen|ikke jeg|^har CARD? eneste? !du_har !har_du !har_ikke_du !lyst !hørt !vi
      - ingen CARD|her|sånn|hos_meg|dessverre|^ingen CARD? !QUESTION
      - ikke eneste|her|hos_meg|denne_gang CARD?
      - bom|bomma|bommet|bomskudd|skivebom|tomt_her|tom_for|tomt_for CARD?
  - intent: draw
    when: [hopp-i-havet]
    cues:
      - trekk hav|bunk? ny? !du_må !må_du !du_få !fra_deg !en_trekk !godt !det_trekk
      - ta|fisk|plukk|hent|få|gi|dra|napper hav|bunk ny? !du_må !deg
      - ta|fisk|plukk|hent|dra|gi_meg|få en_kort|ny_kort !du_få !din !fra_NAME
      - jeg fisk|hoppihavet|hopp_ut|svøm !du !ikke !ingen hav?
  - intent: give
    when: [hopp-i-havet]
    lends_its_card: true  # «Jeg har en konge, har du en?»
    cues:
      - værsågod CARD? NUMBER? NAME?
      - her_har_du|her_er|her_få_du|her_kom|du_få|du_skal_få|få_du|du_kan_få|skal_du_få|kan_du_få|du_kan_ta CARD? NUMBER? NAME? !QUESTION !hav !meg_til
      - jeg_har|har_jeg|^har_en|^har_NUMBER NUMBER|CARD|en|det|noen NUMBER? CARD? !vil !skal !må !QUESTION !hva !hvilke !hvor !kort !stikk !du !bord !^har_jeg
      - ^ta|bare_ta dem|den|NUMBER|alle|det CARD? NUMBER? !kort !med
      - gi deg|bort|fra_meg CARD? NUMBER? NAME? !fra_deg !din
      - dem|den|det er_din
      - NUMBER|en stykk|til_deg CARD?
      - NUMBER_CARD !du !spør !meg !jeg !NAME
  - intent: give
    when: [hopp-i-havet]
    weak: true
    cues: [^her !er]

set_up:
  - values: {book: 4}
    cues: [uten_par|ikke_med_par]
  - values: {book: NUMBER}
    cues: [med_NUMBER_like]
  - values: {book: 2}
    cues: [med_par|og_par|på_par|saml_par]

referee:
  - intent: tell
    when: [real-cards hopp-i-havet, real-cards no-game]
    values: {topic: book}
    cues:
      - stikk|par CARD|i_NUMBER har|fikk|få|legg|la|fått|laget|ble|samlet? NUMBER_like? NAME? !NUMBER_stikk !NUMBER_par !hvor !hvem !hva !QUESTION !du !snart !treng
      - har|fikk|få|ble|fått stikk|par NAME? !NUMBER !en_stikk !en_par !ingen !hvor !hvem !hva !flest !QUESTION !siste !mange !vil !skal !må !kan
      - fikk|fått|ble|la en_stikk|en_par NAME? !hvem !QUESTION
      - ^stikk|^par !QUESTION !NUMBER !med !av !ut !inn !opp !ned
      - fire_CARD|alle_CARD|alle_fire|fire_like har|fikk|legg|la|fått|samlet CARD? NAME? !du !QUESTION !vil !gi !få !ja
      - legg_ned|la_ned|lagt_ned|legg_jeg_ned|legg_NAME_ned|legg_ut CARD NUMBER? NAME? !QUESTION !hvem
  - intent: tell
    when: [real-cards hopp-i-havet, real-cards no-game]
    values: {topic: sea, count: NUMBER}
    cues: ["NUMBER|en_kort|en_igjen i_hav kort? ligg? !QUESTION !hvor !trekk", "hav har NUMBER|en kort?"]
  - intent: tell
    when: [real-cards hopp-i-havet, real-cards no-game]
    values: {topic: sea, count: 0}
    cues:
      - hav tomt|tom|tørket|tørt|tørka !QUESTION !^er !snart !hvis !når
      - ingen|ikke_flere|ikke_mer|ikke_noen i_hav !QUESTION !^er
      - siste_kort hav trakk|tok|var? !QUESTION !hvem
  - intent: tell
    when: [real-cards hopp-i-havet, real-cards no-game]
    values: {topic: cards, count: 0}
    cues:
      - NAME|jeg er_tom|er_jeg_tom|er_NAME_tom|gikk_tom|tom_for_kort gikk? !CARD !QUESTION
      - NAME|jeg har ingen_kort|ikke_flere_kort|ikke_kort|ikke_noen_kort|ingen_flere_kort|ingen_igjen|ikke_mer_kort !CARD !QUESTION
  - intent: tell
    when: [real-cards hopp-i-havet]
    values: {topic: caught}
    cues:
      - fikk|trakk|fisk CARD|den|det|napp|riktig|rett !du !hva !hvilke !QUESTION !stikk !par !av !NUMBER
      - napp !QUESTION
  - intent: tell
    when: [real-cards hopp-i-havet]
    values: {topic: caught, count: 0}
    cues: ["fikk|trakk|gjorde ikke|noen_andre|en_andre|feil !du !QUESTION !med_meg !gjorde_feil", ikke_napp|ingen_napp, "ble_ikke|ble_ingen|var_ikke_noen|ble_det_ikke CARD? !QUESTION !stikk !par"]
  - intent: tell
    when: [real-cards hopp-i-havet]
    values: {topic: asker}
    cues:
      - NAME_som_spurte CARD? !hva !hvem !QUESTION !spurte_NAME
      - NAME_spurte !CARD !hva !hvem !QUESTION !spurte_NAME
  - intent: tell
    when: [real-cards hopp-i-havet]
    values: {topic: target}
    cues:
      - jeg_spurte|hun_spurte|han_spurte NAME|CARD CARD? !hva !hvem !QUESTION !ikke !NAME_om
      - NAME_som_svarte|NAME_som_ga|NAME_som_hadde|NAME_som_ble_spurt !hva !hvem !QUESTION
  - intent: tell
    when: [real-cards hopp-i-havet, real-cards no-game]
    values: {topic: score, count: NUMBER}
    cues:
      - NAME|jeg har|fikk? NUMBER_stikk|NUMBER_par|har_en_stikk|har_en_par|ingen_stikk|ingen_par !QUESTION !hvor !CARD !i_NUMBER
      - ^NUMBER_stikk|^NUMBER_par|^en_stikk|^en_par !QUESTION !CARD !til !i
  - intent: give
    when: [real-cards hopp-i-havet]
    lends_its_card: true
    cues: ["NAME_har_NUMBER|NAME_hadde|NAME_ga|jeg_fikk_NUMBER NUMBER|en CARD? !QUESTION !kort !stikk !par !poeng !fire !igjen"]
