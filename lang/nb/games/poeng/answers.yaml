# ../../replies/answers.yaml explains these.

sheet_answer_game: "Jeg fører poeng i {title}."
house_rule_limit_none: "Vi spiller uten poenggrense."
