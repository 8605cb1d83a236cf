# What differs in the short mode. replies/brief.yaml explains the sections.

left_out: [fish_example, or_undo]
on_screen: [fish_again, fish_draw]
shorter:
  fish_again: "Spør igjen."
  fish_draw: "Trekk."
  fish_miss: "Hopp i havet!"
