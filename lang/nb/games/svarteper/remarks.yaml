# What any character may say at each kind of moment: at its `own`, and at a `person`'s.

maid_pair:
  own: ["De fant hverandre!", "Bestevenner!", "Helt like!", "Som tvillinger!"]
  person: ["Så fint par!", "Du fant maken!", "De hører sammen!", "Godt trukket!"]

maid_safe:
  own: ["Puh, jeg slapp!", "Ingen katt til meg!", "Ha det, pus!"]
  person: ["Du slapp unna katten!", "Ingen katt til deg!", "Du er i mål!"]
