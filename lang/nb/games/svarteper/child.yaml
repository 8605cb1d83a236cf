# In place of the same keys in replies.yaml, when a child is at the table.

maid_own_pair: ["To {rank:plural}!", "Hurra, {rank:plural}!", "Begge {rank:the_plural}!"]
maid_lost: "Svarteper ble hos {player:object}!"
maid_options: "Si «trekk»."
maid_any_will_do: "Si «trekk», så får du et kort."
