# Replaces the wordings of the same key when a child is at the table: shorter.

not_understood: ["Det skjønte jeg ikke helt.", "Det vet jeg ikke. Jeg kan bare spille kort.", "Hm, det forsto jeg ikke."]
help: "Si «vet ikke», så hjelper jeg deg. Du kan også si «pause» eller «avslutt»."
help_set_up: "Si for eksempel «hopp i havet»."
answer_share_the_lead: "{players} deler ledelsen."
