# The terms that the table uses, the least familiar first, with a pattern that finds each in its
# own words. A term is explained by the wording `define_TERM`.

olsen: \bolsen\b
agurk: \bagurk!|\b(får|fikk) agurk
hopp: (?<!vi )(?<!med )\bhoppe? i havet|\bbom\b
napp: \bnapp\b
vri: \bvri(r|dd|dde)? til\b
melde_pass: \bpass\b
stå_over: \bstår? over\b
liv: \bliv\b
ute: \ber ute\b
stikk: \bstikk(et)?\b
par: \bpar\b
spille_ut: \bspiller? ut\b
uavgjort: \buavgjort\b
havet: (?<!hopp i )\bhavet\b
poeng: poeng\b
runde: \brunde[nr]?\b
din_tur: \btur\b
dele_ut: \bdeler ut\b
