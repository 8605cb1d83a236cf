# In place of the same keys in replies.yaml, when a child is at the table.

agurk_your_lead: "Du begynner."
agurk_play: "{player} legger {card:a}."
agurk_lies: "{player} har lagt {card:a}."
agurk_forced: "Du må legge {card:the}."
agurk_last_trick: "{player} tar siste stikk. Det gir {points:points}."
agurk_too_low: "Det kortet er for lite. Legg {rank:name} eller høyere. Eller legg det minste du har."
agurk_under_ace: "Det ligger et ess der. Da legger vi det minste kortet."
agurk_life: "{player} fikk agurk, men er fortsatt med. {player} har {lives:lives} igjen, og {points:points}."
agurk_out: "{player} fikk agurk, og får hvile nå."
