# How Norwegian words sound, in the phones of the embedded model (models/nb/outputs.txt).
# Vowel length and tone are not marked. (a|b) is a choice, the usual one first; a choice may be empty.

# Shorthands for the patterns below.
classes:
  V: "[aeiouyæøåé]"
  C: "[bcdfghjklmnpqrstvwxz]"

# Letters that Norwegian lacks, beyond those that only carry an accent.
letters: {ä: æ, ö: ø, ü: y, ð: d, þ: t, ß: ss, ł: l, đ: d, ŧ: t, ŋ: ng, š: sj, č: tsj, ı: i}

# [what comes before, letters, what comes after, sounds]. The first rule that fits is used.
rules:
  # Endings
  - [V.*, ene, $, "(ə|ɛ|e|)n(ə|ɛ|a)"]
  - [V.*, erne, $, "(ə|ɛ|e|a)(r|)n(ə|ɛ|a)"]
  - [V.*, eren, $, "(ə|ɛ|e|a)(rə|r|rɛ|)n"]
  - [V.*, ere, $, "(ə|e|ɛ|a|)r(ə|ɛ|a)"]
  - ["V.*[dlnrst]", en, $, "(ə|ɛ|)n"]
  - [V.*C, et, $, "(ə|ɛ|a)(|t)"]
  - [V.*, er, $, "(ə|ɛ|æ|a)(r|)"]
  - [V.*, e, $, "(ə|ɛ|a|e)"]
  - [V.*C, ig, st, "i(k|)"]
  - [V.*C, ig, "([et]?$|ere|het)", "i(|g)"]
  - [V.*C, ment, $, "m(ɛnt|aŋ)"]
  - [V.*C, ant, $, "a(nt|ŋ)"]
  - [V, h, $, ""]
  # Vowels
  - ["", an, "(s[ej]|ce)", "a(n|ŋ)"]
  - ["", aa, "", "(o|a)"]
  - ["", "e[iy]", "", "(æ|ɛ|a)(j|i)"]
  - ["", eg, n, "(æj|ɛŋ|ɛg)"]
  - ["", "a[iy]", "", "a(j|i)"]
  - ["", "ø[yi]", "", "(ø|o)(j|y|i)"]
  - ["", "o[iy]", "", "o(j|i|y)"]
  - ["", au, "", "(æ|a|ø)(ʉ|v|u)"]
  - ["", ou, "", "(u|ʉ|ou)"]
  - ["", ee, "", "(e|i)"]
  - ["", oo, "", "(u|o)"]
  - ["^C*", e, "r(C|$)", "(æ|ɛ|e|a)"]
  - ["^C*", e, "(CC|x)", "(ɛ|e|æ)"]
  - ["^C*", e, "", "(e|ɛ)"]
  - ["", e, "r(C|$)", "(ə|æ|ɛ|e)"]
  - ["", e, "", "(ə|e|ɛ)"]
  - ["", é, "", e]
  - ["", o, "(CC|[gvm]$)", "(o|u)"]
  - ["", o, "", "(u|o)"]
  - ["", u, "(kk|ng|nk|m|ff|ks)", "(u|ʉ)"]
  - ["", u, "", "(ʉ|u|y)"]
  - ["^", y, V, j]
  - ["", y, "", "(y|i)"]
  - [C, i, "[aeou]", "(i|ij|j)"]
  - ["", å, "", o]
  - ["", æ, "", "(æ|a|ɛ|e)"]
  - ["", a, "", a]
  - ["", i, "", i]
  - ["", ø, "", ø]
  # Consonants
  - [V.*, sh, V, "(sh|ʃ)"]
  - ["", "r?(skj|sch|sj|sh)", "", ʃ]
  - [^, sk, "(i|y|ei|øy)", ʃ]
  - ["", sk, "(i|y|ei|øy)", "(ʃ|sk)"]
  - [^, "(kj|tj)", "", "(ç|ʃ)"]
  - ["", "kk?j", "", "(ç|ʃ|kj)"]
  - ["(^be|C)", k, "[iy]", "(k|ç)"]
  - ["", "(gj|hj)", "", j]
  - ["[^g]", g, "[iy]", "(g|j)"]
  - [^, k, "(i|y|ei)", "(ç|ʃ|k)"]
  - [^, lj, "", j]
  - [^, g, "(i|y|ei)", "(j|g)"]
  - ["", hv, "", v]
  - ["", ch, "[rl]", k]
  - ["", ch, "", "(k|ʃ|tʃ)"]
  - ["", "(ck|kk|cc)", "", k]
  - ["", c, "[eiy]", s]
  - ["", qu, "", "k(v|)"]
  - ["", "[cq]", "", k]
  - ["", ph, "", f]
  - [V.*, th, V, "t(h|)"]
  - ["", "(th|dt)", "", t]
  - [V, nng, "", "(ng|ŋg|nj)"]
  - ["", ng, "", "(ŋ|ŋg)"]
  - ["", n, k, "(ŋ|n)"]
  - [V, gn, "", "(ŋn|gn)"]
  - ["[lnr]", d, "($|e|t|s)", "(|d)"]
  - ["[lnr]", d, "", "(d|)"]
  - [V, d, s, "(t|d|)"]
  - [V, d, "($|[^aeiouyæøåérd])", "(d|)"]
  - [l, v, "($|C)", "(v|)"]
  - [V, v, "[st]", "(f|v)"]
  - [V, g, "[st]", "(k|g)"]
  - [V, b, "[st]", "(p|b)"]
  - ["", rs, "", "(ʃ|rs|rʃ)"]
  - ["", sl, "", "(ʃ|s)l"]
  - [V, r, "([^aeiouyæøåér]|$)", "(r|)"]
  - ["", x, "", ks]
  - ["", "z+", "", s]
  - ["", w, "", v]

