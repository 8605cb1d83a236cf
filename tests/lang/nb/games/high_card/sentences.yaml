intents:
  play:
    - when: [high-card]
      help: [high-card]
      sentences: ["vis fram {the_rank:rank}", "<i_play> <a_card>"]
