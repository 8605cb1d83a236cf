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
  penalties: [straffepoeng, straffepoeng, true]
  wins: [seier, seire, false]
  rounds: [runde, runder, false]
  times: [gang, ganger, false]
  lives: [liv, liv, true]
  minutes: [minutt, minutter, true]
  words: [ord, ord, true]
  years: [år, år, true]
  stickers: [klistremerke, klistremerker, true]
  decks: [kortstokk, kortstokker, false]

units: ["null", én, to, tre, fire, fem, seks, sju, åtte, ni, ti, elleve, tolv, tretten, fjorten,
        femten, seksten, sytten, atten, nitten]
tens: [tjue, tretti, førti, femti, seksti, sytti, åtti, nitti]
minus: minus
hundred: hundre
thousand: tusen
# Read, but never said.
other_number_words:
  1: en ett et ein eitt eit
  2: tvo
  3: tri
  6: sex
  7: syv sjau
  8: ått otte atte aatte
  11: elve ølve ælleve ølleve
  13: trettan
  14: fjortan
  15: femtan
  16: sekstan seisten
  17: syttan søtten søttan sjutten sauttan
  18: attan
  19: nittan
  20: tyve tjuge kjue
  30: tredve tredeve trædve træddve treddve
  40: førr fyrti forti foerti ferti förti
  70: søtti sjutti
  80: atti aatti
  100: hundrede hundra hunnre
# «Fem å tjue»
other_and: å
# The ear listens for these too, and for «fem og tjue».
older_number_words: {7: syv, 20: tyve, 30: tredve}
most_words_in_a_number: 12
# Patterns for what stands beside a number, and makes it something else.
numerals:
  thanks: ta[kc]|hj[ea]rt|tusen|mill
  never_after_an_article: (komma|million|milliard|dusin|snes|og e[nt]t? halvt?)\b
  and_a_half: \s+og\s+(e[nt]t?|ei[nt]?|1)\s+halvt?\b
  before: (\b(minus|negativ|komma|halv|halvt|halvann?e[nt]|kvart|pluss|ganger|ei?t+ par)\s+|(?<!\S)[-−])$
  after: >-
    (\s*[%½¼¾]|\s+(og\s+)?[½¼¾]|\s+(og\s+(e[nt]|tre)\s+)?(kvart|\w+edel(er)?)\b|\s+(komma|minus|pluss|prosent|mill(ion\w*|iard\w*)?|dusin|snes|hunder|hundr\w*|tus+e?n\w*)\b)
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
# People go by these as by names, but they have no capital inside a sentence.
kinship:
  grown_ups: [mamma, pappa, mor, far, mora, faren, bestemor, bestefar, bestemamma, bestepappa, besta, besten,
              beste, mormor, morfar, farmor, farfar, mommo, moffa, oldemor, oldefar, olde, tante, onkel, faster, moster,
              stemor, stefar, bonusmamma, bonuspappa, svigermor, svigerfar, gudmor, gudfar, mams, paps]
  others: [lillebror, storebror, lillesøster, storesøster, søster, fetter, kusine]
# Words that are first names too.
also_names: [jo, hans]
# Chosen to be easy to tell apart by ear.
computers: [Petter, Solveig, Magnus, Ingrid, Olav, Gunnhild, Håkon, Astrid]
