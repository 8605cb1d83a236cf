fish_question: ["{player} spør: Har du noen {rank:plural}?", "{player} spør om du har noen {rank:plural}."]
fish_question_by_name: "{player} spør: {target:name}, har du noen {rank:plural}?"
fish_miss:
  - "{target} har ingen {rank:plural}. Hopp i havet!"
  - "Nei, {target} har ingen {rank:plural}. Hopp i havet!"
fish_computer_miss:
  - "{player} spør {target:object} om {rank:plural}, men må hoppe i havet."
  - "{player} spør {target:object} om {rank:plural}. Bom!"
fish_hit: ["{player} får {counted} av {target:object}.", "{target} gir {player:object} {counted}."]
fish_draw: ["Trekk et kort.", "Trekk et kort fra havet."]
fish_draws: "{player} trekker et kort."
fish_drew: ["Du trakk {card}.", "Du fikk {card}."]
fish_lucky:
  - "{player} trekker {rank:a}! For en flaks!"
  - "Napp! {player} fisker opp {rank:a}."
fish_book: ["{player} har stikk i {rank:plural}!", "{player} legger ned et stikk med {rank:plural}!"]
fish_pair: ["{player} har par i {rank:plural}!", "{player} legger ned to {rank:plural}!"]
fish_dealt_books: "Like kort er lagt ned."
fish_again: ["Spør igjen.", "Du får spørre igjen.", "Det er fortsatt din tur."]
fish_example: "Si for eksempel «{target:name}, har du noen {rank:plural}?»"
fish_sea_dry: "Havet har tørket ut."
fish_hand_empty: "{player} har ingen kort igjen."
fish_sea: "Det er {cards} igjen i havet."
fish_books_of: "{player} har lagt ned {ranks:plural}."

fish_whom: "Hvem spør du?"
fish_whom_of: "Hvem spør du, {targets:or object}?"
fish_whom_and_what: "Hva vil du spørre om?"
fish_what: "Hva spør du om?"
fish_not_yourself: "Du kan ikke spørre deg selv."
fish_not_held: "Du har ingen {rank:plural}. Du kan bare spørre om noe du har selv."
fish_draw_first: "Du må trekke et kort først. Si «trekk»."
fish_answer_first: "Du må svare først."
fish_ask_first: "Du må spørre noen først."
fish_not_asked: "Ingen har spurt deg om noe nå."
fish_look_again: "Det stemmer ikke helt."
fish_you_have: "Du har {counted}. Si «vær så god»."
fish_you_have_none: "Du har ingen {rank:plural}. Si «hopp i havet»."
fish_put_right_have: "Du har jo {counted}! Da sier vi «vær så god»."
fish_help_have: "Du har {counted}. Da sier vi «vær så god»."
fish_put_right_none: "Du har ingen {rank:plural}. Da sier vi «hopp i havet»."
fish_all_of_them: "Du har {counted}, og alle må gis bort."
fish_fewer: "Du har bare {counted}."

suggestion_hopp-i-havet: "Spør {target:name} om {rank:plural}."
fish_options: "Du kan spørre om {ranks:or plural}."
choices_hopp-i-havet: "Vil du spørre {target:name} om {ranks:or plural}?"
undone_hopp-i-havet: "Da tar {player} tilbake spørsmålet om {rank:plural}."
fish_history_hit: "{player} fikk {counted} av {target:object}."
fish_history_miss: "{player} spurte {target:object} om {rank:plural}, men fikk ingen."
fish_history_now: "Nå spør {player} {target:object} om {rank:plural}."
fish_no_history: "Ingen har spurt om det ennå."
review_hopp-i-havet: "Du spurte {target:name} om {rank:plural}."
review_better_hopp-i-havet: "Jeg ville heller spurt {target:name} om {rank:plural}. Slik tenkte jeg da."
fish_praise_books: "Du samlet {amount}. Det var flott!"
fish_praise_hits: "Du fikk napp da du spurte. Det var flott!"

