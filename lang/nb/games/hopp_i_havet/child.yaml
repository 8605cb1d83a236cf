# In place of the same keys in replies.yaml, when a child is at the table.

fish_question: "{player} spør: Har du {rank:plural}?"
fish_question_by_name: "{player} spør: {target:name}, har du {rank:plural}?"
fish_computer_miss: "{player} spurte {target:object} om {rank:plural}. {target} hadde ingen."
fish_drew: "Du fikk {card:a}."
fish_example: "Du kan si «{target:name}, har du {rank:plural}?»"
fish_miss: "Ingen {rank:plural}. Hopp i havet!"
fish_dry_miss: "{target} har ingen {rank:plural}."
fish_draw: "Trekk et kort."
fish_again: "Spør igjen."
fish_refill: "{player} får {cards:a} fra havet."
fish_plays_on: "Nå er havet tomt."
