"""Between cards and what people say of them: a rank, a suit or both."""

from kortspill.engine.cards import Card, Cards, Rank, full_deck
from kortspill.engine.moves import Move
from kortspill.games.vri_atter.moves import Call, Draw, Pass, Play
from kortspill.games.vri_atter.rules import WILD
from kortspill.intents import NOTHING, Intent, Reading

#: The moves that name no card.
PLAIN_MOVES: dict[Intent, Move] = {Intent.DRAW: Draw(), Intent.PASS: Pass(), Intent.CALL: Call()}


def reading_of(move: Move) -> Reading:
    if isinstance(move, Play):
        return with_card(move.card).but(turn_to=move.turn_to)
    return next(Reading(intent) for intent, each in PLAIN_MOVES.items() if each == move)


def with_card(card: Card, said: Reading = NOTHING) -> Reading:
    """What was said, now that its card is known."""
    return (
        Reading(Intent.PLAY).but(**said.values).but(rank=card.rank.code, suit=card.suit, pick=None)
    )


def ways_to_name(card: Card) -> list[Reading]:
    whole = with_card(card)
    return [whole, whole.but(suit=None), whole.but(rank=None)]


def rank_named(reading: Reading) -> Rank | None:
    """Only an eight can turn, so «vri til spar» names one."""
    return reading.rank or (WILD if reading.turn_to else None)


def cards_named(reading: Reading, cards: Cards | None = None) -> Cards:
    """Of those cards, or of the whole deck."""
    rank, suit = rank_named(reading), reading.suit
    among = full_deck() if cards is None else cards
    return tuple(card for card in among if rank in (None, card.rank) and suit in (None, card.suit))


def picked(pick: str, cards: Cards) -> Cards:
    """«Det laveste» and «det høyeste» spare an eight."""
    plain = [card for card in cards if card.rank != WILD] or [*cards]
    return tuple(plain[:1] if pick == "lowest" else plain[-1:])
