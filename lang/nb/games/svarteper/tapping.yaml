# In place of the same keys, for those who play by tapping on a page.

maid_example: "Trykk på et av kortene på bordet."
maid_first_prompt_child: "Trekk fra {target:object}. Trykk på en stjerne."
practice_maid_how: "Trykk på en stjerne."
maid_options: "Trykk på et kort med stjerne på."
maid_any_will_do: "Trykk på et kort med stjerne på. Hvilket du vil!"
