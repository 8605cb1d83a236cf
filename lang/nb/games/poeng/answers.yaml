# ../../replies/answers.yaml explains these.

sheet_answer_game: "Jeg fører poeng i {title}."
sheet_answer_any_game: "Jeg fører poeng for dere."
house_rule_limit_none: "Vi spiller uten poenggrense."
