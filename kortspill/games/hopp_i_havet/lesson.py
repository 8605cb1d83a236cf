"""The first lesson in Hopp i havet: a hit, a miss and a draw, and then both answers."""

from kortspill.dialogue.practice import Exercise, Lesson
from kortspill.engine.cards import Rank
from kortspill.engine.practice import PARTNER, PUPIL
from kortspill.games.hopp_i_havet.moves import AnswerQuestion, Ask, Draw
from kortspill.games.hopp_i_havet.rules import PAIR, FishRules
from kortspill.lang.nb.phrasebook import Amount, Phrase

HIT, MISS, GIVEN, LACKED, DRAWN = Rank.THREE, Rank.FIVE, Rank.TWO, Rank.SEVEN, Rank.SIX


def lesson(rules: FishRules) -> Lesson:
    is_pairs = rules.book == PAIR
    hit, miss, given, lacked = ({"rank": rank} for rank in (HIT, MISS, GIVEN, LACKED))
    return Lesson(
        goal=Phrase("practice_fish_goal", {"book": rules.book}),
        # Unless play goes on, an onlooker's empty hand would end it.
        rules=FishRules(hand=rules.book + 1, book=rules.book, deck=rules.deck, end="all"),
        hand="♥2 ♥3 ♥5" if is_pairs else "♥2 ♥3 ♦3 ♠3 ♥5",
        partners_hand="♣2 ♣3 ♣7" if is_pairs else "♣2 ♣3 ♣7 ♣8 ♣9",
        stock="♦6 ♦K",
        exercises=[
            Exercise(
                Ask(PARTNER, HIT),
                task=[
                    Phrase("practice_fish_ask", {"counted": Amount(rules.book - 1, HIT)}),
                    Phrase("practice_fish_how_to_ask", hit),
                ],
            ),
            Exercise(
                AnswerQuestion(),
                outcome=[Phrase("practice_fish_hit", {"counted": Amount(rules.book, HIT)})],
            ),
            Exercise(
                Ask(PARTNER, MISS),
                task=[
                    Phrase("practice_fish_ask_again", miss),
                    Phrase("practice_fish_how_to_ask", miss),
                ],
            ),
            Exercise(AnswerQuestion(), outcome=[Phrase("practice_fish_miss", miss)]),
            Exercise(
                Draw(),
                task=[Phrase("practice_fish_draw")],
                outcome=[Phrase("practice_fish_drew", {"rank": DRAWN})],
            ),
            Exercise(Ask(PUPIL, GIVEN)),
            Exercise(
                AnswerQuestion(),
                task=[Phrase("practice_fish_asked", given), Phrase("practice_fish_give")],
                outcome=[Phrase("practice_fish_given", given)],
            ),
            Exercise(Ask(PUPIL, LACKED)),
            Exercise(
                AnswerQuestion(),
                task=[Phrase("practice_fish_asked", lacked), Phrase("practice_fish_go_fish")],
            ),
            Exercise(Draw(), outcome=[Phrase("practice_fish_done")]),
        ],
    )
