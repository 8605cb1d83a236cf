# How the simulated tables of benchmarks/referee.py word things. One is picked at random each time.
# {ranks} is «niere», {a_rank} «en nier», {the_rank} «nieren» and {rank} «ni».

question:
  - "{target}, har du {ranks}?"
  - "{target}, har du noen {ranks}?"
  - "Har du noen {ranks}, {target}?"
  - "{target}, har du {a_rank}?"
  - "Da spør jeg {target} om {ranks}."
  - "Eh, {target}, du har vel ikke noen {ranks}?"
  - "{target}, kan jeg få {ranks}?"
  - "{player} spør {target} om {ranks}."
question_of_two: ["Har du {ranks}?", "Har du noen {ranks}?"]
hit:
  - "Ja, jeg har {count}."
  - "Ja, {count}."
  - "Ja."
  - "Vær så god."
  - "Æsj, ja, jeg har {counted}."
  - "Her har du {count}."
  - "Det har jeg."
miss: ["Hopp i havet!", "Nei, hopp i havet.", "Nei.", "Jeg har ingen {ranks}.", "Niks.", "Dessverre, hopp i havet!"]
lucky: ["Ja!", "Ja, det fikk jeg.", "Jeg fikk den!", "Jepp.", "Jeg fikk {a_rank}!"]
unlucky: ["Nei.", "Nei da.", "Nei, det fikk jeg ikke.", "Nope.", "Nei, dessverre."]
book:
  - "{player} har {book} i {ranks}."
  - "{player} fikk {book} i {ranks}."
  - "{player} la ned {size} {ranks}."
  - "Oi, {player} har {book} i {ranks}!"
  - "Se, {player} har {book} med {ranks}!"
own_book: ["Jeg har {book} i {ranks}!", "{book} i {ranks}!", "Da legger jeg ned {size} {ranks}."]
sea_is_empty: ["Havet er tomt.", "Nå er havet tomt.", "Det er ingen kort igjen i havet."]
hand_is_empty: ["{player} er tom for kort.", "{player} har ingen kort igjen.", "Nå er {player} tom."]

call: ["{rank}.", "{a_rank}.", "Jeg legger {the_rank}.", "Da legger jeg {a_rank}.", "{player} legger {a_rank}."]
trick: ["{player} tok stikket.", "Nei, {player} tok stikket.", "Stikket gikk til {player}."]
last_trick:
  - "{player} tok siste med {rank}."
  - "{player} tok siste stikk med {a_rank}."
  - "{player} fikk siste stikket med {the_rank}."
  - "Siste stikk gikk til {player} med {a_rank}."
  - "Det var {player} som tok siste, med {a_rank}."
  - "Uff, {player} tok siste med {a_rank}!"
  - "Jeg tok siste med {rank}."
  - "{player} tok siste."
game_is_over: ["Spillet er slutt.", "Nå er spillet ferdig."]

"yes": ["Ja.", "Ja da.", "Det stemmer."]
"no": ["Nei.", "Nei da."]
unsure: ["Vet ikke."]
name: ["{player}.", "Det var {player}."]
number: ["{count}."]
card: ["{a_rank}.", "{rank}."]
turn: ["Det er {player} sin tur.", "Nei, det er {player} sin tur."]
wrong_name: ["Nei, det var {player}.", "Nei, {player}."]
wrong_asker: ["Nei, det var {player} som spurte.", "Nei, {player} spurte {target} om {ranks}."]
wrong_ranks: ["Nei, {ranks}.", "Nei, det var {ranks}."]
wrong_question: ["Nei, jeg spurte om {ranks}.", "Nei, {player} spurte {target} om {ranks}."]
wrong_count: ["Nei, {count}.", "Nei, det var {count}."]
wrong_card: ["Nei, {a_rank}.", "Nei, det var {a_rank}."]
wrong_last_trick: ["Nei, {player} tok siste med {rank}."]

chatter:
  - Kan du sende meg saften?
  - Er det mer kake igjen?
  - Hvem har tatt fjernkontrollen?
  - Så flink du er!
  - Ikke se på kortene mine!
  - Vi skal til bestemor på søndag.
  - Klokka er snart sju.
  - Jeg vil ha to kjeks.
  - Har du pusset tennene?
  - Kongen holdt tale i går.
  - Den dama på butikken var så hyggelig.
  - Uff, for noen dårlige kort.
  - Haha, nå lurte jeg deg.
  - Sitt pent på stolen.
  - Det regner ute.
  - Han er fem år i mars.
  - Du mistet et kort på gulvet.
  - Takk skal du ha.
  - Hvem leder?
  - Hvem sin tur er det?
last_trick_too: ["{player} hadde også {a_rank}", "{player} la også {rank}", "{player} fikk også poeng"]
round_is_over: ["runden er slutt", "runden er ferdig"]
