# ../../house_rules.yaml explains these.

rules:
  book:
    title: Vi samler på
    4: [Fire like, Vi spiller uten par]
    2: [Par, Vi spiller med par]
  end:
    title: Spillet er slutt
    first: [Når noen er tom, Vi slutter når noen går tom for kort]
    all: [Når alt er lagt ned, Vi spiller til alle kortene er lagt ned]
  lucky:
    title: Trekker du det du spurte om
    again: [Spør igjen, Den som får napp får spørre igjen]
    pass: [Turen går videre, Turen går alltid videre når man trekker]
  next:
    title: Etter «hopp i havet» går turen
    left: [Til venstre, Turen går til venstre]
    asked: [Til den som ble spurt, Turen går til den som ble spurt]

names:
  book: par eller fire like

instead:
  other: [book, rounds]
