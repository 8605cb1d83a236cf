# In place of the same keys in replies.yaml, when a child is at the table.

fish_question:
  - "Har du noen {rank:plural}? Det lurer {player} på."
  - "Nå spør {player} om du har {rank:plural}."
fish_computer_miss: "{player} spør {target:object} om {rank:plural}. Det ble bom."
fish_drew: "Du fikk {card:a}."
fish_not_held: "Du har ingen {rank:plural} nå. Spør om et kort du har selv."
fish_history_miss: "{player} spurte {target:object} om {rank:plural}. Det ble bom."
fish_example: "Du kan si «{target:name}, har du {rank:plural}?»"
