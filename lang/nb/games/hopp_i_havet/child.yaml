# In place of the same keys in replies.yaml, when a child is at the table.

fish_question: "{player} spør: Har du {rank:plural}?"
fish_question_by_name: "{player} spør: {target:name}, har du {rank:plural}?"
fish_computer_miss: "{player} spurte {target:object} om {rank:plural}. {target} hadde ingen."
fish_drew: "Du fikk {card:a}."
fish_example: "Du kan si «{target:name}, har du {rank:plural}?»"
