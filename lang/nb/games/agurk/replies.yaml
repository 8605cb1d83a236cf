agurk_play: "{player} legger {card}."
agurk_plays: "{player} legger {card:briefly}, {others}."
agurk_two_plays: "{player} legger {card:briefly} og {others}."
agurk_also: "{player} {card:briefly}"
agurk_trick: ["{player} tar stikket.", "Stikket går til {player:object}."]
agurk_last_trick: "{player} tar siste stikk og får {points}."
agurk_total: "Det blir {points} til sammen."
agurk_out: "Agurk! {player} er ute."
agurk_your_lead: ["Du spiller ut.", "Nå skal du spille ut."]
agurk_last_card: "Nå kommer siste stikk."
agurk_forced: "Du må legge {card}."
agurk_say_yes: "Si «ja», så legger jeg kortet."
agurk_options: "Du kan legge {ranks:or a}."
agurk_options_short: "Du kan legge {lowest:the}. Eller du kan legge {rank:name} eller høyere."
agurk_any_card: "Du kan legge det kortet du vil."
agurk_example: "Si for eksempel «legg {rank:the}»."
agurk_which: "Hvilket kort legger du?"
agurk_not_held: "Du har ingen {rank:plural}."
agurk_too_low: "Du må legge {rank:name} eller høyere, eller det laveste kortet ditt."
agurk_under_ace: "Etter et ess må du legge det laveste kortet ditt."
agurk_table_empty: "Det ligger ingen kort på bordet."
agurk_lies: "{player} har lagt {card}."
agurk_best: "Det høyeste kortet er {card:a}."

suggestion_agurk: "Legg {rank:the}."
choices_agurk: "Vil du legge {ranks:or the}?"
undone_agurk: "Da tar {player} tilbake {rank:the}."
review_agurk: "Du la {rank:the}."
review_better_agurk: "Jeg ville heller lagt {rank:the}. Slik tenkte jeg da."
agurk_praise_rounds: "Du slapp unna siste stikk {times}. Det var flott!"

lesson_agurk_goal: "Det høyeste kortet tar stikket. Ikke ta det siste stikket. Behold et lavt kort til slutt."
lesson_agurk_lead: "Du er først, så du kan legge hva du vil."
lesson_agurk_follow: "Legg et kort som er like høyt eller høyere. Eller legg det minste du har."
lesson_agurk_points: "Det er best å ha få poeng."

why_trick: "{player} la det høyeste kortet, og tok derfor stikket. Av to like høye vinner det som legges sist."
why_points: "{player} tok siste stikk, og det gir straffepoeng. Kortet var verdt {points:points}."
why_out: "{player} nådde {limit:points}. Da får man agurk og er ute."
what_if_highest: "Da er {rank:the} høyest så langt. Legger ingen like høyt eller høyere, tar du stikket."
what_if_ace: "Da må de neste legge det laveste kortet sitt."
what_if_lowest: "{rank:the} er bare lov hvis det er det laveste kortet ditt."
what_if_last: "Tar {rank:the} siste stikk, får du {points:points}."
define_stikk_agurk: "Et stikk er ett kort fra hver, og det høyeste vinner."
define_poeng_agurk: "Poeng er straff for å ta det siste stikket."

# Setting up, and the screen.
offer_easy_agurk: "Vi kan spille tre runder, uten at noen ryker ut. Skal vi det?"
suggest_easy_agurk: "Si «lette regler» for et kortere spill."
house_rule_limit: "Vi spiller til {limit:points}."
house_rule_ace: "Ess er lavest i siste stikk."
house_rule_decks: "Vi bruker {decks:decks}."
too_many_for_agurk: "Er vi flere, trenger vi to kortstokker. Si «vi bruker to kortstokker»."
bad_limit: "Det går ikke. Grensen kan være fra {least} til {most} poeng."
bad_decks: "Det går ikke. Vi kan bruke fra {least} til {most} kortstokker."

# What a player can say to make a move.
move_agurk: "Legg {rank:the}"
referee_say_last_trick: "Jeg tok siste med {rank:name}"

