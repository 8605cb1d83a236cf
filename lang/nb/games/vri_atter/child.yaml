# In place of the same keys in replies.yaml, when a child is at the table.

eights_example: "Du kan si «legg {card}»."
eights_does_not_fit: "Det kortet passer ikke. Du trenger {fitting}."
eights_must_draw: "Du må trekke først."
eights_drawn_enough: "Nå har du trukket {draws:bare}."
eights_follow: "Legg {fitting}."
eights_none_fits: "Ingenting passer."
eights_one_left: "{player} har ett igjen!"
eights_draw_again: "Trekk igjen."
eights_pass: "Si «pass»."
