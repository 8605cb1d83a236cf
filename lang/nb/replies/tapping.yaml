# In place of the same keys, child.yaml's too, for those who play by tapping on a page.
# A button is called by its name, never by how it looks, since the player may be blind.

help_is_there: "Trykk på «Tips», lyspæra, for å få hjelp."
not_again: "Takk for spillet!"
paused: "Da tar vi en pause. Trykk på «Fortsett» når {you} er klar{plural_e}."
still_paused: "Vi har pause. Trykk på «Fortsett» for å spille videre."
lesson_choices: "Trykk på «Tips», lyspæra, så hjelper jeg."
practice_if_stuck: "Står du fast, kan du trykke på «Tips», lyspæra."
