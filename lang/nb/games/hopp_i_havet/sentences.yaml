# This game's own templates. ../../sentences/table.yaml explains them, and has the rules and lists.

intents:
  ask:
    - when: [hopp-i-havet, no-game]
      help: [hopp-i-havet]
      sentences:
        - "{player} har du noen {ranks:rank}"
        - "[{player}] har du <any_ranks>"
        - "har du <any_ranks> {player}"
        - "har {player} <any_ranks>"
        - "(jeg spør|spør|jeg vil spørre) [{player}] (om|etter) {ranks:rank}"
        - "[{player}] (kan jeg få|gi meg|jeg vil ha) ([alle] {the_ranks:rank} [dine]|{ranks:rank})"
        - "(kan jeg få|gi meg) {the_ranks:rank} dine {player}"
        - "(kan jeg få|jeg vil ha) {ranks:rank} (av|fra) {player}"
        - "jeg vil ha {the_ranks:rank} til {player}"
    - when: [hopp-i-havet]
      sentences:
        - "spør {player}"
        - "[jeg spør|jeg vil spørre] {player}"
        - "{player} har du [noen]"
        - "[{player}] {ranks:rank}"
        - "{ranks:rank} {player}"
        - "({a_rank:rank}|{rank_name:rank})"
    - when: [hopp-i-havet child dealt]
      sentences: ["{the_rank:rank}", "([{player}] har du|{player}|jeg (tar|velger)) {the_rank:rank}"]
  go_fish:
    - when: [hopp-i-havet]
      help: [hopp-i-havet]
      sentences:
        - "hopp i havet"
        - "[nei] [du må] (hopp|hoppe) i havet [{player}]"
        - "[nei] jeg har ingen [{ranks:rank}] [hopp i havet]"
        - "[nei] det har jeg ikke"
        - "[nei] jeg har ikke (noen [{ranks:rank}]|det)"
        - "(har ingen|gå og fisk)"
  give:
    - when: [hopp-i-havet]
      sentences:
        - "vær så god"
        - "(ja|her) vær så god"
        - "[ja] jeg har {count} [{ranks:rank}|{a_rank:rank}|stykker] [vær så god]"
        - "ja {count} [stykker]"
        - "[ja] (du får|her har du|her er) {count}"
        - "[ja] det har jeg"
  draw:
    - when: [hopp-i-havet]
      sentences:
        - "trekk"
        - "(trekk|jeg trekker|da trekker jeg) [et kort] [fra havet]"
        - "jeg (tar|fisker) et kort"
  table:
    - when: [hopp-i-havet]
      sentences: ["hva ligger på bordet"]
    - when: [hopp-i-havet]
      slots: {topic: sea}
      sentences: ["hvor mange kort er det i havet", "hvor mange kort er [det] igjen [i havet]"]
    - when: [hopp-i-havet]
      slots: {topic: history}
      sentences: ["hvem spurte om hva", "hva (spurte {player}|har {player} spurt) om"]
    - when: [hopp-i-havet]
      slots: {topic: books}
      sentences: ["hvilke stikk er lagt ned"]
  hint:
    - when: [hopp-i-havet]
      slots: {topic: options}
      sentences: ["hva kan jeg spørre om"]
  set_up:
    - slots: {book: 2}
      sentences: ["vi spiller med par"]
    - slots: {book: 4}
      sentences: ["vi spiller uten par"]
    - when: [hopp-i-havet, no-game]
      slots: {end: all}
      sentences:
        - "vi spiller til alle kortene er lagt ned"
        - "vi (spiller|fortsetter) til alle (kortene|kort|stikkene|stikk|parene) er (lagt ned|nede|tatt|brukt opp)"
        - "vi spiller videre (når|selv om) havet er tomt"
    - when: [hopp-i-havet, no-game]
      slots: {end: first}
      sentences: ["vi slutter når noen går tom for kort", "(vi slutter|spillet er slutt) når (havet er tomt|noen er tom [for kort])"]
    - when: [hopp-i-havet, no-game]
      slots: {lucky: pass}
      sentences:
        - "turen går alltid videre når man trekker"
        - "turen går videre selv om man (får napp|trekker riktig [kort])"
        - "man får ikke spørre igjen (når|hvis|selv om) man (får napp|trekker riktig [kort])"
    - when: [hopp-i-havet, no-game]
      slots: {lucky: again}
      sentences: ["den som får napp får spørre igjen", "man får spørre igjen (når|hvis) man (får napp|trekker riktig [kort])"]
    - when: [hopp-i-havet, no-game]
      slots: {next: asked}
      sentences:
        - "turen går til den som ble spurt"
        - "turen går til den som (blir spurt|sier hopp i havet|sa hopp i havet)"
        - "den som (ble spurt|blir spurt|sier hopp i havet) får turen"
    - when: [hopp-i-havet, no-game]
      slots: {next: left}
      sentences: ["turen går til venstre", "turen går med klokka"]
  tell:
    - when: [real-cards hopp-i-havet, real-cards no-game]
      slots: {topic: book}
      sentences:
        - "{player} har stikk i {ranks:rank}"
        - "({player}|jeg) (har|fikk) [et] (stikk|par) (i|med) {ranks:rank}"
        - "jeg (har|fikk) (stikk|par)"
        - "{player} (har|fikk) [et] (stikk|par)"
        - "(stikk|par) i {ranks:rank}"
    - when: [real-cards hopp-i-havet, real-cards no-game]
      slots: {topic: cards}
      sentences: ["{player} har {number:count} kort", "({player}|jeg) har {number:count} kort igjen"]
    - when: [real-cards hopp-i-havet, real-cards no-game]
      slots: {topic: cards, count: 0}
      sentences: ["{player} er tom for kort", "({player}|jeg) (har ingen kort [igjen]|er tom [for kort])"]
    - when: [real-cards hopp-i-havet, real-cards no-game]
      slots: {topic: sea, count: 0}
      sentences: ["havet er tomt"]
    - when: [real-cards hopp-i-havet, real-cards no-game]
      slots: {topic: sea}
      sentences: ["det er {number:count} kort i havet"]
    - when: [real-cards hopp-i-havet]
      slots: {topic: caught}
      sentences: ["jeg fikk den", "[ja|nei] jeg fikk (en|et) {a_rank:rank}", "ja det (fikk|gjorde) jeg"]
    - when: [real-cards hopp-i-havet]
      slots: {topic: caught, count: 1}
      sentences: ["ja (en|et) {a_rank:rank}"]
    - when: [real-cards hopp-i-havet]
      slots: {topic: question}
      sentences:
        - "{player:agent} spurte {player} om {ranks:rank}"
        - "{player:agent} fikk {count} ({ranks:rank}|{a_rank:rank}) av {player}"
        # A quick answer leaves no pause, so it is heard together with the question.
        - "[{player}] har du [noen] {ranks:rank} ja [jeg har] {count}"
    - when: [real-cards hopp-i-havet]
      slots: {topic: question, count: 0}
      sentences: ["[{player}] har du [noen] {ranks:rank} [nei] hopp i havet"]
    - when: [real-cards hopp-i-havet]
      slots: {topic: question, corrects: 1}
      sentences: ["nei {player:agent} spurte {player} om {ranks:rank}"]
    - when: [real-cards hopp-i-havet]
      slots: {topic: asker}
      sentences: ["nei det var {player} som spurte"]
    - when: [real-cards hopp-i-havet]
      slots: {topic: target}
      sentences: ["nei jeg spurte {player}", "nei jeg spurte om {ranks:rank}"]
    - when: [real-cards hopp-i-havet, real-cards no-game]
      slots: {topic: score}
      sentences: ["{player} har {number:count} (stikk|par)"]
