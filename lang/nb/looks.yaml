# What a child calls a card by: words, and the ranks or suits that have that look in our pictures.
# The first of several words stands for them all. sentences/child.yaml has the sentences.
#
#   adjective  «den røde»
#   mark       «den med krone»
#   figure     «mannen»
#   deed       «den som sier voff»

usual:
  adjective:
    røde, rød, raude: ♥ ♦
    svarte, svart, sorte, blå, mørke: ♠ ♣
  mark:
    krone, krona, kronen: Q K
    skjegg, skjegget: K
    hatt, lue, fjær: J
    langt hår, smykke, kjole: Q
    bilde, ansikt, fjes: J Q K
    bokstav: J Q K A
    én, ett, bare en: A
    hjerte, hjerter, hjertet: ♥
    firkant, firkanter, diamant, diamanter, ruter: ♦
    kløver, blomst, blomster: ♣
    spar, blad, pil, spade: ♠
  figure:
    mann, mannen, nissen: K
    gutt, gutten, prins, prinsen: J
    jente, jenta, prinsesse, prinsessa, prinsessen: Q
  deed: {}

animals:
  adjective:
    røde, rød, raude: "4"
    brune, brun: 2 3 8
    hvite, hvit: 5 K
    svarte, svart, sorte: K
    grå, blå: "6"
    gule, gul: 7 9
    oransje: 7 9 Q
    grønne, grønn: 10 A
    lilla: J
    rosa: Q
    lange: 9 10 J
    farlige, skumle: 7 10 J
  mark:
    halsbånd: "2"
    prikker, flekker: 4 9 Q
    ull, krøller: "5"
    snabel, lang nese, store ører: "6"
    manke, masse hår: 3 7
    banan: "8"
    lang hals, hals: "9"
    tenner, tennene, stor munn: "10"
    striper: J
    tunge: 2 J
    vinger: 4 Q K
    nebb: K
    skall, skjold: A
  figure:
    fugl, fuglen: K
  deed:
    sier voff, sier vov, bjeffer: "2"
    vrinsker: "3"
    sier bæ, breker: "5"
    brøler: "7"
    klatrer, spiser banan: "8"
    biter: 7 10 J
    flyr, kan fly: 4 Q
    svømmer: 10 K A

animals_from_the_smallest: 4 Q A J K 8 2 5 7 10 3 9 6

# Said before or after one of a child's sentences, and adding nothing to it.
padding: eh øh hm hmm ok ja nei jo da så og men hei nå takk mener mente
