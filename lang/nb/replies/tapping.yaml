# In place of the same keys, child.yaml's too, for those who play by tapping on a page.

help_is_there: "Trykk på lyspæra for å få hjelp."
not_again: "Takk for spillet!"
paused: "Da tar vi en pause. Trykk på den grønne knappen når {you} er klar{plural_e}."
still_paused: "Vi har pause. Trykk på den grønne knappen for å spille videre."
lesson_choices: "Står du fast, kan du trykke på lyspæra. Da hjelper jeg deg."
