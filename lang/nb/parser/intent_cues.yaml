# What a clause must hold to mean an intent, in any word order. Any form of a word will do.
#
#   a b      both a and b            a|b     either            a_b     a directly before b
#   !a       no a in the clause      a?      a may be there    ^a      the clause begins with a
#   a*       a word that begins with a. Any other word of a cue joins the vocabulary, which the classifier learns from.
#   NAME, CARD, PICK, NUMBER, GAME   any word of that kind     PEOPLE  one or more names, new ones too
#   STRANGER a first name that nobody at the table has
#   QUESTION the clause ends in ?    ~       (first) one foreign word is tolerated
#
# The cue that accounts for most words wins, and of equals the earliest. All other words of the
# clause must be neutral (see vocabulary.yaml), and a negation must be part of the cue.
# A `weak` block counts only when nothing else was said. `when` is as in sentences/table.yaml.
# `values` are slots of the intent's command. A `lenient` block counts beside foreign words too.
# A clause that fits is no part of a move, unless its block `lends_its_card`.

intents:
  - intent: redo
    cues:
      - redo
      - gjør_om_engangtil|gjør_engangtil|gjør_om_igjen !trekk !feil
      - angr|tilbake|gjør_om|omgjør|opphev|avbryt|fjern|stryk|annuller|reverser angringen|angringa ta|trekk?
      - angr_på_at|angr_at angret|angra
      - skulle*|ville*|mener|meningen|meninga ikke angr|angret|angra ikke_angr|ikke_å_angr|å_angr|angret|angra !du !skal_jeg_ikke !skal_vi_ikke
      - feil|uhell|dumt å_angr|angret|angra
      - legg|sett|gjør|få|tilbake som_det_var|sånn_det_var angret|angra|før? legg|sett? tilbake? !før_jeg_la !før_trekk
      - gjør|tilbake|hent|gjenopprett* det_jeg_angret|det_vi_angret|det_jeg_angra|det_vi_angra|som_ble_angret|trekk_jeg_angret|trekk_vi_angret hent|tilbake?
  # After «det var feil» these words ask for an undo.
  - intent: redo
    weak: true
    cues: ["gjør_om|gjør_det_om|gjør_vi_om|gjør_du_om !SUIT"]

  - intent: undo
    cues:
      - ~ angr CARD? !angring*
      - undo|reverser|annuller|omgjør
      - ta|gå|trekk|hopp|få|har|flytt tilbake trekk|steg|skritt? CARD? legg|la? NUMBER? !vil_jeg_har !vil_har !gi !få_tilbake_CARD
      - ^tilbake
      - spol|spole tilbake trekk NUMBER?
      - feil kort|CARD|trekk|person|spør|spurte|la|sa|trykte|trykket|tok|spilte|skrev|valgte|ble|var|gjorde|hørte|forsto|oppfattet CARD? NAME? person? om?
      - ikke_meningen|ikke_meninga|ikke_meininga legg|spør|CARD?
      - mener_ikke|ikke_mener|ikke_det_mener legg|spør|si? CARD?
      - gjør_om|gjør_det_om trekk|siste|kort|jeg|den|gjør_om_det trekk? !angring*
      - omigjen trekk?
      - ombestemte|ombestemmer|ombestemt
      - stryk|slett|fjern|avbryt trekk|det|siste trekk?
      - glem trekk|siste|det_jeg_sa trekk?
      - ta_opp|ta_CARD_opp|ta_den_opp|ta_kort_opp igjen
      - ta|gjør trekk engangtil|pånytt

  - intent: rules
    values: {topic: house_rules}
    cues: [husregel, hvilke regel vi]
  - intent: rules
    values: {topic: winning}
    cues:
      - hvordan|når|hva_skal_til vinn|tap GAME?
      - når slutt|ferdig|over|ender spill|GAME|det
      - hva mål|målet|poeng_med|meningen|om_å_gjør GAME?
  - intent: rules
    values: {topic: points}
    cues:
      - verdt|verd|verdi|tell|koster CARD|kort|poeng|stikk poeng|straffepoeng? CARD?
      - hvor_mange|hvor_mye|hva poeng|straffepoeng gi|få|er_en|er_CARD|for_CARD CARD
      - hvordan|når poeng|straffepoeng få|tell|regnes|telles|regner|reknar
      - hvem|hva siste_stikk få|skjer|bety poeng|straffepoeng?
  - intent: rules
    values: {topic: ace}
    cues:
      - ^er CARD PICK|høyere|lavere|over|under eller? PICK? CARD? enn?
      - hva|hvordan skjer|gjør|funger CARD legg? ligg? spesielt?
      - hvilke kort er PICK !min !jeg !bord !stikk !nå
      - slå CARD_CARD
  - intent: rules
    values: {topic: book}
    cues:
      - hvordan|når få|lager|bli stikk|par
      - hvor_mange treng|må|skal_til stikk|like|par like?
  - intent: rules
    values: {topic: tactics}
    cues: ["taktikk|strategi|triks|taktikken|strategien GAME? lurt?", hvordan spill lurt|godt|bra]
  - intent: rules
    values: {topic: suits}
    cues: ["farg bety|følg|si|viktig|rolle|tell|må rolle?", trumf]
  - intent: rules
    values: {topic: allowed}
    cues:
      - ~ er_det|har_man|har_jeg lov å legg|spør|trekk ikke? like|likt|samme? CARD? PICK?
      - ~ kan_man|må_man|skal_man|får_man legg|spør|trekk|stikk|har|slå ikke? like|likt|samme? CARD? PICK? alltid?
      - ~ ^må_jeg legg|spør|stikk|har|slå|følg|trekk høyere|over|alltid|selv|like|likt|stikk !hva spør|legg? CARD?
      - ~ kan_jeg_spør ikke_har|ikke_selv|hvem_som
      - ~ hva skjer|gjør hvis|når|om ikke? legg|stikk|spør|slå? like|likt|samme|tom|tomt? NUMBER? CARD?
  - intent: rules
    cues:
      - ~ regel forklar|husk|lær|hjelp|gjenta|skjønn? ikke? GAME? engangtil?
      - hvordan spill|funger|gjør_man|foregår|gå|er_det_man GAME? forklar|lær|husk|skjønn? ikke? !bruk !det_gå !gå_det
      - forklar|lær GAME? hvordan?
      - hva_er_GAME
      - hva gå_ut|ut_på|handler|dreier GAME? seg?
      - skjønn|kan|husk ikke spill|GAME !jeg_kan_ikke_spill
      - hvor_mange kort få|del|start|begynn|skal_man man|hver|vi|del hver? start|begynn?

  - intent: review
    cues:
      - hva|hvor|noen gjort|gjorde bedre|feil|annerledes
      - hvilke|hva trekk|kort viktigst|viktigste|avgjorde|avgjørende|betydde mest?

  - intent: why
    cues: ["^hvorfor ikke? !jeg", "^hvorfor kan|må|få ikke? legg|spør|trekk CARD? PICK?"]
  - intent: accuse
    cues: [ikke_se_på kort_min|min_kort|hånd_min]
  - intent: define
    cues:
      - hva er_en|bety|menes|mener CARD|SUIT|stikk|par|rund|poeng|hav|agurk !verdt !PICK !på_bord !i_hav
      - hva_er_CARD|hva_er_SUIT|hva_er_par|hva_er_stikk|hva_er_hav !PICK !min !verdt
      - hva er_en|er|bety joker*
  - intent: louder
    cues: [snakk|lyd|volum|skru høyere|opp !lys !temp, hør deg ikke|dårlig, ^høyere !enn !kort !eller]
  - intent: quieter
    cues: [snakk|lyd|volum|skru lavere|ned !lys !temp, demp lyd|volum|deg, ^lavere !enn !kort !eller]
  - intent: quieter
    values: {topic: voice}
    cues: [^hvisk*|^kvisk* !hviske* !kviske* !hva !NAME !kort, kan_du_ikke_hvisk* !hva, ikke_rop*|ikke_skrik*|ikke_brøl*]
  - intent: age
    cues: ["NAME|STRANGER|jeg er_NUMBER_år|er_en_år heter? halvt?"]
  - intent: rename
    cues: [han|hun|NAME heter_STRANGER|heter_NAME !også !hva]
  - intent: remove_player
    cues: [fjern_NAME|ta_bort_NAME|ta_vekk_NAME|slett_NAME|stryk_NAME]
  - intent: learn_voice
    cues: ["lær* stemmen*|stemma* min|NAME|STRANGER kjenn*? !glem* !slett*"]
  - intent: keep_voice
    cues: [husk*|lagr*|behold* stemmen*|stemma* min|NAME|STRANGER]
  - intent: forget_voice
    cues: ["glem*|slett*|fjern* stemmen*|stemma* min|NAME|STRANGER lær*?", glem*|slett*|fjern* NAME_stemme*]
  - intent: stickers
    lenient: true
    cues: ["klistr*|klister*|album* NAME? har? fått*|fikk*|se? slags*? mange?"]
  - intent: opponents
    cues: ["ann*|ny*|bytt*|velg* motstander*|motspiller*"]
  - intent: last_time
    cues: ["hva|hvilke* spilte_vi forrige_gang|sist_gang"]
  - intent: last_time
    when: [no-game]
    cues: ["hva|hvilke* spilte_vi sist"]

  - intent: new_links
    cues: [ny*|bytt*|forny* lenke*|linke*]

  - intent: reset_history
    cues: [nullstill|nullstille|slett|slette|glem|tøm seire|seirene|statistikk|statistikken|seierstavla|seierslista|historikken]

  - intent: hint
    values: {topic: options}
    cues:
      - hva|hvilke|hvem kan|lov|få_jeg legg|spill|spør !si
      - hva|hvilke valg|muligheter|alternativer
      - ^kan_jeg|^må_jeg|^gå_det_an|^har_jeg_lov legg|spill|stikk|slå CARD|PICK|NUMBER|høyere|lavere|QUESTION !kan_jeg_få !GAME !igjen !videre !engangtil
  - intent: hint
    cues:
      - ~ hint treng|ønsk?
      - hva|hvilke|hvem skal_jeg|bør|jeg_skal|lurt|lønner|foreslå|synes|vil_du|hadde_du|ville_du legg|spill|spør|ta|gjør|velg|kast|bruk|prøv|be|lagt|spilt|spurt|gjort|valgt|hiv|satse seg? lurt? hjelp? ikke? !si !når !hvis
      - hva|hvilke|hvem lurt|foreslå trekk?
      - foreslå trekk?
      - ^skal_jeg|^bør_jeg|lurt|dumt|lønner legg|spill|spør|ta|kast|bruk|stikk|spare|behold CARD? CARD? PICK? NAME? NUMBER? seg? !GAME
      - hjelp velg|finne|bestemme|kort|trekk|legg|spør
      - sitt|stå fast

  - intent: unsure
    values: {topic: choose_for_me}
    cues: [velg|bestem|bestemme|bestemmer du|for_meg !hjelp !hva !hvilke]
  - intent: unsure
    weak: true
    cues: ["vet|aner|husk ikke", usikker]

  - intent: help
    cues:
      - hva|hvilke|noen si|skrive|skriv|spør_deg|be_deg|kommando|ord kan|skal|lov|må|skjønn|gå_det_an ikke? skjønn? !sa
      - ~ kommando list|liste?
      - hvordan bruk|funger|snakk|styrer|styre deg|du|appen|programmet|den_her|maskinen|datamaskin !spill_funger ikke? skjønn?
      - hjelp bruk|treng
      - hva kan_du|du_kan|skjønn_du|du_skjønn hjelp?
      - bruksanvisning|veiledning|instruksjoner|meny|menyen|help|hjelpemeny|hjelpetekst
      - hvordan funger_den|den_funger|gjør_jeg ikke? skjønn?
  - intent: help
    weak: true
    cues: ["hjelp treng?", "skjønn ingen"]

  - intent: repeat
    cues:
      - ~ gjenta engangtil? spørsmålet? sa?
      - si|les|hør|ta_det|ta_den|ta_siste engangtil|igjen|pånytt sa? spørsmålet? !CARD !kort !hva_kan
      - hva sa|spurte_du|spørsmålet|svarte|behager|skjedde NAME? istad? !hvem
      - hva var spurte NAME? istad?
      - hørte|hør|oppfattet|oppfatta|skjønte|forsto|forstod|høyrde|høyrte|fikk_ikke_med|fekk_ikke_med ikke? sa?
      - fikk|fekk ikke_med_meg sa?
  - intent: repeat
    values: {topic: latest}
    cues: ["hva har_skjedd*|har_hendt*|gikk_jeg_glip*|gikk_vi_glip* istad? !hvis !når !med", ^hvor_var_vi]
  - intent: repeat
    weak: true
    cues: [hæ, ^hva QUESTION !er !har !skal !vil !gjør !med !kan !tror !synes !om]
  - intent: repeat
    when: [in-game]
    cues: [engangtil]

  - intent: slower
    cues:
      - ikke så_fort snakk|les|si?
      - ~ saktere snakk|si|les|gå|ta
      - saktere
      - snakk|si|les|ta_det sakte|kjempesakte !for_sakte !altfor !så_sakte !du_snakk !ikke
      - du_snakk|gå|du_les|er|snakk_du for_fort|altfor_fort|så_fort|veldig_fort|kjempefort ikke?
      - for_fort|altfor_fort|ikke_så_fort|du_snakk_fort
      - senk|senke|ned|ro|roe|skru_ned|sett_ned|lavere|brems temp
      - ro_ned|roe_ned|sakk_ned|sakte_ned|sakk_av|brems
      - henger|heng|følg|rekk|klar ikke med henge|følg?
  - intent: faster
    cues:
      - ikke så_sakte snakk|les|si?
      - ~ fortere snakk|si|les|gå
      - fortere
      - snakk|les fort|kjempefort !for_fort !altfor !så_fort !du_snakk !ikke
      - du_snakk|gå|du_les|er|snakk_du for_sakte|altfor_sakte|så_sakte|veldig_sakte|kjempesakte|kjempetreigt ikke?
      - for_sakte|altfor_sakte|ikke_så_sakte|du_snakk_sakte
      - øk|øke|auk|opp|skru_opp|sett_opp|høyere|mer|få_opp temp
      - skynd|skund|kjapp_deg|fort_deg|speed

  - intent: history
    cues:
      - vunnet|vunne mest|flest|oftest|hvor_mange_gang|hvor_mange_spill NAME?
      - seire|seiere|seirer|seierstavla|sammenlagt flest?
  - intent: score
    cues:
      - hvem vant|vunnet|tapte !stikk
      - stilling
      - hvem|jeg|NAME|vi led|vinn|tap|ledelsen|foran|bakerst|ligg_lurt|ligg_an|ligg_første|ligg_siste|vant|nærmest QUESTION|hvem|^led|^vinn|^er|^ligg ligg? ut|ryke|ute? NAME? !CARD !vinn_stikk !vant_stikk
      - hvem flest|færrest|mest|PICK poeng|stikk|straffepoeng|par !bord !kort
      - hvor_mange|hvor_mye|hva|hvilke poeng|straffepoeng|par NAME? fått? ligg?
      - hvor_mange|hvilke stikk NAME? fått|tatt|samlet? hver? like?
      - hvordan|hva|hvor ligg_vi_an|ligg_jeg_an|ligg_det_an|ligg_NAME_an|ligg_an|stå_det|det_stå|vi_ligg_an|jeg_ligg_an|gå_det_med_poeng|ligg_jeg_på|stå_jeg_på
      - les|vis|si|hør|se|tell|sjekk|fortell|^poeng poeng|straffepoeng|stikk_min poeng?
      - ^poeng
      - har_jeg|har_NAME|er_jeg|er_NAME noen_stikk|noen_poeng|flest|mange_poeng|fått_noen|ute stikk|poeng? snart?
      - hvem ute|agurk nærmest|snart?

  - intent: turn
    cues:
      - hvem|hvis|stå_for tur
      - min_tur|NAME_tur|sin_tur|din_tur|vår_tur|tur_min|tur_til QUESTION|^er|om|når|^har snart? legg|spør? ikke? NAME?
      - hvem legg|spør|spill|begynn|start|neste|stå_for_tur skal|ut|nå|som|begynn|start|neste !skal_jeg !jeg_skal !bør !med
      - hvem er_det_nå|nå_da|vent_vi|vi_vent|etter_meg|er_neste|nestemann
      - ^er_det|^skal|^vent meg|jeg|NAME nå|som|neste|QUESTION legg|spør|spill|begynn? !CARD !hva !GAME
      - når er_det_meg|skal_jeg|få_jeg legg|spør|spill?

  - intent: table
    values: {topic: sea}
    cues:
      - hvor_mange|hvor_mye|hvor_stort|hvor_stor|mange|mye|noen|mer hav|bunk kort? ligg?
      - hav|bunk tomt|tom|igjen snart? QUESTION|^er|hvor
  - intent: table
    values: {topic: cards}
    cues:
      - hvor_mange|mange kort NAME|andre|hver|alle|du|dere|igjen !jeg sitt?
      - hvem flest|færrest|mest|PICK kort
  - intent: table
    cues:
      - hva|hvilke|vis|se|les|hvordan|fortell|si bord ligg? lagt? PICK? stå?
      - ^bord
      - hva|hvilke|hvem ligg|lagt|la|spilte|spilt|kastet NAME? CARD? PICK? øverst|ute|nede? andre? istad? !an !hvem_ligg !jeg_ligg
      - ^ligg_det|^er_det CARD|noen|kort lagt|spilt|ligg|bord|der|ute CARD?
      - ^har_noen|^har_NAME lagt|spilt CARD?
      - hva|hvor|hvilke må|skal|treng over|slå|stikk|høyere|PICK legg? enn? !skal_jeg_legg
      - hva|hvilke|hvem PICK stikk|bord|nå|hittil|så_langt ligg? !min !jeg
      - hva|hvilke er PICK kort !min !jeg
      - hvem tok|ta|vant|vinn|har|led stikk
      - hvilke stikk lagt|ligg|ute|tatt|nede
      - hva er_i|ligg_i stikk|hav|bunk

  - intent: hand
    values: {topic: drawn}
    cues: ["hva|hvilke trakk_jeg|jeg_trakk|fikk_jeg|jeg_fikk hav?"]
  - intent: hand
    cues:
      - hva|hvilke har_jeg|jeg_har|jeg_hadde|hadde_jeg|sitt_jeg|jeg_sitt|fikk_jeg|trakk_jeg|jeg_trakk|jeg_fikk|fekk_jeg|drog_jeg PICK? fått? husk|glemt|glemte|minne? ikke? !poeng !sa !lov
      - hvor_mange|hvor_mye har_jeg|jeg_har|sitt_jeg CARD|kort|igjen
      - ^har_jeg CARD|NUMBER|noen_kort|PICK
      - kort_min|min_kort|hånd_min|min_hånd PICK? minn|minne|husk|glemt|glemte|nevn|rams|ramse? ikke? engangtil? !legg !spill !siste !ta !kast !hiv !se_på_kort_min_du !CARD
      - vis|les|se|si|hør|rams|fortell kort|hånd !må_se !bord !NAME !du_har !siste !legg
      - ^hånd|^kort !har !er !CARD !NUMBER !til !fra
      - hva|hvilke er min_PICK|PICK_min|PICK_kort_min|PICK_jeg_har

  - intent: pause
    cues:
      - ~ paus treng|sett|hold|stopp|vent? NUMBER? minutt|minutter? !lang !ferdig !over !slutt
      - fortsett|spill_videre|spill_mer|ta_resten|spill_ferdig etterpå|saktere|morgen|etter_middag|etter_maten|etter_kveldsmat|om_litt|siden
      - stopp|vent|hold|frys spill litt|øyeblikk|stund|frys|vent
      - sett på_vent
      - straks|snart tilbake !NAME
      - jeg må tisse|tissa|bæsje|på_do|på_toalettet !STRANGER
      - timeout|time_out|pauser|pauze
  - intent: pause
    weak: true
    lenient: true
    cues: [vent litt|øyeblikk|meg|sekund, stopp litt|øyeblikk|stund, øyeblikk, hold an, ^stopp]

  - intent: resume
    values: {topic: earlier_game}
    cues: [fortsett|tilbake|hent|åpn det_siste_spill|siste_spill|gamle_spill|andre_spill]
  - intent: resume
    values: {topic: back}
    cues: [jeg|vi|alle er tilbake|klar_igjen|her_igjen]
  - intent: resume
    cues:
      - ~ fortsett igår? slapp|sluttet|slutta? GAME?
      - spill|kjør|gå|start videre GAME?
      - ^videre
      - hold|held fram
      - gjenoppta|gjenopptar|resume igår?
      - paus over|ferdig|slutt|avslutt|opphev|nok|ta_av|etter
      - der_vi_slapp|der_vi_var ta|start|begynn?
      - hent|åpn|last|laste lagret|lagrede|igår|spill holdt|fram? holdt?
  # A wish to go on has the words of «jeg vil ikke spille mer». With a topic, its cues stand.
  - intent: resume
    when: [in-game]
    values: {topic: more}
    cues: &more
      - vil|lyst|kan_vi|skal_vi|må|laoss|få|gidd|ønsk|vi_spill|^spill spill_mer|spill_litt_mer|spill_enda_mer|spill_mye_mer|spill_litt_til|spill_lenger|spill_lengre|spill_litt_lenger|spill_en_stund_til|spill_en_stund|spill_hele_kveld*|spill_hele_natt*|hold_på|hold_på_litt_til|hold_på_lenger STRANGER? !GAME !CARD !etterpå !saktere !morgen !etter !om_litt !siden !hvem !hva
      - igjen_igjen|mer_mer|^mer_spill|^litt_til|^bare_litt_til|vil_mer|gidd_mer|vil_være_med_mer|vil_være_med_lenger|vil_spill_lenge|vil_har_mer_spill !CARD !kort
  - intent: new_game
    when: [no-game]
    values: {topic: more}
    cues: *more
  - intent: resume
    when: [in-game]
    cues: [kjør_på, sett_i_gang, nå|da kan_vi spill|start|begynn igjen, vi|jeg er klar, ^klar !en !til]

  - intent: quit
    cues:
      - ~ avslutt !med
      - slutt vi|jeg|spill|nå|ikveld|^slutt !er_slutt !når !å_ta !med !å_si !å_gjør !å_se !å_være
      - gi_oss|gi_meg_nå|jeg_gi_meg|gi_vi_oss|gi_opp|gi_jeg_meg !CARD !kort !en !noen
      - vil|gidd|lyst ikke spill|mer|være_med lenger? !CARD !GAME !har_mer
      - ferdig spill|ikveld|vi_er
      - nok|holder|hold ikveld|spill_nå|nok_spill|er_det_nok|for_nå
      - takk_for_ikveld|takk_for_nå|takk_for_oss|takk_for_meg|god_natt|hadet|^har_det !er !noen !du !jeg
      - exit|quit|bye
      - stopp|lukk|avbryt|skru_av|slå_av|steng spill|programmet|appen|deg
      - pakker|pakke|legg sammen|bort|vekk kort|vi !CARD
      - runder_av|runde_av|rund_av

  - intent: new_game
    cues:
      - spill|start|begynn|del|sett_i_gang|kjør|ta|prøv|byt|velg|lyst|vil_har|klar|sett_opp|rund|bli|stokk GAME ny? engangtil|pånytt? del|start|begynn? klar? sett? NUMBER?
      - ny spill|rund|kamp|kort GAME? start|begynn|del|sett_i_gang|kjør|stokk? !et_nytt_kort !trekk !ta_en_ny_kort !hav
      - start|begynn|spill|del|stokk pånytt GAME? del|stokk?
      - omstart|restart|revansj|omkamp
      - en_rund_til|en_spill_til GAME?
      - spill engangtil GAME?
      - stokk del
  - intent: new_game
    values: {topic: another}
    cues:
      - byt_spill|byt_vi_spill !GAME !NAME
      - en_andre_spill spill|ta|prøv|velg|byt|start|vil_har|lyst? !GAME !NAME !er
      - vi|laoss|jeg_vil|lyst spill noen_andre !GAME !NAME !med !mot !kort !CARD
  - intent: new_game
    when: [no-game]
    cues:
      - GAME engangtil|pånytt?
      - engangtil
      - spill|start|begynn vi|jeg|^spill|^start|^begynn|laoss|start !med_deg !du_spill
      - del kort|ut

  - intent: choose
    values: {option: 1}
    cues: [den_første|det_første|^første|venstre|nummer_en !gang !er !var]
  - intent: choose
    values: {option: 2}
    cues: [den_andre|det_andre|^andre|høyre !har !gang !er !var !kort !stikk !rund]
  - intent: choose
    values: {option: 2, topic: last}
    cues: [den_siste|det_siste|^siste !har !gang !er !var !kort !stikk !rund]

  - intent: child_mode
    values: {"off": true}
    cues:
      - barnemodus|barnemodusen av|slutt|avslutt|stopp|uten|ikke slå|skru? NAME?
      - voksenmodus NAME?
      - NAME_er_voksen|NAME_er_en_voksen
  - intent: child_mode
    cues: ["barnemodus|barnemodusen|barne_modus slå|skru|start|sett|bruk? NAME|STRANGER?"]
  - intent: child_mode
    when: [no-game]
    cues: [NAME|STRANGER er_en_barn|er_liten|er_barn|er_barnet]
  - intent: help
    values: {topic: speaker_only}
    cues: [bare_en_høyttaler|bare_høyttaler|ikke_skjerm|ingen_skjerm|ikke_noen_skjerm|uten_skjerm]
  - intent: help
    values: {topic: screen_reader}
    cues: ["jeg_er_blind|skjermleser bruk?"]
  - intent: open_hands
    values: {"off": true}
    cues: [skjulte|hemmelige|lukkede|skjul|ikke_åpn|ikke_med_åpn|uten_åpn kort]
  - intent: open_hands
    cues: [åpn_kort|åpn_hånd|spill_åpent]
  - intent: quick
    values: {"off": true}
    cues: ["svar|trekk selv svar|trekk?"]
  - intent: quick
    cues: ["svar for_meg|for_oss|automatisk trekk?", "trekk automatisk|alltid", hurtigspill]
  - intent: easier
    cues: ["lettere NAME?", "gjør_det_lett|for_vanskelig|altfor_vanskelig|for_god|for_flink|altfor_god NAME?"]
  - intent: harder
    cues: ["vanskeligere NAME?", "gjør_det_vanskelig|for_lett|altfor_lett|spill_bedre NAME?"]
  - intent: leave
    when: [in-game]
    cues:
      - ta_over|overta|overtar|ta_plassen NAME|meg|min datamaskin?
      - spill for_NAME|videre_for_meg|for_meg datamaskin? !CARD !PICK !NUMBER
  - intent: leave
    when: [in-game]
    values: {topic: remark}
    cues:
      - NAME må_gå|vil_ikke_mer|må_legg_seg|gå_og_legg_seg|gå_nå|gå_fra_bord|har_gått|gikk|gi_seg|er_ikke_med|vil_ikke_spill|vil_ikke_være_med|ta_paus|ta_en_paus lenger?
      - NAME_gå !på !til !ut !i !inn !det !med
  - intent: come_back
    when: [in-game]
    cues: [NAME er_tilbake|kom_tilbake|er_med_igjen|vil_være_med_igjen|spill_igjen|vil_spill_igjen|er_her_igjen, "tilbake plassen NAME?"]

  - intent: "no"
    weak: true
    cues: [nei, ^dessverre, glem_det, helst_ikke|ikke_nå|ikke_ennå|absolutt_ikke|ja_ikke|gjerne_ikke|stemmer_ikke|vil_ikke|la_være|ellers_takk|aldri|ikke_tale_om|ikke_i_det_hele_tatt]
  - intent: "yes"
    weak: true
    cues: [ja, ok, absolutt, ^gjerne|veldig_gjerne|^det_vil_jeg|^det_vil_vi, stemmer|riktig|korrekt|klart|akkurat|nettopp|sikkert|gjør_det|det_gjør_vi|i_orden|gå_fint]
