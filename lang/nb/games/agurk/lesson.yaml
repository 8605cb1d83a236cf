# The first lesson, in order. `other` is the computer player.

practice_agurk_goal: "Det gjelder å ha et lite kort til slutt."
practice_agurk_plays: "{other} legger {rank:the}."
practice_agurk_beat: "Du kan legge like høyt, eller høyere."
practice_agurk_how: "Si «legg {rank:the}»."
practice_agurk_took: "Ditt kort var høyest. Da tar du stikket."
practice_agurk_lead: "Nå får du begynne. Bli kvitt det store kortet!"
practice_agurk_ace: "{other} stikker med esset. Det er aller høyest."
practice_agurk_lowest: "Så høyt har du ikke. Da legger du det minste."
practice_agurk_last: "Dette er siste stikk. Det vil ingen ha!"
practice_agurk_done: "{other} tok siste stikk, og får straffepoeng. Du slapp unna!"
