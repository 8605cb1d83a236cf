# ../../replies/animals.yaml explains these.

fish_not_held: "Du har ingen {rank:plural}. Spør om et dyr du har selv."
fish_whom_and_what: "Hvilket dyr vil du spørre om?"
fish_what: "Hvilket dyr spør du om?"
fish_pair: ["{player} har to {rank:plural}!", "{player} legger ned to {rank:plural}!"]
fish_dealt_pairs: "{player} legger ned {ranks:the_plural}."
define_stikk_hopp-i-havet: "Et stikk er fire like dyr, som fire hester."
referee_example_book: "jeg har stikk i hester"
referee_example_pair: "jeg har par i hester"
rules_hopp-i-havet_book: "{book} like dyr legges ned med en gang. Det gir ett poeng."
rules_hopp-i-havet_ace: "Alle dyrene er like mye verdt."
fish_answer_one_rank: "Du spør om ett dyr om gangen."
fish_answer_worth: "{book} like gir ett poeng, uansett dyr."
