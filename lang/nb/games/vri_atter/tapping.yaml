# In place of the same keys, for those who play by tapping on a page.

eights_example: "Trykk på et kort du kan bruke, eller på bunken for å trekke."
eights_card_or_pass: "Legg et kort, eller trykk på «pass»."
eights_draw: "Trykk på bunken."
eights_pass: "Nå har du trukket {drawn:bare}. Trykk på knappen «Pass»."
eights_pass_with_no_stock: "Det er ikke mer å trekke. Trykk på knappen «Pass»."
practice_eights_how: "Trykk på {card}."
practice_eights_how_to_turn: "Trykk på åtteren, så vrir vi til ruter."
