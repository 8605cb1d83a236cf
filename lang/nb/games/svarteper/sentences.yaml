# This game's own templates. ../../sentences/table.yaml explains them, and has the rules and lists.

expansion_rules:
  i_pull: "(trekk|jeg trekker|da trekker jeg|ta|jeg tar|jeg vil (ha|trekke))"
  him: "(svarteper|svarte per)"

lists:
  from_third:
    values:
      - {in: tredje, out: 3}
      - {in: fjerde, out: 4}
      - {in: femte, out: 5}
      - {in: sjette, out: 6}
      - {in: sjuende, out: 7}
      - {in: syvende, out: 7}
      - {in: åttende, out: 8}
      - {in: niende, out: 9}
      - {in: tiende, out: 10}
      - {in: ellevte, out: 11}
      - {in: tolvte, out: 12}
      - {in: trettende, out: 13}

# «Den første», «den andre» and «den siste» alone are a `choose`, which the dealer takes for a draw.
intents:
  draw:
    - when: [svarteper]
      help: [svarteper]
      sentences:
        - "trekk"
        - "(trekk|jeg trekker|da trekker jeg|jeg vil trekke) [(et|ett) kort] [fra {player}]"
        - "(ta|jeg tar) (et|ett) kort [fra {player}]"
        - "(jeg tar den|[jeg tar] (den der|denne|hvilken som helst))"
    - when: [svarteper child dealt]
      sentences: ["den med stjerne", "[<i_pull>] (den (med stjerne [på]|røde|her)|en stjerne)"]
    - when: [svarteper]
      help: [svarteper]
      slots: {in_the_middle: 1}
      sentences: ["den i midten", "[<i_pull>] ([den|det] i midten|(den|det) midterste [kortet])"]
    - when: [svarteper]
      help: [svarteper]
      slots: {position: 3}
      sentences: ["den tredje"]
    - when: [svarteper]
      slots: {position: 1}
      sentences: ["den til venstre", "[<i_pull>] (den|det) [lengst|helt] til venstre"]
    - when: [svarteper]
      sentences:
        - "trekk kort nummer {number:position}"
        - "[<i_pull>] (den|det) {from_third:position} [kortet]"
        - "(trekk|jeg trekker|da trekker jeg|jeg vil (ha|trekke)) (den|det) {option:position} [kortet]"
        - "[ta|jeg tar] det {option:position} kortet"
        - "[<i_pull>] [kort] nummer {number:position}"
    - when: [svarteper]
      slots: {position: -1}
      sentences: ["den til høyre", "[<i_pull>] (den|det) [lengst|helt] til høyre", "(trekk|jeg trekker|jeg vil (ha|trekke)) (den|det) siste [kortet]", "[ta|jeg tar] det siste kortet"]
    - when: [svarteper]
      slots: {position: -2}
      sentences: ["den nest siste", "[<i_pull>] (den|det) nest siste [kortet]"]
  table:
    - when: [svarteper]
      slots: {topic: safe}
      sentences: ["hvem er ferdig", "hvem er (ferdige|ute|i mål)"]
    - when: [svarteper]
      slots: {topic: pairs}
      sentences: ["hvor mange par har jeg", "hvor mange par har (vi|{player})"]
    - when: [svarteper]
      sentences: ["hva ligger på bordet", "hvor mange par er [det] igjen"]
    - when: [svarteper]
      slots: {topic: holder}
      sentences: ["hvem har svarteper", "(hvem har|hvor er|har du|har {player}) <him>"]
  hand:
    - when: [svarteper]
      slots: {rank: J}
      sentences: ["har jeg svarteper"]
    - when: [svarteper]
      slots: {topic: drawn}
      sentences: ["hva trakk jeg"]
  hint:
    - when: [svarteper]
      sentences: ["hvem trekker jeg fra", "hvem skal jeg trekke fra"]
  # Or talk of how it ended would start another game.
  score:
    - when: [no-game]
      sentences: ["hvem fikk svarteper", "(hvem|jeg|du|{player}) (fikk|hadde|ble|satt igjen med) <him>"]
  rules:
    - when: [svarteper]
      slots: {topic: odd_card}
      sentences: ["hvem er svarteper", "(hva|hvilket kort) er <him>"]
  new_game:
    - when: [no-game]
      slots: {game: svarteper}
      sentences: ["svarte per"]
    - slots: {game: svarteper}
      sentences: ["spill svarte per", "(<lets_play>|kan du spille) svarte per"]
  set_up:
    - when: [svarteper, no-game]
      sentences: ["vi spiller med {number:pairs} par"]
  tell:
    - when: [real-cards svarteper]
      slots: {topic: safe}
      sentences:
        - "{player} er ferdig"
        - "({player}|jeg) (er (ferdig|ute|i mål|tom [for kort])|ble ferdig|gikk ut|har ingen kort [igjen])"
    - when: [real-cards svarteper, real-cards no-game]
      slots: {topic: lost}
      sentences:
        - "{player} satt igjen med svarteper"
        - "({player}|jeg) ((satt|sitter) igjen med|ble) <him>"
    - when: [real-cards svarteper, real-cards no-game]
      slots: {topic: holder}
      sentences: ["{player} fikk svarteper", "({player}|jeg) (fikk|har) <him>"]
    - when: [real-cards svarteper]
      slots: {topic: lost}
      sentences: ["{player} tapte", "({player}|jeg) (tapte|har tapt)"]
