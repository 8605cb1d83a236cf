# The animal deck, by rank. The best known come first, since some games use only the low ranks.
# Short names are easily misheard: `python -m benchmarks.hearing decks` measures a change.
#
#   said    singular, definite, plural and definite plural, as the table says them
#   heard   other names in the same four forms, which the ear listens for too
#   typed   dialect and a child's words, singular and then plural
#   look    how to find its picture

animals:
  "2":
    said: [hund, hunden, hunder, hundene]
    heard: [[vovvov, vovvoven, vovvover, vovvovene], [bikkje, bikkja, bikkjer, bikkjene]]
    typed: [hunn hoinn hunj hond valp valpen voffvoff voff vovov vov vovse vovsen voffe voffen bisk bisken bikkjo, hundar hunda hundane hundan hunner hoinna valper valpene vovser voffer voffvoffer bikkjan]
    look: Hunden har hengeører og rødt halsbånd. Den sier voff!
  "3":
    said: [hest, hesten, hester, hestene]
    typed: [hestn ponni ponnien føll føllet gamp gampen hypp hypphypp ihaha, hestar hesta hestane hestan heste ponnier gamper]
    look: Hesten er brun, med lang man og hale. Den vrinsker!
  "4":
    said: [marihøne, marihøna, marihøner, marihønene]
    heard: [[marihøne, marihønen, marihøner, marihønene]]
    typed: [marihøno mariahøne maihøne marihøn mariflyfly bille billa billen, marihønar marihønane marihønan mariahøner maihøner biller]
    look: Marihøna er rød med svarte prikker.
  "5":
    said: [sau, sauen, sauer, sauene]
    heard: [[bæbæ, bæbæen, bæbæer, bæbæene]]
    typed: [saue søye søya lam lammet bæ bælam bæbælam, sauar saua sauane sauan søyer lammene]
    look: Sauen har tykk, hvit ull. Den sier bæ!
  "6":
    said: [elefant, elefanten, elefanter, elefantene]
    typed: [elfant efant lefant ellefant elifant, elefantar elefanta elefantane elefantan elfanter efanter lefanter]
    look: Elefanten er grå, med lang snabel og store ører.
  "7":
    said: [løve, løven, løver, løvene]
    heard: [[løve, løva, løver, løvene]]
    typed: [løvo jøve, løvar løvane løvan jøver]
    look: Løven er gul, med stor manke. Den brøler!
  "8":
    said: [apekatt, apekatten, apekatter, apekattene]
    heard: [[ape, apen, aper, apene]]
    typed: [apa apo apekatta, apar apane apan apekattar]
    look: Apekatten har krøll på halen og en banan i hånda.
  "9":
    said: [sjiraff, sjiraffen, sjiraffer, sjiraffene]
    typed: [giraff giraffen siraff skiraff sjiaff raff, giraffer giraffene siraffer skiraffer sjiraffar sjiraffa sjiraffane sjiraffan raffer]
    look: Sjiraffen har flekker og veldig lang hals.
  "10":
    said: [krokodille, krokodillen, krokodiller, krokodillene]
    typed: [krokodilla krokodill kokodille kokkodille kroko dille alligator, krokodillar krokodillane krokodillan kokodiller diller alligatorer]
    look: Krokodillen er grønn, med mange spisse tenner.
  J:
    said: [slange, slangen, slanger, slangene]
    typed: [slanga sjlange orm ormen hoggorm, slangar slangane slangan sjlanger ormer ormar ormene]
    look: Slangen er lang og lilla, og rekker tunge.
  Q:
    said: [sommerfugl, sommerfuglen, sommerfugler, sommerfuglene]
    typed: [sommarfugl sumarfugl sommerful sommefugl fivreld, sommerfuglar sommarfuglar sommerfugla sommerfuglane sommerfuglan sommerfuler]
    look: Sommerfuglen har store, rosa vinger.
  K:
    said: [pingvin, pingvinen, pingviner, pingvinene]
    typed: [pinvin pingin pingu pingo, pingvinar pingvina pingvinane pingvinan pinviner pinginer]
    look: Pingvinen er svart, med hvit mage og oransje nebb.
  A:
    said: [skilpadde, skilpadden, skilpadder, skilpaddene]
    typed: [skilpadda silpadde sjilpadde skjelpadde padde, skilpaddar skilpaddane skilpaddan silpadder sjilpadder skjelpadder padder]
    look: Skilpadden bærer et rundt skall på ryggen.

# «Hunden» is the family's own dog, unless it comes first or after a name or one of these.
definite_endings: [en, a, et]
before_a_card: [du, jeg, meg, om, etter, har, få, fikk, trakk, er, bety, hva med, nei, eller, men, ta, velg, vil]

# In the jack's place, where a game has an odd card out. A name takes no article.
black_cat:
  said: [Svarteper, Svarteper, Svarteper, Svarteper]
  typed: [katt katten katta pus pusen pusekatt, katter]
  look: Svarteper er den svarte katten. Han har ingen make.
