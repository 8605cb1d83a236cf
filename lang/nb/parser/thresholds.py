"""The parser's hand-set thresholds. The probabilities are those of classifier.json, beside this."""

# How probable the classifier must find an intent that the cues found.

#: Cues are seldom wrong, so only near-certainty that they are vetoes them.
CUES_STAND = 0.04
#: A wrong move costs more than a missed one, and remarks about cards fit the cues of moves.
MOVE_STANDS = 0.35
#: For the move's clause alone, when the rest of the sentence spoke against it.
MOVE_STANDS_ALONE = 0.9
#: Below this a move is `doubtful`: a question costs less than a wrong card.
MOVE_IS_SURE = 0.7

# How probable it must find an intent that no cue found.

#: More probable than all others together.
ACCEPT = 0.5
#: Talk round the game has few cues, and a wrong answer to it does no harm.
ACCEPT_TALK = 0.35
#: The same talk must be this probable to overrule cues, which were not written to tell it apart.
TALK_OVERRULES = 0.75
#: A move or a costly command is bad when wrong, and nothing else supports it.
ACCEPT_COSTLY = 0.8

# How probable the tagger must find an act.

#: Below this its reading is not used; or below the second, where talk is ruled out.
TAGGER_ACCEPT, TAGGER_GUESSES = 0.4, 0.2
#: Below this a change is `doubtful`. The same goes for the roles of the words.
TAGGER_IS_SURE = 0.65
#: A span that is less probable may be dropped, where it does not fit the act.
SPAN_IS_SURE = 0.95
#: To stand in place of a move that cues found, or of a command that leaves no word out.
TAGGER_OVERRULES = 0.85
#: To account for the words that the cues left out.
TAGGER_AGREES = 0.4
#: For talk, to drop a command that leaves words out; and a move that the classifier believes.
TALK_VETOES, TALK_VETOES_A_MOVE = 0.9, 0.98
#: For talk, to drop a command that no cue found; and one that people also say to each other.
MOST_TALK, LEAST_TALK = 0.2, 0.08
#: Talk must be less probable than this, for the table to say that it did not understand.
TALK_IS_RULED_OUT = 0.2

# Counts of words.

#: Nobody gives a command in more, and parsing more would be slow.
MOST_WORDS = 60
#: One word alone is left to the cues: «agurk!» is also shouted when somebody goes out.
FEWEST_TAGGED_WORDS = 2
#: The tagger has little to go by in so few, so it neither guesses nor overrules a cue.
WORDS_LEFT_TO_CUES = 3
#: A recogniser that hears noise may repeat one word without end.
MOST_REPEATS = 5
#: Each place to split a line at costs a parse.
MOST_CUTS = 20
#: Beside so many unknown words, a one-word cue is an accident.
UNKNOWN_WORDS_THAT_DROWN_A_CUE = 3
#: A described rule is long and free, so it may hold unknown words: one for so many of its own,
RULE_WORDS_PER_UNKNOWN = 3
#: and at most so many.
MOST_UNKNOWN_IN_A_RULE = 3
