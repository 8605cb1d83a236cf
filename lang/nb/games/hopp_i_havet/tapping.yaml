# In place of the same keys, for those who play by tapping on a page.

fish_example: "Trykk på et kort du vil spørre om."
fish_draw: "Trykk på havet."
fish_draw_first: "Du må trekke et kort først. Trykk på havet."
fish_you_have: "Du har {counted:a}. Trykk på knappen «Vær så god»."
fish_you_have_none: "Du har ingen {rank:plural}. Trykk på knappen «Hopp i havet»."
lesson_fish_answer: "Du svarer med knappen som kommer."
practice_fish_how_to_ask: "Trykk på {rank:the}, så spør du."
practice_fish_draw: "Da må du trekke et kort. Trykk på havet."
practice_fish_give: "Det har du. Trykk på knappen «Vær så god»."
practice_fish_go_fish: "Det har du ikke. Trykk på knappen «Hopp i havet»."
