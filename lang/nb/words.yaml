# Standard bokmål for cards and numbers: what the table says, and what its templates listen for.

# name, then the noun: singular, definite, plural, definite plural.
ranks:
  "2": [to, toer, toeren, toere, toerne]
  "3": [tre, treer, treeren, treere, treerne]
  "4": [fire, firer, fireren, firere, firerne]
  "5": [fem, femmer, femmeren, femmere, femmerne]
  "6": [seks, sekser, sekseren, seksere, sekserne]
  "7": [sju, sjuer, sjueren, sjuere, sjuerne]
  "8": [åtte, åtter, åtteren, åttere, åtterne]
  "9": [ni, nier, nieren, niere, nierne]
  "10": [ti, tier, tieren, tiere, tierne]
  J: [knekt, knekt, knekten, knekter, knektene]
  Q: [dame, dame, damen, damer, damene]
  K: [konge, konge, kongen, konger, kongene]
  A: [ess, ess, esset, ess, essene]
neuter_ranks: [A]
# As common as the above, so listened for, but never said.
other_rank_names:
  - ["7", syv, syver, syveren, syvere, syverne]
  - [Q, dronning, dronning, dronningen, dronninger, dronningene]
  - [Q, dame, dame, dama, damer, damene]

suits: {♠: spar, ♥: hjerter, ♦: ruter, ♣: kløver}

# Nouns that are counted: singular, plural, neuter or not.
nouns:
  cards: [kort, kort, true]
  books: [stikk, stikk, true]
  pairs: [par, par, true]
  points: [poeng, poeng, true]
  wins: [seier, seire, false]
  rounds: [runde, runder, false]
  times: [gang, ganger, false]
  lives: [liv, liv, true]
  years: [år, år, true]
  decks: [kortstokk, kortstokker, false]

units: ["null", én, to, tre, fire, fem, seks, sju, åtte, ni, ti, elleve, tolv, tretten, fjorten,
        femten, seksten, sytten, atten, nitten]
tens: [tjue, tretti, førti, femti, seksti, sytti, åtti, nitti]
hundred: hundre
thousand: tusen
one: {common: én, neuter: ett, in_compounds: en}
article: {common: en, neuter: et}
none: ingen
and: og
or: eller
quotes: «»

you: {subject: du, object: deg, genitive: din}
all_of_you: dere
plural_ending: e
# The seat of someone who has not said their name.
unnamed: Du
# Words that are first names too.
also_names: [jo, hans]
# Chosen to be easy to tell apart by ear.
computers: [Petter, Solveig, Magnus, Ingrid, Olav, Gunnhild, Håkon, Astrid]
