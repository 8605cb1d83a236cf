# The short mode: «ikke snakk så mye». A game's folder may have a file like this for its own keys.

# Reminders and examples.
left_out: [help_is_there, how_to_come_back]
# Left out where a screen shows the same to somebody who reads.
on_screen: [your_turn, dealer]
# In place of the same keys in any other file.
shorter:
  your_turn: "Din tur."
  next_round: "Runde {round}."
  next_round_of: "Runde {round} av {rounds}."
  final_round: "Siste runde!"
  not_understood: "Det skjønte jeg ikke."
  not_again: "Takk for spillet!"
  old_game_kept: "Det gamle spillet er lagret."
  paused: "Da tar vi en pause."
