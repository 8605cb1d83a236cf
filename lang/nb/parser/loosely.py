"""Reading text that is none of the templates."""

from collections.abc import Sequence

from kortspill.intents import NOTHING, Intent, Reading, Situation, Trait
from kortspill.lang.nb.parser.particulars import with_particulars
from kortspill.lang.nb.parser.second_opinion import reconsider
from kortspill.lang.nb.parser.set_up import read_described, read_set_up
from kortspill.lang.nb.parser.short_answers import read_short_answer
from kortspill.lang.nb.parser.stance import as_meant
from kortspill.lang.nb.parser.text.sentence import read_words, split_clauses
from kortspill.lang.nb.parser.text.words import Clause, Word
from kortspill.lang.nb.parser.verdict import read_by_cues
from kortspill.lang.nb.templates import bare_words

#: Nobody makes a move in more, and reading more would be slow.
MOST_WORDS = 60
MOST_REPEATS = 5
TRAILING_OFF = ("…", "..")
REPORTS = (Intent.TELL, Intent.GIVE, Intent.ASK, Intent.PLAY)


def read_loosely(text: str, situation: Situation) -> Reading:
    if len(bare_words(text).split()) > MOST_WORDS:
        return NOTHING
    words = read_words(text, situation)
    clauses = split_clauses(words)
    only_hesitates = all(word.lemma == "eh" for clause in clauses for word in clause.words)
    if only_hesitates or len(clauses) > MOST_WORDS or _is_stuck(words):
        return NOTHING
    reading = (read_short_answer(clauses) if situation.real_cards else None) or as_meant(
        clauses, situation, lambda said: _read_clauses(said, situation)
    )
    # «Jeg heter Ola og er fem år» and «takk for at du spiller med meg» set up nothing.
    if reading.intent not in (Intent.AGE, Intent.THANKS):
        reading = read_set_up(words, situation) or reading
    elif reading.intent is Intent.THANKS:
        reading = read_described(words, situation) or reading
    # An age is counted in whole years, and an aside or a pause does nothing with a number.
    can_spare_it = reading.intent is Intent.AGE or reading.intent.has(Trait.LEAVES_A_QUESTION_OPEN)
    if any(word.inexact for word in words) and not can_spare_it:
        return NOTHING
    if reading.is_move and words[-1].guessed and text.rstrip().endswith(TRAILING_OFF):
        return NOTHING  # «e…» is the start of something else.
    # «Nei, Petter tok siste med dame» puts the last report right; it is not a new one.
    is_correction = (
        situation.real_cards and words[0].is_a("correction") and reading.intent in REPORTS
    )
    return reading.but(corrects=1) if is_correction else reading


def _read_clauses(clauses: Sequence[Clause], situation: Situation) -> Reading:
    cued = read_by_cues(clauses, situation)
    likeliest = reconsider(cued, clauses, situation)
    reading = with_particulars(likeliest, clauses)
    # «Hva er en god taktikk?» resembles a question about a term, but names none.
    is_empty = reading == NOTHING and likeliest != NOTHING and not cued.is_move
    return with_particulars(cued, clauses) if is_empty else reading


def _is_stuck(words: Sequence[Word]) -> bool:
    """A recogniser that hears noise may repeat one word without end."""
    lemmas = [word.lemma for word in words if word.text]
    return len(lemmas) > MOST_REPEATS and len(set(lemmas)) == 1
