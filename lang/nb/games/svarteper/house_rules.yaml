# ../../house_rules.yaml explains these.

rules:
  pairs:
    title: Antall par
    number: ["{}", "Vi spiller med {} par"]

names:
  pairs: et fast antall par

instead:
  easy: [pairs]
  hand: [pairs]
  limit: [pairs]
  lives: [pairs]
  rounds: [pairs]
  wins: [pairs]
  other: [pairs, deck]
