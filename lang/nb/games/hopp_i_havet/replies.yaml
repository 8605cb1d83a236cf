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
fish_look_again: "Se på kortene en gang til."
fish_you_have: "Du har {counted}. Si «vær så god»."
fish_you_have_none: "Du har ingen {rank:plural}. Si «hopp i havet»."
fish_put_right_have: "Du har jo {counted}! Da sier vi «vær så god»."
fish_help_have: "Du har {counted}. Da sier vi «vær så god»."
fish_put_right_none: "Du har ingen {rank:plural}. Da sier vi «hopp i havet»."
fish_all_of_them: "Du har {counted}, og alle må gis bort."
fish_fewer: "Du har bare {counted}."

fish_did_you_ask: "Spurte du {target} om {rank:plural}?"
fish_did_you_say: "Sa du {rank:plural}?"
fish_suggestion: "Spør {target:name} om {rank:plural}."
fish_options: "Du kan spørre om {ranks:or plural}."
fish_choices: "Vil du spørre {target:name} om {ranks:or plural}?"
fish_undone: "Da tar {player} tilbake spørsmålet om {rank:plural}."
fish_history_hit: "{player} fikk {counted} av {target:object}."
fish_history_miss: "{player} spurte {target:object} om {rank:plural}, men fikk ingen."
fish_history_now: "Nå spør {player} {target:object} om {rank:plural}."
fish_no_history: "Ingen har spurt om det ennå."
fish_review: "Du spurte {target:name} om {rank:plural}."
fish_review_better: "Jeg ville spurt {target:name} om {rank:plural}. Her er tipset du ville fått."
fish_praise_books: "Du samlet {amount}. Det var flott!"
fish_praise_hits: "Du fikk napp da du spurte. Det var flott!"

lesson_fish_goal: "Det gjelder å finne like kort. Får du {book} like, legger du dem ned."
lesson_fish_ask: "Se på kortene dine. Spør om et kort du har selv."
lesson_fish_answer: "Har du det, sier du «ja». Ellers sier du «hopp i havet»."
lesson_fish_draw: "Havet er kortene som ligger på bordet. Si «trekk», så får du ett."
lesson_fish_again: "Når du får kort, kan du spørre en gang til."
lesson_fish_book: "Den som legger ned flest, vinner."
