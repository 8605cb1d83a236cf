# The first lesson, in order. `other` is the computer player.

practice_maid_goal: "Du skal bli kvitt kortene dine. Pass deg for Svarteper, den svarte katten!"
practice_maid_draw: "Trekk et kort fra {other}."
practice_maid_how: "Si «trekk»."
practice_maid_pair: "Du fikk {rank:a}, og hadde en fra før. To like legger du ned."
practice_maid_partner_draws: "Så trekker {other} fra deg."
practice_maid_draw_again: "Trekk igjen."
practice_maid_him: "Oi, Svarteper! Ham får du aldri lagt ned. Ikke si det til noen!"
practice_maid_rid_of_him: "{other} trekker fra deg, og får Svarteper. Puh!"
practice_maid_pair_again: "To {rank:plural}!"
practice_maid_done: "{other} trekker det siste kortet ditt, og sitter igjen med Svarteper. Sånn vinner du!"
