# This game's own cues. ../../parser/intent_cues.yaml explains the notation.

# Other words for the game.
also_called: [vri åtter, vri åtte, vri 8, vriåtter, vriåtteren, vriåtte, vriotter, fri åtter, vri otter, crazy eights, åtterspillet, det med åtterne]
# Words that are too common to be its name, but choose it once a game is being asked for.
hinted_by: [olsen, vri, åtter]

# The words for parsing.py.
# A warning of one's last card, as it is said before or after a card.
calls: "(?:(?:og |så |da |nå )*(?:jeg |eg |æ )?(?:sier|seier|roper|melder|har) (?:jeg |eg |æ )?)?\
  (?:og |bare |berre )*(?:ol+s+[eø]n+|(?:ett?|eitt?|en|én|1) (?:kort )?(?:igjen|igjæn|att)\
  |uno|(?:nest )?siste kort(?:et mitt)?)(?:,? (?:takk|da|altså|forresten))*"
# A call after these is only spoken of.
not_calling: \b(ikke|ikkje|uten|utan|glemte|glemmer|har|må|å)( å)?( si| rope)?\W*$
beside_a_call: [da, nå, ja, eh, oi, haha, hurra, jippi, forresten]
beside_a_suit: [til, i, av, og]
in_a_suit: [i, av, med]
suit_follows: [til, i, legg, en]
# A suit after one of these, or in a clause with one of the next, is the one to turn to.
turning: [vri, snu, byt, ønsk, farg, si, meld]
asking_for_a_suit: [vil har, vil jeg har, vil gjerne har, skal være, skal det være]

moves:
  play:
    extends: laying_a_card
    roles: {subject: player, suit: suit, turn_to: turn_to}
    clear:
      - vri|snu
      - byt|endre|endrer|forandre|forandrer|gjør_om|gjør_den_om|gjør_det_om til_SUIT|farg
    plain:
      - ønsk|vil_har|vil_jeg_har|vil_gjerne_har|si|meld|bestemmer|ber SUIT jeg|^ønsk
      - ny_farg|farg_bli|skal_være|skal_det_være|bli|gå_vi_over|over_til SUIT !QUESTION
    musing:
      - ^kan_man|^må_man|^skal_man|^få_man
      - ligg !legg !vri !spill !byt

slots:
  why:
    topic:
      draw: [trekk|trakk|hoppihavet|hav|tur]

intents:
  - intent: new_game
    values: {game: vri-atter}
    cues: ["spill_olsen|start_olsen|rund_olsen|ta_olsen|spill_vi_olsen"]
  - intent: rules
    when: [vri-atter]
    values: {topic: eights}
    cues:
      - hva|hvordan|når gjør|funger|bruk|spesielt|skjer|legg åtter|åtte man? !skal_jeg !bør
      - hva|hvordan bety|er_det_å|man vri
      - ~ kan_man|få_man|er_det_lov|gå_det_an|kan_vi åtter|åtte|vri legg|slutt|avslutt|vinn|gå_ut|vri|siste? alltid? CARD?
      - ^kan_jeg|^få_jeg åtter gå_ut|avslutt|slutt|vinn|siste legg?
      - ^kan_jeg|^få_jeg legg åtter_på_åtter|åtter_på_en_åtter|åtter_oppå_åtter|åtter_oppå_en_åtter
      - ~ hva_skjer|hva_gjør åtter første|øverst|start|begynn|snu hvis|når|om?
  - intent: rules
    when: [vri-atter]
    values: {topic: drawing}
    cues:
      - hvor_mange|hvor_mye|hvor_lenge trekk kan|må|skal|få|lov kort|gang? !igjen
      - ~ ^må_man|^må_jeg|kan_man|få_man|er_det_lov|^må_vi trekk|pass|passe|stå_over legg? meld? ikke? hvis|når|om|selv? !da !nå !så
      - ~ når kan|få|må|skal trekk|pass|passe|stå_over meld?
      - ~ hva gjør|skjer ikke_kan|kan_ikke|ikke_har|ingen legg|passer? hvis|når|om?
      - ~ hva gjør|skjer bunk|stokk|kortstokk tom|tomt|slutt hvis|når|om?
      - hva bety|er pass
  - intent: rules
    when: [vri-atter]
    values: {topic: call}
    cues:
      - ~ hva|når|hvorfor|^må|^skal|^treng olsen|en_kort_igjen si|rope|roper|bety|glemmer|skjer? hvis|om? ikke?
  - intent: rules
    when: [vri-atter]
    values: {topic: allowed}
    cues:
      - ~ kan_man|få_man|er_det_lov|gå_det_an|kan_vi legg CARD|SUIT|kort|flere|NUMBER CARD? NUMBER? samtidig|like?
      - ^kan_jeg|^få_jeg legg samtidig|like|flere|NUMBER_kort|på_en_gang CARD? NUMBER? samtidig|like|på_en_gang?
  - intent: rules
    when: [vri-atter]
    cues: ["hvor_mange kort skal_vi|skal_man|skal_alle|få_vi|få_man|del hver? !trekk !igjen"]
  - intent: hint
    when: [vri-atter]
    values: {topic: options}
    cues:
      - hva|hvilke|har_jeg_noen passer !det_passer
      - ^kan_jeg|^må_jeg|^få_jeg legg|spill|vri SUIT|CARD|noen CARD? byt? !kan_jeg_få
      - ^passer CARD|SUIT|den CARD?
  - intent: hint
    when: [vri-atter]
    cues: ["hva|hvilke skal_jeg|bør|lurt|lønner vri|farg velg|ta|byt? seg? lurt?", "^skal_jeg|^bør_jeg vri|trekk CARD? legg?"]
  - intent: table
    when: [vri-atter]
    values: {topic: latest}
    cues: ["hva|hvilke la|gjorde|spilte NAME siste? istad?"]
  - intent: table
    when: [vri-atter]
    cues:
      - hva|hvilke farg følg|gjelder|ligg? !bør !skal_jeg !lurt !flest !har_jeg !bety
      - hva|hvilke øverst|øverste|toppen|topp ligg?
      - hva|hvilke vridde|vridd|vred|byttet|bytta|ønsket|valgte NAME? farg?
      - hva|hvilke må|skal følg|legg_på|legg_oppå
      - ^er_det SUIT QUESTION|nå|fortsatt
  - intent: hand
    when: [vri-atter]
    cues: ["^har_jeg SUIT CARD?", "hvor_mange|hvilke har_jeg|jeg_har SUIT|farg flest?"]
  - intent: draw
    when: [vri-atter]
    values: {topic: cannot}
    cues:
      - jeg|^kan kan_ikke|kan_jeg_ikke|få_ikke legg|lagt|følg? !QUESTION !trekk !hør !se !husk !du !spill
      - har_ingen|har_ikke_noen|^ingen|ikke_noen passer|legg !QUESTION !du !NAME
      - ^jeg_har_ingen|^jeg_har_ikke|^har_ingen|^har_ikke|^det_har_jeg_ikke|^den_har_jeg_ikke SUIT? CARD? sånn? !QUESTION !du !NAME !tur !igjen !trekk !lyst !men !har_ikke_jeg
  - intent: draw
    when: [vri-atter]
    cues:
      - trekk bunk|stokk? ny? NUMBER? engangtil? !du_må !må_du !du_få !NAME !godt !det_trekk !kort_du !trekk_du !tilbake !meg !lurt !dumt !mange !mye !han !hun
      - ta|plukk|hent|få|gi_meg|dra|treng|har bunk|en_kort|ny_kort|en_ny|en_til ny? bunk? plukk|hent|dra|treng? !du_få !din !NAME !igjen !jeg_har !ligg !er
      - bli_det_bunk|til_bunk|bunk_på_meg !QUESTION !NAME !du
      - ^en_kort|^ny_kort|^en_ny|^kort_takk|^en_ny_kort|^en_til !igjen !er !NAME !har
      - jeg plukk|ta_inn|ta_opp !CARD !igjen
  - intent: pass
    when: [vri-atter]
    cues:
      - pass meld? !pass_på !pass_deg !pass_opp !NAME_meld !NAME_si !NAME_må !du !han !hun
      - jeg_passer|passer_jeg|må_passe|jeg_passe|vil_passe|bare_passe|jeg_passar|jeg_passerer !på !du !NAME
      - stå_over|stå_jeg_over !NAME_stå !NAME_må !du !han !hun
      - hopp_over_meg|hopp_over_min_tur|gi_tur_videre|send_tur_videre|send_videre|gi_fra_meg_tur tur?
      - ^neste|^nestemann !gang !er !kort !rund !QUESTION
  - intent: call
    when: [vri-atter]
    cues:
      - olsen si|roper|meld? !NAME !du !han !hun !glemte !QUESTION !må !spill !med !er
      - ^siste_kort !QUESTION !NAME !er !var
      - en_kort_igjen|en_igjen !NAME !du !han !hun !QUESTION !bunk !må !trekk !hvem

