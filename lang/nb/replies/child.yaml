# Replaces the wordings of the same key when a child is at the table: shorter, and without suits.

not_understood: "Det skjønte jeg ikke helt."
help: "Si «vet ikke», så hjelper jeg deg. Du kan også si «pause» eller «avslutt»."
help_set_up: "Si «hopp i havet» eller «agurk»."
winners: "Det ble uavgjort! Flere deler seieren."

fish_question:
  - "Har du noen {rank:plural}? Det lurer {player} på."
  - "Nå spør {player} om du har {rank:plural}."
fish_computer_miss: "{player} spør {target:object} om {rank:plural}. {player} må hoppe i havet."
fish_drew: "Du fikk {card:a}."
fish_not_held: "Du har ingen {rank:plural} nå. Spør om et kort du har selv."
fish_history_miss: "{player} spurte {target:object} om {rank:plural}. Det ble bom."
fish_example: "Du kan si «{target:name}, har du {rank:plural}?»"

agurk_your_lead: "Du begynner."
agurk_play: "{player} legger {card:a}."
agurk_lies: "{player} har lagt {card:a}."
agurk_forced: "Du må legge {card:the}."
agurk_last_trick: "{player} tar siste stikk. Det gir {points}."
agurk_too_low: "Det kortet er for lite. Legg {rank:name} eller høyere. Eller legg det minste du har."
agurk_under_ace: "Det ligger et ess der. Da legger vi det minste kortet."
agurk_out: "{player} fikk agurk, og får hvile nå."
