# This game's own templates. ../../sentences/table.yaml explains them, and has the rules and lists.

intents:
  play:
    - when: [agurk, no-game]
      help: [agurk]
      sentences:
        - "legg {the_rank:rank}"
        - "<i_play> <a_card>"
    - when: [agurk]
      help: [agurk]
      sentences:
        - "legg det {pick}"
        - "[<i_play>] [det|den] {pick} [kort|kortet [mitt]|jeg har]"
        - "<a_card>"
        - "legg (kortet|siste kort|det siste kortet)"
  table:
    - when: [agurk]
      help: [agurk]
      sentences: ["hva ligger på bordet", "hva er (lagt|det høyeste kortet)"]
    - when: [agurk]
      slots: {topic: trick}
      sentences: ["hvem tok forrige stikk"]
    - when: [agurk]
      sentences: ["hvor mange stikk er det igjen", "hvor mange {ranks:rank} har gått"]
  rules:
    - when: [agurk]
      slots: {topic: points}
      sentences: ["hvor mye er {the_rank:rank} verdt"]
    - when: [agurk]
      slots: {topic: limit}
      sentences: ["hva er grensen"]
  hint:
    - when: [agurk]
      slots: {topic: options}
      sentences: ["hva kan jeg legge", "hvilke kort kan jeg (legge|spille)"]
  skip:
    - when: [agurk]
      sentences: ["hopp til slutten"]
  set_up:
    - sentences: ["vi spiller til {limit}"]
    - slots: {rounds: none}
      sentences: ["vi spiller til én står igjen"]
    - slots: {ace: low}
      sentences: ["ess er lavt"]
    - slots: {ace: high}
      sentences: ["ess er høyt"]
    - slots: {rule_set: danish}
      sentences: ["danske regler", "<with_rules> danske regler"]
    - slots: {rule_set: swedish}
      sentences: ["svenske regler", "<with_rules> svenske regler"]
    - when: [agurk, no-game]
      sentences: ["vi spiller med {few:lives} liv", "(alle har|vi har) {few:lives} liv", "{few:lives} liv hver"]
    - when: [agurk, no-game]
      slots: {lives: 1}
      sentences: ["vi spiller med ett liv", "(alle har|vi har) [bare] ett liv"]
    - when: [agurk, no-game]
      slots: {tie: all}
      sentences:
        - "alle får poeng når det står likt"
        - "(alle|begge) får (poeng|straffepoeng) (når|hvis) det (står|er|blir) likt"
        - "alle (med|som har) (høyeste|det høyeste) kort får (poeng|straffepoeng)"
    - when: [agurk, no-game]
      slots: {tie: last}
      sentences: ["bare den siste får poeng", "bare den siste får (poeng|straffepoeng) (når|hvis) det (står|er|blir) likt"]
    - when: [agurk, no-game]
      slots: {beat: must}
      sentences:
        - "man må stikke hvis man kan"
        - "(man|alle) må (stikke|legge høyere|gå over) [(hvis|når) (man|de) kan]"
        - "vi spiller med stikktvang"
    - when: [agurk, no-game]
      slots: {beat: may}
      sentences: ["man trenger ikke å stikke", "det er alltid lov å legge det laveste", "vi spiller uten stikktvang"]
    - when: [agurk, no-game]
      slots: {follow: previous}
      sentences:
        - "det holder å slå forrige kort"
        - "(det holder å|man må bare|man trenger bare [å]) (slå|stikke) (forrige kort|det forrige kortet|kortet [rett] før)"
    - when: [agurk, no-game]
      slots: {follow: highest}
      sentences: ["man må slå det høyeste kortet", "man må stikke det høyeste kortet"]
  tell:
    - when: [real-cards agurk]
      slots: {topic: also}
      sentences: ["({player}|jeg) (hadde|la) også <a_card>"]
    - when: [real-cards agurk]
      slots: {topic: last_trick}
      sentences: ["{player:also} og {player} tok siste [stikk] med <a_card>"]
    - when: [real-cards agurk, real-cards no-game]
      slots: {topic: last_trick}
      sentences:
        - "{player} tok siste med {rank_name:rank}"
        - "({player}|jeg) (tok|tar|fikk) [det] siste [stikk|stikket] [med <a_card>]"
    - when: [real-cards agurk, real-cards no-game]
      slots: {topic: last_trick, corrects: 1}
      sentences: ["nei {player} tok siste [stikk] med <a_card>"]
    - when: [real-cards agurk]
      slots: {topic: trick}
      sentences: ["[nei] {player} tok stikket"]
    - when: [real-cards agurk]
      sentences: ["{player} (la|legger) <a_card>"]
