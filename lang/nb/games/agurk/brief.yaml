# What differs in the short mode. replies/brief.yaml explains the sections.

left_out: [agurk_example, agurk_say_yes]
on_screen: [agurk_your_lead]
shorter:
  agurk_last_card: "Siste stikk."
