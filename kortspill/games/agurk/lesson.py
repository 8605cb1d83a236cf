"""The first lesson in Agurk: beat a card, lead, play the lowest, and dodge the last trick."""

from kortspill.dialogue.practice import Exercise, Lesson
from kortspill.engine.cards import Rank
from kortspill.games.agurk.moves import Play
from kortspill.games.agurk.rules import AgurkRules
from kortspill.lang.nb.phrasebook import Phrase


def lesson(rules: AgurkRules) -> Lesson:
    return Lesson(
        goal=Phrase("practice_agurk_goal"),
        rules=AgurkRules(hand=4, rounds=1),
        hand="♥2 ♣4 ♦9 ♠K",
        partners_hand="♠7 ♦10 ♣Q ♥A",
        exercises=[
            _partner_plays(Rank.SEVEN),
            _play(Rank.NINE, Phrase("practice_agurk_beat"), Phrase("practice_agurk_took")),
            _play(Rank.KING, Phrase("practice_agurk_lead")),
            Exercise(Play(Rank.ACE), outcome=[Phrase("practice_agurk_ace")]),
            _partner_plays(Rank.QUEEN),
            _play(Rank.TWO, Phrase("practice_agurk_lowest")),
            _partner_plays(Rank.TEN),
            _play(Rank.FOUR, Phrase("practice_agurk_last"), Phrase("practice_agurk_done")),
        ],
    )


def _play(rank: Rank, why: Phrase, *outcome: Phrase) -> Exercise:
    return Exercise(Play(rank), [why, Phrase("practice_agurk_how", {"rank": rank})], outcome)


def _partner_plays(rank: Rank) -> Exercise:
    return Exercise(Play(rank), outcome=[Phrase("practice_agurk_plays", {"rank": rank})])
