# In place of the same keys, for those who play by tapping on a page.

agurk_say_yes: "Trykk på kortet."
agurk_example: "Trykk på et kort du kan bruke."
practice_agurk_how: "Trykk på {rank:the}."
