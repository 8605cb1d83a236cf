# ../../house_rules.yaml explains these.

rules:
  limit:
    title: Agurk ved
    number: ["{} poeng", "Vi spiller til {} poeng"]
  ace:
    title: Ess i siste stikk
    high: [Høyest, Ess er høyt]
    low: [Lavest, Ess er lavt]
  decks:
    title: Kortstokker
    number: ["{}", "Vi bruker {} kortstokker"]
    1: ["1", "Vi bruker én kortstokk"]
  rounds:
    title: Runder
    none: [Til én står igjen, Vi spiller til én står igjen]
    number: ["{}", "Vi spiller {} runder"]