# With real cards.
referee_set_up_agurk: "Legg resten til side. Si fra hvem som tar siste stikk, og med hvilket kort."
referee_help_agurk: "Si hvem som tok siste stikk, og med hvilket kort. Sier dere alle kortene høyt, følger jeg med på stikkene. Tar jeg feil, kan dere si «angre»."
referee_called: "{player} legger {rank:a}."
referee_lies: "{player} har lagt {card:a}."
referee_lost_count: "Nå mistet jeg tråden. Si fra hvem som tar siste stikk."
referee_tell_last_trick: "Si fra hvem som tar siste stikk."
referee_who_took: "Hvem tok siste stikk?"
referee_with_what: "Med hvilket kort?"
referee_new_round: "Var det en ny runde?"
referee_how_many_points: "Hvor mange poeng har {player} nå?"
doubt_went_under: "{player} la {rank:a} som sitt laveste kort i sted."
doubt_is_out: "Jeg trodde {player} var ute."
lesson_referee_agurk: "Legg et kort på bordet. Behold et lite kort til slutt."

# The rules: the whole, and then one point at a time. The facts are the house rules.
overview_agurk: "I Agurk gjelder det å slippe unna det siste stikket."
rules_agurk: "Alle får {hand} kort. Den første legger hva som helst. De neste legger like høyt, høyere eller sitt laveste kort. Etter et ess må alle legge sitt laveste. Høyeste kort tar stikket, og står det likt, vinner det siste. Den som tar siste stikk, får kortets verdi i straffepoeng. {ending}"
rules_agurk_ending_limit: "Med {limit} poeng får du agurk og er ute. Den siste som er igjen, vinner."
rules_agurk_ending_rounds: "Etter {rounds:rounds} vinner den som har færrest poeng."
rules_agurk_winning: "Prøv å slippe unna det siste stikket. {ending}"
rules_agurk_limit: "{ending}"
rules_agurk_points: "Bare siste stikk gir poeng, og det er straffepoeng. Du får verdien av kortet du tok det med. Knekt er elleve, dame tolv og konge tretten. Ess gir {ace_points}."
rules_agurk_ace: "To er lavest, og ess er høyest. Etter et ess må alle legge sitt laveste kort. {last_ace}"
rules_agurk_ace_high: "I siste stikk koster et ess fjorten poeng."
rules_agurk_ace_low: "Men i siste stikk er ess lavest og koster ett poeng."
rules_agurk_book: "Et stikk er ett kort fra hver spiller. Det høyeste tar stikket, og står det likt, vinner det siste."
rules_agurk_allowed: "Den som spiller ut, kan legge hva som helst. De neste må legge like høyt eller høyere. Det laveste kortet ditt er alltid lov. Etter et ess er bare det laveste lov. Er to kort like høye, vinner det siste."
rules_agurk_suits: "Fargen betyr ingenting, og vi har ikke trumf."
rules_agurk_tactics: "Kvitt deg med høye kort mens det er trygt. De første stikkene koster ingenting. Et ess tar det laveste kortet fra de andre. Behold et lavt kort til slutt."

# Why a move is good. Each must be true whenever its reason is given: see bots/reasons.py.
advice_only_move:
  - "Du har ikke noe annet å velge."
advice_keep_low_ace:
  - "Behold et ess. I siste stikk er ess lavest."
advice_keep_for_last:
  - "Da har du {rank:the} igjen til siste stikk."
  - "Bare siste stikk teller, så behold {rank:the} til da."
advice_ace_strips:
  - "Alle som kommer etter et ess, må legge sitt laveste kort."
  - "Esset tvinger dem som kommer etter deg, til å legge sitt laveste."
advice_nobody_can_follow:
  - "Ingen andre har så høye kort. De neste må legge sitt laveste."
advice_shed_high:
  - "Dette stikket koster ingenting, så kvitt deg med det høyeste kortet."
  - "Da blir du kvitt ditt høyeste kort. Bare siste stikk gir poeng."
advice_spare_twin:
  - "Du har {counted}, så du har fortsatt {rank:a} etterpå."
advice_save_high:
  - "Da har du {rank:the} igjen til et senere stikk."
advice_just_enough:
  - "Det er høyt nok. Da sparer du {rank:the} til senere."
  - "Du trenger ikke legge høyere. Du kan få bruk for {rank:the} senere."
advice_spare_lowest:
  - "Da beholder du {rank:the}. Lave kort er gode å ha til slutt."
advice_from_the_middle:
  - "Behold {rank:the} litt til. Høye kort hjelper deg å beholde de lave."
  - "Da beholder du både ditt laveste og ditt høyeste kort."
