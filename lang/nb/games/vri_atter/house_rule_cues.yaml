# ../../parser/house_rule_cues.yaml explains these.

groups:
  call: olsen* en_kort_igjen melding* meld* si_fra varsl*
  says: si rop* meld*
  limited: høyst* maks* inntil opptil opp_til bare kun nok hold

rules:
  draws:
    asked: {topic: drawing, game: vri-atter}
    about: ["@limited|trekk|pass|passer*|legg|bunk|ikke_kan|kan_ikke|antall*|før"]
    values:
      - NUMBER:
          - trekk_NUMBER|trekk_@limited_NUMBER man|vi|lov|@limited|pass* kort|gang? !jeg_trekk !glem* !@call !straff* !ny !tom* !hav !du
          - NUMBER_trekk @setting|@limited|pass* !jeg_har !angr !NUMBER_trekk_tilbake !igjen !siste !vinn
          - antall*_trekk_til_NUMBER|antall*_trekk_er_NUMBER|trekkgrens*_til_NUMBER|trekkgrens*_NUMBER
      - 1:
          - trekk_en_kort|trekk_@limited_en|trekk_en_gang man|vi|lov|pass* @limited|pass*|@setting !jeg_trekk !glem* !@call !hav !hvem !du
          - med_en_trekk|@limited_en_trekk|til_en_trekk !angr !tilbake_en !igjen !vinn
      - 52: [trekk til_@anyone_kan|til_det_passer|til_@anyone_få|så_mange|ubegrens*|så_mye !jeg !hav]
  call:
    asked: {topic: call, game: vri-atter}
    denied: {"on": "off"}
    about: ["@call|@says|glem*|straff*|trekk_NUMBER|trekk|nest|måtte|treng|plikt*|påbudt|husk"]
    values:
      - "off":
          - ingen_straff*|ikke_straff*|frivillig*|valgfri* @call
      - "on":
          - "@says @call man|vi|alle|den_som|en_må|påbudt|plikt* !jeg_si !hoppihavet !jeg_har !tur"
          - si_fra|meld* en_kort_igjen|nest_siste|siste_kort man|vi|alle|en_må !jeg_har
          - glem* @call straff*|trekk man|den_som
          - olsenregel|olsenreg*|olsenrop*|olsen*_regel|olsen*_rop*|meldeplikt*|regel_om_olsen*
          - uten_olsen*|dropp*_olsen*|slå_på_olsen*|slå_av_olsen*|skru_på_olsen*|skru_av_olsen*
