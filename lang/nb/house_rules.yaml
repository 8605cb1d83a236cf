# House rules as they are offered for tapping. A game's house_rules.yaml adds to these, or replaces them.
# An option is a short label, and a sentence that sets it. `number` stands for any number.

rules:
  hand:
    title: Kort til hver
    number: ["{}", "Vi spiller med {} kort"]
  rounds:
    title: Runder
    number: ["{}", "Vi spiller {} runder"]
    1: ["1", "Vi spiller én runde"]
  first:
    title: Hvem begynner
    drawn: [Vi trekker om det, Vi trekker om hvem som begynner]
    youngest: [Den yngste, Den yngste begynner]
  deck:
    title: Kortene har
    usual: [Tall, Vi spiller uten dyrekort]
    animals: [Dyr, Vi spiller med dyrekort]

sets:
  usual: [Vanlige regler, Vanlige regler]
  easy: [Lette regler, Lette regler]

# What a rule or a set is called in a game that lacks it: «… kan jeg ikke spille med».
names:
  other: den regelen
  others: de reglene
  easy: lette regler
  hand: utdelte kort
  rounds: et fast antall runder
  deck: andre kort enn de vanlige

# The game's rules to suggest in place of one that it lacks; `other` stands for any.
instead:
  limit: [rounds]
  lives: [rounds]
  wins: [rounds]
  other: [rounds, hand]
