# The notation is explained in intent_cues.yaml.

# What marks a clause as a move. `plain` verbs are used of much else, so they need a card noun
# and a clause without foreign words. `unfinished` ones make sense with no card at all,
# and `musing` ones only think or ask about a move.
moves:
  ask:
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
  play:
    clear:
      - legg
      - spill
      - stikk|slå|match|følg|svar|åpn|start|begynn|led|avslutt med
      - sak|kast|hiv|sleng|smell|ofr
    plain:
      - ta|bruk|putt|kjør|velg|prøv|sett|slipp|gå|match|stikk|send|lever|gi|by|byr|satser|kvitter|kvitt|trumfer|topper|dra jeg|^ta|^bruk|^kjør|^velg|^putt|^sett
      - her_kom|nå_kom|så_kom|da_kom|her_er|her_har|kom_her|det_bli|bli_det|få_bli|må_bli
      - ta stikk med
      - må ned_på|opp_på|opp_med|ut_med|til_med|til_pers
      - fra_meg|ut_med|ned_med|på_med|bort_med|værsågod
      - CARD_på_bord|CARD_kan_gå|CARD_skal_ut|skal_CARD_ut !QUESTION !er !ligg !se !med !har
    musing:
      - tror|håper|synes|tipper !tror_jeg !jeg_tror_jeg
      - ^det|^den PICK er
      - sparer_på|spare_på
      - ^skal_jeg|^må_jeg|^bør_jeg|^kan_jeg|^gå_det_an|^er_det_lov|^har_jeg_lov !kan_jeg_få
    unfinished:
      - legg jeg !meg !den !det !dem !til !opp !inn !av
