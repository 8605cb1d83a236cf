# The first lesson, in order. `other` is the computer player.

practice_eights_goal: "Den som først blir kvitt kortene sine, vinner."
practice_eights_suit: "Øverst ligger hjerter ni. Hjerter passer på hjerter."
practice_eights_how: "Si «legg {card}»."
practice_eights_plays: "{other} legger {card}."
practice_eights_rank: "Samme tall passer også."
practice_eights_stuck: "Kortet ditt passer ikke. Da må du trekke."
practice_eights_eight: "Du fikk en åtter! Den passer alltid, og du velger farge."
practice_eights_how_to_turn: "Si «legg åtteren og vri til ruter»."
practice_eights_turned: "Nå må {other} legge ruter."
practice_eights_last: "Nå passer det siste kortet ditt!"
practice_eights_done: "Du ble kvitt alle kortene. Sånn vinner du!"
