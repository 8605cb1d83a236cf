# This game's own templates. ../../sentences/table.yaml explains them, and has the rules and lists.

expansion_rules:
  this_card: "({suit} {rank_name:rank}|<other_card>)"
  other_card: "([en] {suit} {a_rank:rank}|{suit} {the_rank:rank}|({the_rank:rank}|[en|et] {a_rank:rank}|{rank_name:rank}) [i {suit}])"
  an_eight: "([en] [{suit}] {eight:rank}|{eight:rank} i {suit})"
  i_turn: "([jeg] (vrir|bytter|skifter)|(da|nå) (vrir|bytter) jeg|vri|bytt|jeg vil (vri|bytte)) [den|farge] til {suit:turn_to}"
  and_turn: "([og] <i_turn>|[til] {suit:turn_to}|og (ønsker|velger|sier) {suit:turn_to})"
  and_call: "[og sier] {calls}"

lists:
  eight:
    values: [{in: åtte, out: "8"}, {in: åtter, out: "8"}, {in: åtteren, out: "8"}]
  calls:
    values: [{in: olsen, out: 1}, {in: ett kort igjen, out: 1}]

intents:
  play:
    - when: [vri-atter]
      help: [vri-atter]
      sentences:
        - "legg {suit} {rank_name:rank}"
        # The next line has these too, but here the ear has no alternatives to weigh them against.
        - "{suit} {rank_name:rank}"
        - "jeg legger {suit} {rank_name:rank}"
        - "[<i_play>] <this_card> [<and_call>]"
        - "{calls} [<i_play>] <this_card>"
        - "[<i_play>] [en] {suit}"
        - "legg (den|det {pick})"
        - "jeg legger den"
    - when: [vri-atter]
      help: [vri-atter]
      sentences:
        - "vri til {suit:turn_to}"
        - "<i_turn>"
        - "til {suit:turn_to}"
        - "[jeg legger] {suit} {eight:rank} (vri|og vrir) til {suit:turn_to}"
        - "[{calls}] [<i_play>] <an_eight> <and_turn> [<and_call>]"
  draw:
    - when: [vri-atter]
      help: [vri-atter]
      metadata: {every_turn: true}
      sentences:
        - "trekk"
        - "(trekk|jeg trekker|da trekker jeg|jeg må trekke) [(et|ett) [kort] [til]|igjen]"
        - "(jeg tar|gi meg) (et|ett) kort [til]"
    - when: [vri-atter]
      slots: {topic: cannot}
      sentences: ["jeg kan ikke legge", "jeg har ingen som passer"]
  pass:
    - when: [vri-atter]
      help: [vri-atter]
      metadata: {every_turn: true}
      sentences: ["pass", "(jeg (melder|sier) pass|da (melder|sier) jeg pass|jeg passer|jeg står over|jeg må (melde pass|stå over))"]
  call:
    - when: [vri-atter]
      sentences: ["olsen", "(jeg sier olsen|ett kort igjen)"]
  table:
    - when: [vri-atter]
      help: [vri-atter]
      sentences:
        - "hva ligger øverst"
        - "hva ligger på bordet"
        - "(hvilken farge er det|hva er fargen) [nå]"
    - when: [vri-atter]
      slots: {topic: sea}
      sentences: ["hvor mange kort er det i bunken"]
    - when: [vri-atter]
      slots: {topic: latest}
      sentences: ["hva la {player}"]
  why:
    - when: [vri-atter]
      slots: {topic: refused}
      sentences: ["hvorfor passer den ikke"]
  hint:
    - when: [vri-atter]
      slots: {topic: options}
      sentences: ["hva kan jeg legge", "hvilke kort (kan jeg (legge|spille)|passer)"]
  hand:
    - when: [vri-atter]
      sentences: ["har jeg noen {suit}"]
  rules:
    - when: [vri-atter]
      slots: {topic: eights}
      sentences: ["hva gjør åtteren"]
    - when: [vri-atter]
      slots: {topic: drawing}
      sentences: ["hvor mange kort kan man trekke"]
    - when: [vri-atter]
      slots: {topic: call}
      sentences: ["må man si olsen"]
  set_up:
    - when: [vri-atter, no-game]
      sentences: ["vi trekker høyst {number:draws} kort", "vi trekker [bare] {number:draws} kort"]
    - when: [vri-atter, no-game]
      slots: {call: "on"}
      sentences: ["man må si olsen", "(man|vi) må si (olsen|ett kort igjen)"]
    - when: [vri-atter, no-game]
      slots: {call: "off"}
      sentences: ["man trenger ikke si olsen", "vi trenger ikke [å] si olsen"]
    - when: [vri-atter]
      slots: {draws: 52}
      sentences: ["vi trekker til vi kan legge"]
    - when: [vri-atter]
      slots: {twos: draw}
      sentences: ["toer betyr trekk to"]
    - when: [vri-atter]
      slots: {twos: plain}
      sentences: ["toere er vanlige kort"]
    - when: [vri-atter]
      slots: {queen: draw}
      sentences: ["spar dame betyr trekk fem"]
    - when: [vri-atter]
      slots: {queen: plain}
      sentences: ["spar dame er et vanlig kort"]
    - when: [vri-atter]
      slots: {last_eight: may}
      sentences: ["man kan gå ut med en åtter"]
    - when: [vri-atter]
      slots: {last_eight: not}
      sentences: ["man kan ikke gå ut med en åtter"]
    - when: [vri-atter]
      sentences: ["[vi spiller] først til {few:wins} seire"]
    - when: [vri-atter]
      slots: {wins: 1}
      sentences: ["vi spiller først til én seier"]
    - when: [vri-atter]
      slots: {wins: none}
      sentences: ["vi spiller ett spill om gangen"]
  tell:
    - when: [real-cards vri-atter, real-cards no-game]
      slots: {topic: won}
      sentences: ["{player} vant", "({player}|jeg) (vant|har vunnet|gikk ut|ble ferdig)"]
    - when: [real-cards vri-atter, real-cards no-game]
      slots: {topic: won, corrects: 1}
      sentences: ["nei {player} vant", "nei det var {player} som vant"]
    - when: [real-cards vri-atter]
      slots: {topic: won}
      sentences: ["{player} er tom for kort"]
