# The everyday wordings of each intent, as hassil templates. A sentence added here is typed, heard
# and suggested. Looser wordings are in parser/, and for the ear in wordings.txt.
#
# A block's `when` lists where it applies: a game's id, `in-game` or `no-game`, with or without
# `real-cards` or `dealt`, `animals` and `child` beside it; without `when`, always. Each game adds
# blocks of its own, in games/.
# Of two that fit, the earlier intent wins: the referee's, then a game's moves, then these.
# Its first sentence is plain, since completion offers it; `help` lists where «hjelp» quotes it.
# With `every_turn` in its `metadata`, the ear expects a block as much as a card.
# The lists that depend on the table or on words.yaml are filled in by templates.py.
language: nb

expansion_rules:
  any_ranks: "([noen|flere] {ranks:rank}|[en|et|noen] {a_rank:rank}|{rank_name:rank})"
  a_card: "({the_rank:rank}|[en|et] {a_rank:rank}|[{suit:preferred_suit}] {rank_name:rank})"
  i_play: "([jeg] (legger|spiller) [ut|på]|(da|nå) (legger|spiller) jeg|legg [på]|spill [ut]|jeg vil (legge|spille)|jeg (tar|kaster|hiver)|jeg stikker med)"
  lets_play: "(spill|start|(vi|jeg) vil spille|vi spiller|(kan|skal) vi spille|la oss spille)"
  with_rules: "(vi spiller (med|etter)|vi (bruker|tar)|(kan|skal) vi spille med)"
  play_more: "((jeg|vi) vil|kan vi) spille (mer|litt til|litt mer)"
  please: "(kan du|vær så snill å)"

lists:
  count:
    values:
      - {in: én, out: 1}
      - {in: ett, out: 1}
      - {in: en, out: 1}
      - {in: to, out: 2}
      - {in: tre, out: 3}
  pick:
    values:
      - {in: laveste, out: lowest}
      - {in: minste, out: lowest}
      - {in: høyeste, out: highest}
      - {in: største, out: highest}
  option:
    values:
      - {in: første, out: 1}
      - {in: andre, out: 2}
  term:
    values: [{in: stikk, out: stikk}, {in: par, out: par}, {in: havet, out: havet}, {in: runde, out: runde}]
  free_name: {wildcard: true}

# What «hjelp» fills in, beside a name and the games.
examples: {ranks: [knekter], the_rank: [kongen], pick: [laveste], suit: [hjerter], rank_name: [fem]}
animal_examples: {ranks: [hester], the_rank: [hesten], suit: [], rank_name: [hest]}
question_words: [har, hva, hvem, hvilke]