lesson_fish_goal: "Det gjelder å finne like kort. Får du {book} like, legger du dem ned."
lesson_fish_ask: "Spør om et kort du har selv."
lesson_fish_answer: "Har du det, sier du «ja». Ellers sier du «hopp i havet»."
lesson_fish_draw: "Havet er kortene som ligger på bordet. Si «trekk», så får du ett."
lesson_fish_again: "Når du får kort, kan du spørre en gang til."
lesson_fish_book: "Den som legger ned flest, vinner."

why_gift: "{target} hadde {counted}. Det man blir spurt om, må gis bort. Den som får kort, får spørre igjen."
why_draw: "{target} hadde ingen {rank:plural}. Da må {player} trekke fra havet."
why_lucky: "{player} trakk akkurat det riktige kortet. Da får man spørre igjen."
why_book: "{player} hadde {counted}. De legges ned, og gir ett poeng."
what_if_ask: "Har den du spør {rank:plural}, får du dem. Ellers må du trekke fra havet."
define_stikk_hopp-i-havet: "Et stikk er fire kort med samme verdi, som fire konger."
define_poeng_hopp-i-havet: "Du får ett poeng hver gang du legger ned like kort."

# Setting up, and the screen.
offer_easy_hopp-i-havet: "Det er lettere med par og fem kort. Skal vi spille sånn?"
suggest_easy_hopp-i-havet: "Si «lette regler» for et kortere spill."
house_rule_book: "Vi samler på par."
too_many_for_hopp-i-havet: "Vi kan spille Agurk, eller to kan dele en hånd. Si da for eksempel «mamma og pappa deler en hånd»."
nobody_has_books: "Ingen har stikk."
nobody_has_pairs: "Ingen har par."
or_undo: "Mente du noe annet, kan du si «angre»."
screen_sea: "havet: {cards}"
screen_seat_books: "{name}: {cards} kort, {score} stikk"
screen_seat_pairs: "{name}: {cards} kort, {score} par"
screen_enter_draws: "Enter: trekk"
screen_enter_answers: "Enter: svar"

# What a player can say to make a move.
move_hopp-i-havet: "{target:name}, har du noen {rank:plural}?"
fish_say_give: "Vær så god"
fish_say_go_fish: "Hopp i havet"
fish_say_draw: "Trekk"
referee_say_give: "Ja, jeg har {count}"

# With real cards.
referee_set_up_hopp-i-havet: "Spre resten utover bordet med baksiden opp. Det er havet. Spør og svar høyt, og si fra når noen legger ned kort."
referee_help_hopp-i-havet: "Spør og svar som vanlig. Si «{laid}» når du legger ned. Tar jeg feil, kan dere rette meg. Si for eksempel «nei, tre» eller «havet er tomt»."
referee_example_book: "jeg har stikk i niere"
referee_example_pair: "jeg har par i niere"
referee_asks: "{player} spør {target:object} om {rank:plural}."
referee_got: "{player} får {counted} av {target:object}."
referee_how_many: "Hvor mange?"
referee_did_you_get: "Fikk du {rank:a}?"
referee_has_book: "Jeg har allerede telt {player:genitive} {rank:plural}."
referee_book_of_what: "Stikk i hva?"
referee_pair_of_what: "Par i hva?"
referee_who_asks: "Nå gikk jeg glipp av noe. Hvem er det som spør?"
referee_what_question: "Jeg hørte ikke spørsmålet. Si det en gang til."
referee_what_answer: "Hva svarte {player}?"
referee_is_it_over: "Er det tomt i havet eller på en hånd nå?"
referee_still_playing: "Jeg trodde spillet var slutt. Spiller dere fortsatt?"
referee_miscounted: "Da har jeg telt feil."
referee_how_many_cards: "Hvor mange kort har {player}?"
referee_how_many_in_sea: "Hvor mange kort er det i havet?"
referee_round_score: "{player} fikk {gained}. Det blir {total} til sammen."
referee_is_that_right: "Stemmer det?"
referee_how_many_books: "Hvor mange stikk har {player}?"
referee_how_many_pairs: "Hvor mange par har {player}?"
referee_how_many_books_now: "Hvor mange stikk fikk {player} denne runden?"
referee_how_many_pairs_now: "Hvor mange par fikk {player} denne runden?"
doubt_had_more: "Jeg trodde {player} hadde flere {rank:plural}."
doubt_had_some: "Jeg trodde {player} hadde {rank:a}."
doubt_had_none: "Jeg trodde ikke {player} hadde {rank:plural}."
doubt_has_the_book: "Jeg trodde {player} hadde lagt ned {rank:the_plural}."
doubt_too_few_cards: "Jeg trodde {player} hadde færre kort."
lesson_referee_hopp-i-havet: "Spør noen om et kort du har selv."

