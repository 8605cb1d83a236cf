# What differs in the short mode. replies/brief.yaml explains the sections.

left_out: [maid_example]
shorter:
  maid_prompt: "Trekk fra {target:object}."
  maid_pair: "{player} får par i {rank:plural}."
  maid_no_pair: "{player} får ikke par."
