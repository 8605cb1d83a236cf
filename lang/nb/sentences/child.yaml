# What a young child says, and the sounds of a child's game. table.yaml explains the notation.
# `child` holds when one is at the table, so adults alone are not listened to for any of that.

expansion_rules:
  with_a_look: "(med [en|et] ({look_mark:feature}|{look_figure:feature}|{rank_name:rank} [{look_mark:feature}]|{a_rank:rank}) [på]|som {look_deed:feature})"
  by_its_looks: "((den|det|de) ({look_adjective:adjective} [kortet|{the_rank:rank}|{look_figure:feature}|<with_a_look>]|<with_a_look>|{size:pick})|[en] {look_figure:feature})"
  hurrah: "(jippi|hurra|juhu)"
  grown_up: "(mamma|pappa|bestemor|bestefar|mormor|farmor|morfar|farfar)"

lists:
  size:
    values:
      - {in: største, out: highest}
      - {in: store, out: highest}
      - {in: minste, out: lowest}
      - {in: lille, out: lowest}

intents:
  describe:
    - when: [child in-game dealt]
      sentences:
        - "den {look_adjective:adjective}"
        - "[jeg (tar|legger|velger|vil ha|vil legge)|legg|ta] <by_its_looks>"
        - "([{player}] (har du|kan jeg få)|{player}|jeg (spør|vil spørre) [{player}] om) <by_its_looks>"
  exclaim:
    - when: [child dealt]
      slots: {topic: won}
      sentences: ["jeg vant", "(<hurrah>|se|<grown_up>) jeg vant", "(jeg har vunnet|vant jeg)"]
    - when: [child dealt]
      slots: {topic: glad}
      sentences: ["jippi", "(hurra|juhu|jeg klarte det)", "[<hurrah>|se] jeg fikk [et] (par|stikk)"]
    - when: [child in-game dealt]
      slots: {topic: calls}
      sentences: ["mamma hjelp", "(<grown_up> (hjelp [meg]|kan du hjelpe meg)|hjelp [meg] <grown_up>)"]
    - when: [child in-game dealt]
      slots: {topic: points}
      sentences: ["den der", "([jeg (tar|vil ha)] (denne|den her)|jeg (tar|vil ha) den der)"]
    - when: [child in-game dealt]
      slots: {topic: stuck}
      sentences: ["jeg skjønner ikke", "jeg (forstår ikke|klarer [det] ikke|får det ikke til|vet ikke hva jeg skal gjøre)"]
  upset:
    - when: [child]
      slots: {topic: losing}
      sentences: ["jeg vil vinne", "jeg (taper alltid|vinner aldri)"]
  pause:
    - when: [child in-game]
      sentences: ["jeg må bæsje"]
  resume:
    - when: [child in-game dealt]
      sentences: ["ferdig", "(jeg er|nå er jeg) (ferdig|klar)"]
  new_game:
    - when: [child no-game]
      slots: {topic: more}
      sentences: ["igjen", "(om igjen|en til|jeg vil spille igjen)"]
  sound_effects:
    - sentences: ["slå på lydeffektene", "(slå|skru) på (lydene|lydeffekter|lydeffektene)"]
    - slots: {"off": true}
      sentences: ["slå av lydeffektene", "((slå|skru) av|ikke lag) (lyder|lydene|lydeffekter|lydeffektene)"]
