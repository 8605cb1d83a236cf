# What the words of a span can mean, besides a name, a numeral or a card. Each is a pattern.

people:
  "@speaker": jeg|meg|min|undertegnede
  "@computer": du|deg|din|datamaskin
  "@rest": .*\b(alle|andre|resten|begge|hver|kvar)\b.*|de|dem|dere|vi|oss
titles: [onkel, tante, fetter, kusine, nabo]
before_a_name: (?i)^(lille|vesle|han|ho|hun) (?=\w)
# These point back to somebody, and are no name.
pronoun: han|hun|ham|henne|hans|hennes|den|det|noen|man|en|hvem

minus: \bminus\w*|\bnegativ\w*|\bunder null\b|(?<!\w)[-−–]\s?(?=\d)
plus: \bpluss\b|\+
small_numbers:
  0: \b(null|ingen\w*|inga|intet|ikke no\w*|ikkje no\w*|itjnå|nada|niks|blank\w*|stryk\w*)\b
  1: \b(en|ei|et|ett|én|ein|eit|eitt|ene|eneste|ener\w*)\b
  2: \b(par|begge|båe)\b
  4: \bfira?\b
  5: \bfæm\b
  6: \bsæks\b
  8: \båtta\b
# The number that a yes would mean: «er havet tomt?», «er dette siste runde?», «har alle essene gått?»
implied_numbers:
  0: \btomt?\b
  1: \bsiste (rund|stikk|liv|omgang)
  4: \balle( fire)? \w+ne\b
years: (.+?)[ -]?(?<!^)(år|aar).*

# In minutes. A number before it multiplies it.
durations:
  90: halvann\w+ tim
  30: halv ?tim
  15: kvart
  60: tim

ordinals:
  -2: nest ?sist|forforrige|for to
  -1: sist|forrige|førre|forige|i ?sta|nettopp
  1: f[øy]rst
  2: andr|ann[ae]|sølv
  3: tred[jd]|bronse
  4: fjerd
  5: femte
  6: sjett
  7: sjuend|syvend
  8: åttend
  9: niend
  10: tiend
  11: ellevt
  12: tolvt
