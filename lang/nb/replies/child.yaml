# Replaces the wordings of the same key when a child is at the table: shorter.

not_understood: ["Det skjønte jeg ikke helt.", "Det vet jeg ikke. Jeg kan bare spille kort.", "Hm, det forsto jeg ikke."]
help: "Si «vet ikke», så hjelper jeg deg. Du kan også si «pause» eller «avslutt»."
help_set_up: "Si for eksempel «hopp i havet»."
answer_share_the_lead: "{players} deler ledelsen."
your_turn: "Din tur."
next_round: "Ny runde!"
next_round_of: "Runde {round}!"
final_round: "Siste runde!"
computer_won: "{winner} vant."
play_again: "Vil {you} spille igjen?"