set_up:
  - values: {draws: NUMBER}
    when: [vri-atter, no-game]
    cues:
      - vi_trekk|man_trekk|man_kan|man_må|man_få|lov|høyst|maks|maksimalt|inntil|opptil|GAME trekk NUMBER_kort|NUMBER_gang|NUMBER_trekk|trekk_NUMBER|høyst_NUMBER|maks_NUMBER høyst|maks|maksimalt|inntil|opptil? !QUESTION !hver
      - med_NUMBER_trekk
  - values: {draws: 1}
    when: [vri-atter, no-game]
    cues: ["vi_trekk|man_trekk|man_kan|man_må|man_få|lov|høyst|maks|GAME trekk en_kort|en_gang|en_trekk høyst|maks? !QUESTION"]
  - values: {draws: 52}
    when: [vri-atter, no-game]
    cues: ["trekk til_man_kan|til_vi_kan|til_det_passer|til_man_få|så_mange|ubegrenset legg|passer? !QUESTION !jeg"]
  - values: {call: "off"}
    when: [vri-atter, no-game]
    cues:
      - vi|man|ingen|GAME treng_ikke|slipp|uten|ingen_treng|dropper olsen|olsenregel|en_kort_igjen si|rope|roper? !QUESTION
  - values: {call: "on"}
    when: [vri-atter, no-game]
    cues:
      - man_må|vi_må|alle_må|man_skal|vi_skal|må_man|vi_si|man_si|vi_roper olsen|en_kort_igjen si|rope|roper !QUESTION !^må
      - med_olsenregel|bruk_olsenregel
  - values: {call: "on"}
    when: [vri-atter]
    cues: [vi_spill_med_olsen]

referee:
  - intent: tell
    when: [real-cards vri-atter, real-cards no-game]
    values: {topic: won}
    cues:
      - NAME|jeg vant|vunnet|vinner_er|vinneren|gikk_ut|gikk_NAME_ut|ble_ferdig|ble_NAME_ferdig|ble_jeg_ferdig !QUESTION !hvem !stikk !hvis !NUMBER !CARD !^har !mest !gang !siste
  - intent: tell
    when: [real-cards vri-atter]
    values: {topic: won}
    cues:
      - NAME|jeg er_tom|er_ferdig|er_ute|ble_kvitt|ingen_kort|ikke_flere_kort|la_siste_kort|la_sin_siste_kort !QUESTION !hvem !SUIT !CARD !snart !passer !legg
