# A game with real cards. A doubt is a question, never an accusation.

referee_deal: "{dealer} stokker og deler ut {hand} kort til hver."
referee_begins: "{player} begynner."
referee_turn: "{player:genitive} tur."
referee_cannot_see: "Jeg kan ikke se kortene deres."
referee_undone: "Da stryker jeg det siste."
referee_redone: "Da gjelder det likevel."
referee_agrees: "Det stemmer."
referee_score_too_high: "Så høyt teller jeg ikke. Jeg kan skrive opp høyst {most} poeng."
referee_whose: "Hvem gjelder det?"

doubt_too_many: "Så mange {rank:plural} er det ikke i kortstokken."
referee_did_i_hear_right: "Hørte jeg riktig?"
