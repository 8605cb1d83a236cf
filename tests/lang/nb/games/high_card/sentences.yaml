lists:
  manner:
    values: [{in: forsiktig, out: shyly}, {in: stolt, out: proudly}]

intents:
  show:
    - when: [high-card]
      help: [high-card]
      sentences: ["vis fram {the_rank:rank}", "(vis|jeg viser) [fram] {the_rank:rank} [{manner}]"]
