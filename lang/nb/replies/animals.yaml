# In place of the same keys, with the animal deck: wordings that speak of numbers, suits or values.
# A card that is a fact needs nothing here. A game's own are in the animals.yaml of its folder.

define_number: &look "{rank:look}"
define_J: *look
define_Q: *look
define_K: *look
define_A: *look
define_par: "Et par er to like dyr, som to hester."

answer_suit_is_nothing: "Det er bare dyret som teller."
answer_suits_are_equal: &equal "Alle dyrene er like mye verdt."
answer_equal_ranks: *equal
