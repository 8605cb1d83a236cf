# ../../parser/house_rule_cues.yaml explains these.

groups:
  lives: liv* sjanse* agurker* agurkar* forsøk
  even: likt like lik samme uavgjort likhet* delt
  scores: poeng straffepoeng straff* tap prikk*
  everyone: alle begge hver samtlige
  beats: stikk slå gå_over legg_over legg_høyere spill_høyere gå_høyere likt_eller_høyere høyere_kort overgå* overstikk* legg_like_høy match følg topp*
  must: må plikt* nødt tvunget påbudt obligatorisk* skal tvang
  ducks: legg_lav legg_det_lav kast_lav kast_det_lav spill_lav spill_det_lav legg_sin_lav legg_under gå_under sak snik* dukk* kryp* lav_kort lav_er legg_en_lav legg_lavere
  previous: forrige* førre* rett_før like_før kort_før før_deg før_seg før_din før_sin før_meg før_en foran_deg kort_foran spill_foran den_foran sist*_lagt* lagt_sist siste_kort øverst* nettopp foregående sidemann* la_sist

rules:
  rule_set:
    asked: {topic: VALUE, game: agurk}
    about: [forskjell*|bety|menes|gå_ut]
    values:
      - danish: [dansk*|danmark* regel|agurk*|GAME|spill|kjør|variant*|versjon*|måte*|vis|som|utgave*|^dansk*|vri, danskeregl*]
      - swedish: [svensk*|sverige* regel|agurk*|GAME|spill|kjør|variant*|versjon*|måte*|vis|som|utgave*|^svensk*|vri, svenskeregl*]
  limit:
    asked: {topic: limit, game: agurk}
    about: [poeng|straffepoeng|grens|ute|ryk*|få_agurk|tap]
    values:
      - NUMBER:
          - agurk_på_NUMBER|agurk_ved_NUMBER !spill !NUMBER_kort !NUMBER_rund
          - grens_NUMBER|poenggrens*_NUMBER|maks*_NUMBER_poeng
          - grens|poenggrens*|agurkgrens*|taket* til_NUMBER|på_NUMBER|ved_NUMBER|er_NUMBER|være_NUMBER !trekk !rund
          - ute|ryk*|få_agurk|tap på_NUMBER|ved_NUMBER|med_NUMBER_poeng|når_NUMBER|har_NUMBER_poeng|få_NUMBER_poeng|etter_NUMBER_poeng man|vi|den_som|alle !NUMBER_agurk* !NUMBER_liv*
          - spill_til_NUMBER|spill_vi_til_NUMBER|spill_bare_til_NUMBER|til_NUMBER_poeng @setting !klokk* !NUMBER_kort !NUMBER_rund !NUMBER_like !NUMBER_liv*
  decks:
    asked: {topic: house_rules}
    values:
      - NUMBER: [NUMBER_kortstokk|NUMBER_stokk|NUMBER_kortlek*|NUMBER_pakker* @setting|ta|treng|^NUMBER !skuff* !kjøp*]
      - 2: [dobbel*_kortstokk|dobbel*_stokk|dobbeltstokk*|ekstra_kortstokk|en_kortstokk_til]
      - 1: [bare_en_kortstokk|kun_en_kortstokk|hold_med_en_kortstokk|nok_med_en_kortstokk|til_en_kortstokk|enkel*_kortstokk|en_kortstokk_hold|en_kortstokk_er_nok]
  ace:
    asked: {topic: ace, game: agurk}
    denied: {low: high, high: low}
    about: [tell|verd*|poeng|til_slutt|sistestikk*|regn*|gjeld*]
    values:
      - low:
          - ess være_lav|være_det_lav|er_lav|som_lav|tell_en|tell_som_en|tell_som_ener|tell_bare_en|verdt_en|gi_en_poeng|er_en_poeng|tell_1 @setting|skal|kan|la|siste_stikk|til_slutt !legg !min !jeg_har
          - lav_ess @setting|dropp*|uten !legg !jeg_har
      - high:
          - ess være_høy|er_høy|som_høy|tell_fjorten|tell_14|verdt_fjorten|verdt_14|gi_fjorten|gi_14 @setting|skal|kan|la|siste_stikk|til_slutt !legg !min !jeg_har
          - høy_ess @setting|dropp*|uten !legg !jeg_har
  lives:
    asked: {topic: limit, game: agurk}
    denied: {2: 1}
    about: ["@lives|ute|ryk*|tål*|få_agurk|første_agurk|andre_agurk|en_agurk|etter_agurk"]
    values:
      - NUMBER:
          - NUMBER_liv*|NUMBER_agurker*|NUMBER_agurkar* !jeg_har !kjøp* !spis* !salat*
          - NUMBER_sjanse*|NUMBER_forsøk hver|alle|man|spill|GAME
          - agurk_NUMBER_gang|NUMBER_gang_agurk ute|ryk*|tål*|kan
          - liv*_til_NUMBER|liv*_er_NUMBER|liv*_være_NUMBER antall*|sett?
      - 2:
          - ekstra_liv*|ekstraliv*|bonusliv*|en_liv*_til|flere_liv*|reserveliv*
          - ekstra_sjanse*|ny_sjanse*|en_sjanse*_til agurk|grens|ryk*|ute
          - andre_agurk ute|ryk*
          - første_agurk gratis*|tell_ikke
      - 0: [null*_liv*]
      - 3: [tredje_agurk ute|ryk*]
      - 1:
          - en_liv* spill|bare|hver|alle|har|med|^en !jeg !for_en !hele !godt
          - første_agurk|en_agurk|agurk_med_en_gang ute|ryk* man|du|bety|og
          - uten_liv*|ingen_liv* spill|GAME|^uten|^ingen
  tie:
    asked: {topic: points, game: agurk}
    denied: {all: last, last: all}
    about: ["@even|@scores|@everyone|høy|PICK|NUMBER_spill|NUMBER_har|NUMBER_legg|NUMBER_like|hvis_NUMBER|når_NUMBER|sistestikk*|sistemann*|til_slutt|legg|la|stå"]
    values:
      - last:
          - ikke_begge|ikke_alle bare_den|kun_den|bare_sistemann* siste|sistemann* @scores
          - bare|kun|^den_siste|^sistemann* den_siste|sistemann*|legg_sist|la_sist|siste_som|siste_av @scores !@everyone
          - "@even den_siste|sistemann*|legg_sist|la_sist|siste_som @scores|ta_stikk|ta_det !@everyone"
          - bare_en|kun_en få @scores siste|@even
      - all:
          - "@everyone|flere|dem @even|høy @scores få|tell|skal|gi|straff*|tap|til_@everyone !jeg_har !jeg_få !jeg_fikk !hvor !færrest"
          - del|delt|felles @scores|agurk @even|siste_stikk
          - delt_straff*|felles_straff*|delt_tap
  follow:
    asked: {topic: allowed, game: agurk}
    denied: {previous: highest, highest: previous}
    about: ["@beats|@must|@previous|@even|bunk|hold|nok|legg|høy|forhold*|treng|tell|ligg|la|lagt|sammenlign*"]
    values:
      - previous:
          - "@beats|like_høy|høyere_enn|forhold*|tell|gjeld*|gå_etter @previous @must|hold|nok|treng|bare|kun|vi|man|det_er !jeg !siste_stikk"
          - ^følg|^match|^slå @previous
      - highest:
          - "@beats|like_høy_som|høyere_enn|forhold* høy_kort|det_høy|den_høy @must|treng|vi|man !jeg !med_det !med_den !med_høy !hvis_man_kan !@scores"
          - høy_kort|det_høy som_gjelder|som_tell|som_skal_slå*|gjeld* stikk|bord !@scores
  beat:
    asked: {topic: allowed, game: agurk}
    denied: {must: may, may: must}
    about: ["@beats|@must|@ducks|PICK|legg|velg|valgfri*|frivillig*|treng|greie*|klar|mulighet*|vil"]
    values:
      - must:
          - ikke_lov|ikke_være_lov|ikke_få|få_ikke|kan_ikke|ingen_få|forbudt|ulovlig* @ducks @beats|høyere !ikke_kan_@beats !kan_ikke_@beats !kan_man_ikke
          - stikk*tvang*|stikkplikt*|stikkeplikt*|stikktvang*|stikketvang*|overstikkstvang*
          - "@ducks bare|kun|først hvis|når|om|dersom ikke_kan|kan_ikke|ikke_har|ikke_klar|ikke_grei*|må"
          - "@must @beats hvis_@anyone_kan|når_@anyone_kan|om_@anyone_kan|dersom_@anyone_kan|som_kan|^kan_@anyone|^har_@anyone|mulig*|sant|lenge !@previous"
          - man_må_@beats|alle_må_@beats|må_man_@beats|må_alltid_@beats|vi_må_@beats_over|plikt*_til_å_@beats|påbudt_å_@beats|nødt_til_å_@beats|tvunget_til_å_@beats|tvang_til_å_@beats|tvungen_stikk*|tvungent_stikk* !@previous !høy_kort !det_høy !av !hjem* !snart !jeg
      - may:
          - treng_ikke_å_@beats|treng_ikke_@beats|ikke_treng_å_@beats|må_ikke_@beats|ikke_må_@beats|ingen_må_@beats|slipp_å_@beats man|vi|alle|selv_om|ingen !@previous !høy_kort !det_høy !jeg !av
          - "@ducks lov|kan|få alltid|når_som|selv_om|uansett|hvis|når|frivillig* !jeg"
          - frivillig*|valgfri*|velg_selv|la_være @beats !jeg
