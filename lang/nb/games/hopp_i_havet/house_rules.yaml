# ../../house_rules.yaml explains these.

rules:
  book:
    title: Vi samler på
    4: [Fire like, Vi spiller uten par]
    2: [Par, Vi spiller med par]