intents:
  "yes":
    - sentences: ["ja", "(ja (da|takk|gjerne)|jo|jepp|ok|greit|gjerne|det stemmer)"]
  "no":
    - sentences: ["nei", "nei (da|takk)", "glem det"]
  choose:
    - sentences: ["den {option}", "[jeg tar|ta] (den|det) {option}"]
    - slots: {option: 2, topic: last}
      sentences: ["den siste", "[jeg tar|ta] (den|det) siste"]
    - when: [no-game]
      slots: {option: 3}
      sentences: ["den tredje"]
    - when: [no-game]
      slots: {option: 4}
      sentences: ["den fjerde"]
  unsure:
    - sentences: ["vet ikke", "(jeg vet ikke|aner ikke|det vet jeg ikke)"]
    - slots: {topic: choose_for_me}
      sentences: ["velg for meg", "(du kan velge|velg du)"]

  hand:
    - help: [in-game]
      sentences:
        - "hvilke kort har jeg"
        - "(hva|hvilke kort) har jeg [på hånda|på hånden|igjen]"
        - "(vis|les opp|få se) (kortene [mine]|hånda [mi]|hånden [min])"
        - "(kortene mine|mine kort)"
  score:
    - help: [in-game]
      sentences:
        - "hvem leder"
        - "hvem vant"
        - "[hva er] stillingen"
        - "hvor mange (poeng|stikk) har (jeg|vi|{player})"
  turn:
    - sentences:
        - "hvem sin tur er det"
        - "(hvem sin|hvis) tur [er det] [nå]"
        - "er det (min|{player} sin) tur [nå]"
  table:
    - slots: {topic: cards}
      sentences: ["hvor mange kort har {player}"]
  hint:
    - help: [in-game]
      sentences:
        - "gi meg et tips"
        - "[gi meg et|kan jeg få et] (hint|tips|råd)"
        - "hva (bør|skal) jeg (legge|spille|spørre om|gjøre)"
  review:
    - when: [no-game]
      sentences: ["hva kunne jeg gjort bedre", "(hva gjorde jeg feil|hvilket trekk var viktigst)"]
  rules:
    - help: [in-game, no-game]
      sentences:
        - "hva er reglene"
        - "[[<please>] (forklar|forklare)] (reglene|regler) [i {game}|for {game}]"
        - "hvordan spiller (man|vi) [{game}]"
    - slots: {topic: winning}
      sentences: ["hvordan vinner man"]
    - slots: {topic: house_rules}
      sentences: ["hvilke husregler har vi"]
  help:
    - sentences: ["hjelp", "(hva kan jeg si|jeg trenger hjelp|hjelp meg)"]
    # Or the ear would take «spar dame» and «syver» for cards.
    - slots: {topic: only_card_games}
      sentences:
        - "kan du spille kabal"
        - "kan (du|vi) spille (spar dame|syver|amerikaner|idiot|gris|kasino|krig|president|poker)"
  repeat:
    - sentences:
        - "si det en gang til"
        - "(hva sa du|gjenta|hæ|si det igjen|<please> gjenta [det])"

  define:
    - sentences: ["hva betyr {a_rank:term}", "hva er (en|et) {a_rank:term}", "hva (betyr|er [en|et]) {term}"]

  # Few and long, since the ear would find short ones in any talk.
  greet:
    - sentences: ["hei på deg", "god kveld"]
  thanks:
    - sentences: ["takk for hjelpen"]
  accuse:
    - sentences: ["du jukser"]
  upset:
    - slots: {topic: bored}
      sentences: ["dette er kjedelig"]
  about:
    - sentences: ["hvem er du", "er du en robot"]
  why:
    - sentences: ["hvorfor ble det sånn"]

  players:
    - sentences: ["hvem er med", "hvem er med i spillet"]
  history:
    - sentences: ["hvem har vunnet mest", "hvor mange ganger har jeg vunnet"]
  reset_history:
    - sentences: ["nullstill seirene"]
  new_links:
    - sentences: ["[lag] nye lenker"]
  remove_player:
    - sentences: ["ta bort {player}", "{player} skal ikke være med"]
  rename:
    - when: [no-game]
      sentences: ["{player} skal hete {free_name}"]
  age:
    - sentences: ["{player} er {age_or_score:years} år"]

  new_game:
    - when: [no-game]
      help: [no-game]
      sentences: ["spill {game}", "{game}"]
    - sentences:
        - "nytt spill"
        - "(start [et] nytt spill|start på nytt|vi begynner på nytt)"
        - "<lets_play> {game}"
    - slots: {solo: 1}
      sentences: ["spill {game} med meg"]
    - when: [no-game]
      slots: {topic: more}
      sentences: ["en gang til", "(spill|vi spiller) (igjen|en gang til)"]
    - when: [no-game]
      slots: {topic: more}
      sentences: ["jeg vil spille mer", "<play_more>"]
  undo:
    - help: [in-game]
      sentences: ["angre", "(jeg angrer|jeg vil angre|ta det tilbake|det var feil|gå tilbake)"]
  redo:
    - sentences:
        - "gjør om"
        - "(gjør det om igjen|angre angringen|ta tilbake angringen|legg det tilbake som det var)"
        - "(vi|jeg) skulle ikke angre [likevel]"
  pause:
    - sentences: ["pause", "([vi] (ta|tar) en pause [i spillet]|vent litt|jeg må (tisse|på do))"]
  resume:
    - sentences: ["fortsett", "(fortsett spillet|vi fortsetter|(spill|vi spiller) videre)"]
    - when: [in-game]
      slots: {topic: more}
      sentences: ["jeg vil spille mer", "<play_more>"]
    - slots: {topic: earlier_game}
      sentences: ["fortsett det forrige spillet"]
  quit:
    - help: [in-game]
      sentences: ["avslutt", "(avslutt spillet|vi (slutter|gir oss) [nå]|jeg vil ikke spille mer|ha det [bra])"]
  slower:
    - sentences: ["snakk saktere", "([[<please>] (snakk|snakke)] [litt] (saktere|langsommere)|du snakker for fort)"]
  faster:
    - sentences: ["snakk fortere", "([[<please>] (snakk|snakke)] [litt] (fortere|raskere)|du snakker for sakte)"]
  louder:
    - sentences: ["snakk høyere", "(snakk litt høyere|skru opp lyden)"]
    - slots: {topic: unheard}
      sentences: ["jeg hører deg ikke"]
  quieter:
    - sentences: ["snakk lavere", "(snakk litt lavere|skru (ned|av) lyden)"]

  set_up:
    - when: [no-game]
      sentences: ["jeg heter {free_name}", "vi er [{free_name}] [{free_name}] {free_name} og {free_name}", "legg til {free_name}"]
    - sentences: ["vi spiller med {few:hand} kort", "{few:hand} kort hver"]
    - sentences: ["vi spiller {few:rounds} runder", "[vi spiller] best av {few:best_of}"]
    - slots: {real_cards: 1}
      sentences: ["vi har ekte kort", "vi spiller med ekte kort"]
    - slots: {real_cards: 0}
      sentences: ["vi har ikke kort"]
    - slots: {solo: 1}
      sentences: ["vi deler en hånd"]
    - slots: {easy: 1}
      sentences: ["lette regler"]
    - slots: {defaults: 1}
      sentences: ["vanlige regler"]
    - slots: {deck: animals}
      sentences:
        - "vi spiller med dyrekort"
        - "(<with_rules>|(jeg|vi) vil (ha|spille med)|kan (jeg|vi) få|bytt til) (dyrekort|dyrekortene|dyr|dyrene|kort med dyr [på])"
        - "[med] (dyrekort|dyrekortene)"
    - slots: {deck: usual}
      sentences:
        - "vi spiller uten dyrekort"
        - "(<with_rules>|(jeg|vi) vil (ha|spille med)|kan (jeg|vi) få|bytt til) (tallkort|tall|kort med tall [på])"
        - "(vi spiller uten|(jeg|vi) vil ikke (ha|spille med)) (dyrekort|dyrekortene|dyr)"
        - "([med] tallkort|uten dyrekort)"
    - when: [animals]
      slots: {deck: usual}
      sentences: ["vi spiller med vanlige kort", "[<with_rules>|(jeg|vi) vil (ha|spille med)|kan (jeg|vi) få|bytt til] [de] vanlige (kort|kortene)"]
    - slots: {first: youngest}
      sentences: ["den yngste begynner", "(den yngste|yngstemann|minstemann) (begynner|starter|(skal|får) (begynne|starte))"]
    - slots: {first: drawn}
      sentences: ["vi trekker om hvem som (begynner|starter|skal begynne)"]
    - sentences: ["{player:begins} begynner", "{player:begins} (starter|(skal|får) (begynne|starte))", "la {player:begins} begynne"]
    - slots: {begins: "@speaker"}
      sentences: ["jeg vil begynne"]
    - sentences: ["{player:youngest} er yngst", "{player:youngest} er den yngste"]
    - sentences: ["jeg vil spille mot {few:computers} datamaskiner"]
  child_mode:
    - sentences: ["barnemodus", "barnemodus for {player}"]
    - when: [no-game]
      sentences: ["{player} er barnet"]
    - slots: {"off": true}
      sentences: ["slå av barnemodus", "{player} er voksen"]
  open_hands:
    - sentences: ["vi spiller med åpne kort", "åpne kort"]
    - slots: {"off": true}
      sentences: ["vi spiller med skjulte kort"]
  quick:
    - sentences: ["svar og trekk for meg"]
    - slots: {"off": true}
      sentences: ["jeg vil svare selv"]
  easier:
    - sentences: ["spill lettere"]
  harder:
    - sentences: ["spill vanskeligere"]
