# ../../house_rules.yaml explains these.

rules:
  draws:
    title: Trekk høyst
    number: ["{} kort", "Vi trekker høyst {} kort"]
  call:
    title: Si «Olsen»
    "off": [Nei, Man trenger ikke si Olsen]
    "on": [Ja, Man må si Olsen]
