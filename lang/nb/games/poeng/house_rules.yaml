# ../../house_rules.yaml explains these.

rules:
  wins:
    title: Hvem vinner
    highest: [Flest poeng, Høyest vinner]
    lowest: [Færrest poeng, Lavest vinner]
  limit:
    title: Slutt ved
    none: [Ingen grense, Vi spiller uten grense]
    number: ["{} poeng", "Vi spiller til {} poeng"]
  rounds:
    title: Runder
    none: [Til vi gir oss, Vi spiller til vi gir oss]
    number: ["{}", "Vi spiller {} runder"]
    1: ["1", "Vi spiller én runde"]

instead:
  other: [wins, limit]