# Words that the rules get wrong. Dialect forms and a synthesiser's reading come after the usual one.
words:
  sommerfugl: "s(o|u)m(ə|æ|ɛ)(r|)f(ʉ|u|y)(|g)l"
  sommerfuglen: "s(o|u)m(ə|æ|ɛ)(r|)f(ʉ|u|y)(|g)l(ə|)n"
  sommerfugler: "s(o|u)m(ə|æ|ɛ)(r|)f(ʉ|u|y)(|g)l(ə|ɛ|æ|a)(r|)"
  sommerfuglene: "s(o|u)m(ə|æ|ɛ)(r|)f(ʉ|u|y)(|g)l(ə|a)n(ə|ɛ)"
  jeg: "(jæj|jæ|jɛj|jɛi|jæi|jə|eg|æ)"
  meg: "m(æj|æ|ɛj|ɛi|æi|eg|aj)"
  deg: "d(æj|æ|ɛj|ɛi|æi|eg|aj)"
  seg: "s(æj|æ|ɛj|ɛi|æi|eg|aj)"
  det: "d(e|ɛ|ə)(|t)"
  de: "d(i|e)"
  er: "(æ|e|ɛ|a)(r|)"
  og: "o(|g)"
  også: "o(|g)so"
  du: "(d|r)(ʉ|u|y)"
  med: "m(e|ɛ)(|d)"
  ved: "v(e|ɛ)(|d)"
  til: "t(il|i|e)"
  skal: "ska(l|)"
  for: "f(o|u)(r|)"
  noen: "n(u|o)(ə|ɛ|)n"
  noe: "n(u|o)(ə|ɛ|a|)"
  ikke: "(ik|iç)(ə|ɛ|a)"
  hva: "(v|k|kv)a"
  hvem: "(v|k)(ɛ|e)m"
  hvor: "(v|k)(u|o)(r|)"
  god: "gu(|d)"
  godt: "got"
  tolv: "tol(|v)"
  halv: "hal(|v)"
  selv: "sɛl(|v)"
  to: "t(u|o)"
  syv: "s(y|i)(v|f)"
  seksten: "s(æj|aj|ɛk)st(ə|)n"
  sytten: "s(ø|y)t(ə|)n"
  tjue: "(ç|ʃ)(ʉ|u)(ə|ɛ|a)"
  elleve: "ɛl(|ə)v(ə|ɛ|a)"
  tretti: "trɛti"
  toer: "t(u|o)(ə|ɛ|a)(r|)"
  poeng: "p(u|o)(ɛ|e|a)ŋ"
  gi: "(j|g)i"
  igjen: "i(j|gj)(ɛ|e|ə)n"
  gjenta: "j(ɛ|e)nta"
  unnskyld: "(ʉ|u)n(ʃ|sk)(y|i)l(|d)"
  kanskje: "kanʃ(ə|ɛ|a)"
  ok: "(u|o)k(e|ɛj|)"
  okei: "(u|o)k(ɛ|æ|a)j"
  morgen: "mo(r|)(|ə|gə)n"
  tilbake: "ti(l|)bak(ə|ɛ|a)"
  dessverre: "d(ə|ɛ)sv(æ|ɛ|a)r(ə|ɛ|a)"
  oransje: "(u|o)ra(ŋ|n)ʃ(|ə)"
  eh: "(ɛ|ə|ø|e)"
  hæ: "h(æ|ɛ)"
  nei: "n(æ|a|ɛ)j"
  hm: "(h|)m"
  hmm: "(h|)m"
  # Names
  celine: "s(e|ɛ)lin(|ə|ɛ|a)"
  charlotte: "ʃa(r|)lot(ə|ɛ|a|)"
  george: "dʃo(r|)dʃ"
  geir: "(g|j)(æ|ɛ|a)(j|i)r"
  jeanette: "ʃan(ɛ|e)t(|ə)"
  jenny: "j(ɛ|e)n(y|i)"
  john: "(j|dʃ)(o|u)n"
  kim: "(k|ç)im"
  kine: "(ç|ʃ|k)in(ə|ɛ|a)"
  louise: "l(u|ʉ)(|v)is(ə|ɛ|a|)"
  michael: "m(ika|ajk)(ɛ|ə)l"
  solveig: "s(u|o)lv(æ|ɛ|a)(j|i)(|g)"
  wenche: "v(ɛ|e)(ŋk|nk|nʃ)(ə|ɛ|a)"
