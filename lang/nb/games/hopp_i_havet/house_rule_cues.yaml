# ../../parser/house_rule_cues.yaml explains these.

groups:
  empty: tom* tørr* tørk* tørt kortløs* uten_kort ingen_kort ikke_har_flere ikke_har_kort ikke_har_mer ikke_flere_kort ikke_er_flere ikke_er_mer kvitt brukt_opp
  stops: slutt stopp avslutt ferdig over ender gi_oss
  continues: fortsett videre
  down: ned nede lagt tatt samlet samla brukt funnet vunnet fordelt ute ferdig borte fulle på_bord
  things: stikk kort kortstokk par sett firer* like
  draws: trekk trakk trukket fisk fiska fisket få fikk plukk
  right: riktig* rett rette samme det_man det_du det_jeg det_en det_vi kort_man kort_du kort_jeg den_man den_du ønsk
  luck: napp flaks* heldig* hell lykke* fiskelykke* fulltreff* treff*
  again: igjen engangtil pånytt ny_tur ekstra* bonus* behold* fortsett en_tur_til en_runde_til ny_sjanse* ny_forsøk*
  passes: videre neste nestemann* neste* over slutt ferdig mist*
  asked: ble_spurt bli_spurt blitt_spurt vart_spurt spurte spurt* man_spør du_spør jeg_spør vi_spør si_hoppihavet sa_hoppihavet svar_hoppihavet svarte_hoppihavet ropte_hoppihavet roper_hoppihavet si_nei sa_nei svar_nei svarte send sendte ikke_hadde ikke_har
  turn: tur neste nestemann* overta* ta_over fortsett spør_etterpå få_spør spør_tilbake spør_videre skal_spør

rules:
  book:
    asked: {topic: book, game: hopp-i-havet}
    denied: {2: 4, 4: 2}
    about: [saml|like|tell|stikk|hold|nok|legg_ned]
    values:
      - NUMBER:
          - saml_på_NUMBER_like|saml_NUMBER_like|med_NUMBER_like|til_NUMBER_like|være_NUMBER_like|og_NUMBER_like|treng_NUMBER_like @setting|hold|nok|skal !jeg !du
          - NUMBER_like|NUMBER_kort skal_tell|tell_som|er_nok|hold|skal_være|gi|i_en_stikk|til_en_stikk|for_en_stikk|for_å_få stikk !jeg !du !hver
          - alle_NUMBER for_å_få_stikk|for_stikk|til_stikk man|vi
      - 2:
          - saml_på_par|saml_par|spill_med_par*|spill_på_par|med_par_lenger|bytt*_til_par|over_til_par|tilbake_til_par|ta_par|vi_legg_ned_par|slutt_med_par|kjør_par|spill_vi_med_par|dropp*_par|parspill*|parregel*|saml_vi_på_par !jeg_saml !du_saml !en_par
          - med_par|på_par spill|saml|GAME !jeg !du
  end:
    asked: {topic: winning, game: hopp-i-havet}
    denied: {all: first, first: all}
    about:
      - "@empty|@down|@things|@stops|@continues|hav|hånd|noen|førstemann|bunk"
      - trekk_NUMBER_kort|trekk_NUMBER_ny|få_NUMBER_ny|trekk_NUMBER|få_NUMBER_kort|alle_NUMBER|NUMBER_ny_kort
      - trekk|ingen_har|ingen_flere|ingen_kort
    values:
      - all:
          - ikke før_alle|før_hele|før_siste @things @down @stops|gi_oss_ikke
          - til_alle|når_alle|før_alle|til_hele|til_siste|til_samtlige|til_hvert|til_det_siste|når_siste_stikk @things|kortstokk @down spill|@continues|@stops|hold|varer ikke_slutt|ikke_ferdig|ikke_over|ikke_før|slutt_ikke|stopp_ikke|gi_oss_ikke? !ikke_til !ikke_spill
          - til_alle @things @down
          - til_alle_er_tom*|til_alle_har_gått_tom*|til_alle_gå_tom*|til_alle_er_ferdig|til_ingen_har|til_det_ikke_er|til_det_er_tomt_for_alle spill|@continues|hold ikke?
          - alle_@things|alle_NUMBER_@things skal|må @down !jeg !du !min
          - spill_hele_ut|spill_ut_alle|spill_hele_ferdig|spill_ferdig_alle|spill_hele_til_slutt|spill_til_siste_kort|spill_til_siste_stikk|spill_til_bunns|bitre|lang*_variant*|lang*_versjon* !jeg !du
          - "@continues selv_om|etter|når|også|om|hvis|med @empty hav|noen|en|man|hånd spill|vi|man !tur"
          - "@empty trekk|få|ta NUMBER_ny|ny_kort|NUMBER_kort|påfyll|flere_kort man|du|den_som|en|hånd|vi"
          - fyll*_på|påfyll hånd|kort|@empty
      - first:
          - "@stops når|hvis|snart|så_fort|straks|idet|om|med_en_gang|ved|fordi @empty hav|noen|en|man|førstemann|første|hånd|du"
          - spill_til|spill_bare_til @empty hav|noen|en|førstemann|første
          - tom*_hånd|tom*_hav @stops spill
          - førstemann|første_som @empty @stops
  lucky:
    asked: {topic: fishing, game: hopp-i-havet}
    denied: {again: pass, pass: again}
    about:
      - "@draws|@right|@luck|@again|@passes|tur|spør|spurte|spurt|ba|bedt|hav|vis|hoppihavet"
    values:
      - pass:
          - tur|neste* @passes uansett|alltid|selv_om|også|likevel @draws|hoppihavet|hav !venstre !klokk*
          - "@draws @right|@luck tur_@passes|gå_@passes|neste*_sin|mist*_tur|er_tur_over !ikke"
          - "@luck tell_ikke|gjelder_ikke|hjelp_ikke|bety_ingen|gi_ingen|ingen_belønning*"
          - "@draws_@right tell_ikke|hjelp_ikke|bety_ingen|gi_ingen"
          - hemmelig*|skjul*|vis_ikke|ikke_vis|ikke_å_vis trekk|trakk|fisk @right|uansett|alltid
      - again:
          - "@draws @right|@luck @again man|du|den_som|en|vi|tur|ekstra*|regel !jeg_fikk !jeg_trakk !av"
          - "@luck @again tur|spør|ekstra*|bonus* !jeg"
          - ekstratur*|bonustur*|ekstra_tur|ny_tur @draws|hav
          - heldig*_trekk|flaksregel*|nappregel*|lykketrekk*|flakstrekk* spill|med|regel|uten|dropp*|ingen
  next:
    asked: {topic: fishing, game: hopp-i-havet}
    denied: {asked: left, left: asked}
    about: ["@turn|@asked|spør|bom*|trekk|etterpå|klokk*|side*|ring*|rekkefølge*|sitt|etter_hoppihavet|ved_hoppihavet|i_hav"]
    values:
      - asked:
          - den_som|den_man|den_du|den_jeg|den_vi|han_som|hun_som|spill_som|person*|den_spurte|til_den @asked @turn !hvem_sin
      - left:
          - tur|neste*|spill|gå|spør venstre|med_klokk*|med_sol*|medsols|etter_klokk*|følg_klokk*|klokkeretning* !jeg
          - etter_tur rundt_bord
          - tur|spør|spill rundt_bord|i_ring*|rekkefølge*|sidemann*|ved_siden|etter_tur|på_rund*|på_omgang gå|følg|vanlig*|fast|vi_spør|vi_spill
