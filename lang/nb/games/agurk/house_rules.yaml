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
  tie:
    title: Står det likt i siste stikk
    last: [Den siste får poeng, Bare den siste får poeng når det står likt]
    all: [Alle får poeng, Alle får poeng når det står likt]
  beat:
    title: Kan du legge høyt nok
    may: [Laveste er alltid lov, Man trenger ikke å stikke]
    must: [Da må du, Man må stikke hvis man kan]
  follow:
    title: Legg like høyt som
    highest: [Det høyeste kortet, Man må slå det høyeste kortet]
    previous: [Kortet rett før, Det holder å slå forrige kort]
  lives:
    title: Liv
    number: ["{}", "Vi spiller med {} liv"]
    1: ["1", "Vi spiller med ett liv"]

sets:
  danish: [Danske regler, Danske regler]
  swedish: [Svenske regler, Svenske regler]

names:
  limit: poenggrense
  ace: høyt eller lavt ess
  decks: flere kortstokker
  beat: stikkeplikt
  lives: flere liv
  danish: danske regler
  swedish: svenske regler

instead:
  other: [limit, ace]
