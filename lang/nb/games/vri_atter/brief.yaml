# What differs in the short mode. replies/brief.yaml explains the sections.

left_out: [eights_example, eights_follow, eights_draw, eights_draw_again]
shorter:
  eights_none_fits: "Ingen kort passer."
