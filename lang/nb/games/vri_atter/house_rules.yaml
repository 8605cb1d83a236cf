# ../../house_rules.yaml explains these.

rules:
  draws:
    title: Trekk høyst
    number: ["{} kort", "Vi trekker høyst {} kort"]
  call:
    title: Si «Olsen»
    "off": [Nei, Man trenger ikke si Olsen]
    "on": [Ja, Man må si Olsen]
  twos:
    title: Toere
    plain: [Vanlige kort, Toere er vanlige kort]
    draw: [Nestemann trekker to, Toer betyr trekk to]
  queen:
    title: Spar dame
    plain: [Vanlig kort, Spar dame er et vanlig kort]
    draw: [Nestemann trekker fem, Spar dame betyr trekk fem]
  last_eight:
    title: Gå ut med en åtter
    may: [Lov, Man kan gå ut med en åtter]
    not: [Ikke lov, Man kan ikke gå ut med en åtter]
  wins:
    title: Seire for å vinne
    none: [Ett spill om gangen, Vi spiller ett spill om gangen]
    number: ["Først til {}", "Vi spiller først til {} seire"]
    1: [Først til 1, Vi spiller først til én seier]
    2: [Best av tre, Vi spiller best av tre]
    3: [Best av fem, Vi spiller best av fem]

names:
  draws: trekkgrense
  call: «Olsen»
  twos: straffekort
  queen: straffekort
  wins: et fast antall seire

instead:
  limit: [wins]
  lives: [wins]
  rounds: [wins]
  easy: [hand]
  other: [twos, queen]
