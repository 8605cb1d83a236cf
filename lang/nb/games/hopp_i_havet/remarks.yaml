# What any character may say at each kind of moment: at its `own`, and at a `person`'s.

fish_miss:
  own: ["Plask!", "Blubb, blubb.", "Så kaldt vann!", "Uti med meg!", "Nå blir jeg våt!", "Mageplask!",
    "Jeg holder for nesa!", "Frem med badebuksa!"]
  person: ["God fisketur!", "Hils fiskene!", "Skitt fiske!", "Pass deg for krabbene!", "Ut med snøret!",
    "Husk badering!", "Stup i vei!", "Vannet er deilig!"]

fish_catch:
  own: ["Tusen takk!", "Det ville jeg ha!", "Takk skal du ha!", "Rett i garnet!"]
  person: ["Godt spurt!", "Der traff du!", "For et spørsmål!", "Du fikk fangst!"]

fish_robbed:
  own: ["Der røk det!", "Ha det, kortet mitt!", "Pass godt på det!", "Å, du fant det!", "Vær så god, da!"]

fish_recall:
  own: ["Det husket jeg!", "Jeg hørte etter!"]
  person: ["Du hørte etter!", "For en hukommelse!", "Du følger med!"]

fish_luck:
  own: ["Den bet på!", "Det rykker i snøret!", "Storfisk!"]
  person: ["For et fiskehell!", "Fisken liker deg!", "Rett på kroken!"]

fish_book:
  own: ["Oppi bøtta!", "Fin fangst!", "De hører sammen!", "Fisk til middag!"]
  person: ["Bøtta di fylles!", "Du er en storfisker!", "De fant hverandre!", "Så fine de er!"]
