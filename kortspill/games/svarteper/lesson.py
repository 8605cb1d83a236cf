"""The first lesson in Svarteper: make a pair, draw him, be rid of him, and go safe."""

from kortspill.dialogue.practice import Exercise, Lesson
from kortspill.engine.cards import Card
from kortspill.games.svarteper.rules import FEWEST_PAIRS, SVARTEPER, MaidRules
from kortspill.lang.nb.phrasebook import Phrase


def lesson(rules: MaidRules) -> Lesson:
    first, second, third, last = map(Card.from_code, ("♣3", "♥2", "♣5", "♥4"))
    draw = [Phrase("practice_maid_draw"), Phrase("practice_maid_how")]
    again = [Phrase("practice_maid_draw_again"), Phrase("practice_maid_how")]
    return Lesson(
        goal=Phrase("practice_maid_goal"),
        rules=MaidRules(pairs=FEWEST_PAIRS, deck=rules.deck),
        hand="♥2 ♥3 ♥4 ♥5 ♥6 ♣6",
        partners_hand="♣2 ♣3 ♣4 ♣5 ♠J",
        exercises=[
            Exercise(first, draw, [Phrase("practice_maid_pair", {"rank": first.rank})]),
            Exercise(second, outcome=[Phrase("practice_maid_partner_draws")]),
            Exercise(SVARTEPER, again, [Phrase("practice_maid_him")]),
            Exercise(SVARTEPER, outcome=[Phrase("practice_maid_rid_of_him")]),
            Exercise(third, again, [Phrase("practice_maid_pair_again", {"rank": third.rank})]),
            Exercise(last, outcome=[Phrase("practice_maid_done")]),
        ],
    )