# The rules: the whole, and then one point at a time. The facts are the house rules.
overview_hopp-i-havet: "I Hopp i havet spør du de andre om kort. Der samler du på {book} like."
rules_hopp-i-havet: "Alle får {hand} kort, og resten er havet. Spør en annen om et kort du har selv. Får du kort, kan du spørre igjen. Ellers må du hoppe i havet og trekke et kort. {book} like legges ned med en gang. Spillet slutter når havet er tomt, eller noen går tom for kort. Den som har lagt ned flest, vinner."
rules_hopp-i-havet_winning: "Spillet slutter når havet er tomt, eller noen går tom for kort. Den som har lagt ned flest, vinner. Står det likt, deles seieren."
rules_hopp-i-havet_book: "{book} kort med samme verdi legges ned med en gang. Det gir ett poeng."
rules_hopp-i-havet_points: "Du får ett poeng hver gang du legger ned {book} like. Alle verdier teller like mye."
rules_hopp-i-havet_fishing: "Havet er kortene som ikke ble delt ut. «Hopp i havet» betyr at du må trekke et kort. Trekker du det du spurte om, får du spørre igjen. Når havet er tomt, er spillet slutt."
rules_hopp-i-havet_allowed: "Du kan spørre hvem du vil. Du kan bare spørre om en verdi du har selv. Den du spør, må gi deg alle med den verdien."
rules_hopp-i-havet_ace: "I Hopp i havet er alle kort like mye verdt."
rules_hopp-i-havet_suits: "Fargen betyr ingenting. Bare verdien teller."
rules_hopp-i-havet_tactics: "Hør godt etter: Den som spør om noe, har det selv. Dine egne spørsmål røper like mye om deg."

# Why a move is good. Each must be true whenever its reason is given: see bots/reasons.py.
advice_completes_pair:
  - "{target} spurte om {rank:plural} i sted. Da får du et par."
  - "{target} har spurt om {rank:plural}, så her får du et par."
advice_completes_book:
  - "{target} har resten av {rank:the_plural}. Da får du et stikk."
  - "{target} spurte om {rank:plural} i sted, og har det du mangler."
advice_holds_several:
  - "{target} samler på {rank:plural} og har minst {count}."
  - "{target} har minst {counted}. Det kunne du høre i sted."
advice_asked_before:
  - "{target} spurte om {rank:plural} i sted, og har minst {rank:a}."
  - "{target} har spurt om {rank:plural}. Man spør bare om det man har."
advice_one_short:
  - "Du har {counted} og mangler bare ett kort."
  - "Du har {counted}. Ett kort til, så har du et stikk."
advice_already_known:
  - "Du har spurt om {rank:plural} før, så du røper ikke noe nytt."
  - "Du har allerede vist at du har {rank:plural}. Resten forblir hemmelig."
advice_most_held:
  - "Du har allerede {counted}, så du er halvveis til et stikk."
  - "Du har {counted}. Det er lurt å samle på dem."
advice_keeps_secret:
  - "Da røper du ikke at du har {counted}."
  - "Du har {counted}, men det kan du holde hemmelig litt til."
advice_not_asked_yet:
  - "Ingen har spurt {target} om {rank:plural} ennå."
advice_worth_a_try:
  - "Ingen spørsmål er sikre, så du må prøve deg."
  - "Ingenting er sikkert, men dette er verdt et forsøk."
