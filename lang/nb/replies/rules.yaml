# Answers about the rules: `rules_<game>` for the whole, `rules_<game>_<topic>` for one point.
# A game's facts are its house rules. Where one changes the answer, the key ends in its value.

rules_overview: "I Hopp i havet spør du de andre om kort. Der samler du på {book} like. I Agurk gjelder det å slippe unna det siste stikket. Si for eksempel «forklar reglene i agurk» for å høre mer."

rules_hopp-i-havet: "Alle får {hand} kort, og resten er havet. Spør en annen om et kort du har selv. Får du kort, kan du spørre igjen. Ellers må du hoppe i havet og trekke et kort. {book} like legges ned med en gang. Spillet slutter når havet er tomt, eller noen går tom for kort. Den som har lagt ned flest, vinner."
rules_hopp-i-havet_winning: "Spillet slutter når havet er tomt, eller noen går tom for kort. Den som har lagt ned flest, vinner. Står det likt, deles seieren."
rules_hopp-i-havet_book: "{book} kort med samme verdi legges ned med en gang. Det gir ett poeng."
rules_hopp-i-havet_points: "Du får ett poeng hver gang du legger ned {book} like. Alle verdier teller like mye."
rules_hopp-i-havet_fishing: "Havet er kortene som ikke ble delt ut. «Hopp i havet» betyr at du må trekke et kort. Trekker du det du spurte om, får du spørre igjen. Når havet er tomt, er spillet slutt."
rules_hopp-i-havet_allowed: "Du kan spørre hvem du vil. Du kan bare spørre om en verdi du har selv. Den du spør, må gi deg alle med den verdien."
rules_hopp-i-havet_ace: "I Hopp i havet er alle kort like mye verdt."
rules_hopp-i-havet_suits: "Fargen betyr ingenting. Bare verdien teller."
rules_hopp-i-havet_tactics: "Hør godt etter: Den som spør om noe, har det selv. Dine egne spørsmål røper like mye om deg."

rules_agurk: "Alle får {hand} kort. Den første legger hva som helst. De neste legger like høyt, høyere eller sitt laveste kort. Etter et ess må alle legge sitt laveste. Høyeste kort tar stikket, og står det likt, vinner det siste. Den som tar siste stikk, får kortets verdi i straffepoeng. {ending}"
rules_agurk_ending_limit: "Med {limit} poeng får du agurk og er ute. Den siste som er igjen, vinner."
rules_agurk_ending_rounds: "Etter {rounds} vinner den som har færrest poeng."
rules_agurk_winning: "Prøv å slippe unna det siste stikket. {ending}"
rules_agurk_limit: "{ending}"
rules_agurk_points: "Bare siste stikk gir poeng, og det er straffepoeng. Du får verdien av kortet du tok det med. Knekt er elleve, dame tolv og konge tretten. Ess gir {ace_points}."
rules_agurk_ace: "To er lavest, og ess er høyest. Etter et ess må alle legge sitt laveste kort. {last_ace}"
rules_agurk_ace_high: "I siste stikk koster et ess fjorten poeng."
rules_agurk_ace_low: "Men i siste stikk er ess lavest og koster ett poeng."
rules_agurk_book: "Et stikk er ett kort fra hver spiller. Det høyeste tar stikket, og står det likt, vinner det siste."
rules_agurk_allowed: "Den som spiller ut, kan legge hva som helst. De neste må legge like høyt eller høyere. Det laveste kortet ditt er alltid lov. Etter et ess er bare det laveste lov. Er to kort like høye, vinner det siste."
rules_agurk_suits: "Fargen betyr ingenting, og vi har ikke trumf."
rules_agurk_tactics: "Kvitt deg med høye kort mens det er trygt. De første stikkene koster ingenting. Et ess tar det laveste kortet fra de andre. Spar et lavt kort til slutt."
