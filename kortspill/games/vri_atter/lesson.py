"""The first lesson in Vri åtter: follow suit, follow rank, draw, turn with an eight, go out."""

from kortspill.dialogue.practice import Exercise, Lesson
from kortspill.engine.cards import Card, Suit
from kortspill.games.vri_atter.moves import Draw, Play
from kortspill.games.vri_atter.rules import EightsRules
from kortspill.lang.nb.phrasebook import Phrase


def lesson(rules: EightsRules) -> Lesson:
    return Lesson(
        goal=Phrase("practice_eights_goal"),
        rules=EightsRules(hand=3),
        hand="♥5 ♠3 ♦4",
        partners_hand="♥3 ♠K ♣Q",
        stock="♥9 ♣8 ♦7",
        exercises=[
            _play("♥5", Phrase("practice_eights_suit")),
            _partner_plays("♥3"),
            _play("♠3", Phrase("practice_eights_rank")),
            _partner_plays("♠K"),
            Exercise(Draw(), [Phrase("practice_eights_stuck"), Phrase("eights_draw")]),
            Exercise(
                Play(Card.from_code("♣8"), Suit.DIAMONDS),
                [Phrase("practice_eights_eight"), Phrase("practice_eights_how_to_turn")],
                [Phrase("practice_eights_turned")],
            ),
            Exercise(Draw()),
            _partner_plays("♦7"),
            _play("♦4", Phrase("practice_eights_last"), Phrase("practice_eights_done")),
        ],
    )


def _play(code: str, why: Phrase, *outcome: Phrase) -> Exercise:
    card = Card.from_code(code)
    return Exercise(Play(card), [why, Phrase("practice_eights_how", {"card": card})], outcome)


def _partner_plays(code: str) -> Exercise:
    card = Card.from_code(code)
    return Exercise(Play(card), outcome=[Phrase("practice_eights_plays", {"card": card})])
