"""The commentator of Vri åtter, for both dealer and referee."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from enum import StrEnum
from itertools import dropwhile

from kortspill.commands.base import Verb
from kortspill.commands.common import ExplainRules, Why
from kortspill.dialogue.hosts.commentator import Commentator, Explanation
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, GameOver, Seat
from kortspill.games.vri_atter.moves import (
    Drew,
    ForgotToCall,
    LostTurn,
    Passed,
    Played,
    PlayedEight,
    WonGame,
)
from kortspill.games.vri_atter.rules import WILD, EightsBoard, EightsRules
from kortspill.games.vri_atter.verbs import CallLastCard, DrawOne, EightsTopic, PassTurn, PlayCard
from kortspill.lang.nb.phrasebook import Phrase


class EightsCommentator(Commentator[EightsBoard]):
    def reasons_for(self, event: Event) -> Iterator[Explanation]:
        person = self.turn.person
        match event:
            case GameOver() if self.board.round > 1:
                yield from super().reasons_for(event)
            case WonGame(winners):
                why = Phrase("why_won_game", {"winners": [*map(person, winners)]})
                yield Why.Topic.WON, winners, why
            case GameOver(winners):
                key = "why_blocked" if self.board.is_blocked else "why_out_of_turns"
                key = key if all(self.board.held) else "why_went_out"
                yield (
                    Why.Topic.WON,
                    self.board.seats,
                    Phrase(key, {"winners": [*map(person, winners)]}),
                )
            case LostTurn(player):
                why = Phrase("why_lost_turn", {"player": person(player)})
                yield None, [player], why
                yield EightsTopic.DRAW, [player], why
            case PlayedEight(player, turn_to=suit) if suit:
                yield (
                    None,
                    [player],
                    Phrase("why_turned", {"player": person(player), "suit": suit}),
                )
            case Played(player):
                facts = {"player": person(player), "card": event.card}
                yield None, [player], Phrase("why_played", facts)
            case ForgotToCall(player):
                yield EightsTopic.DRAW, [player], Phrase("why_forgot", {"player": person(player)})
            case Drew(player) if not self._was_a_penalty(event):
                yield EightsTopic.DRAW, [player], Phrase("why_drew", {"player": person(player)})
            case Passed(player):
                yield None, [player], Phrase("why_passed", {"player": person(player)})

    def _was_a_penalty(self, draw: Drew) -> bool:
        earlier = dropwhile(lambda event: event is not draw, self._events_backwards())
        cause = next((e for e in earlier if e != draw and hasattr(e, "player")), None)
        return isinstance(cause, ForgotToCall | LostTurn) and cause.player == draw.player

    def rule_behind(self, refused: Verb | None) -> StrEnum:
        match refused:
            case PlayCard() if refused.rank_named == WILD:
                return EightsTopic.EIGHTS
            case DrawOne() | PassTurn():
                return EightsTopic.DRAWING
            case CallLastCard():
                return EightsTopic.CALL
        return super().rule_behind(refused)

    def recap_scores(self) -> None:
        if any(self.board.scores):
            super().recap_scores()

    def announce_final_scores(self) -> None:
        """Give the result of a match. After one game it is enough that the winner is named."""
        board = self.board
        if board.round > 1 and max(board.scores) == board.rules.wins:
            announce_match_score(self.turn, board)

    def status(self) -> Iterable[Phrase]:
        if self.board.pile:
            yield Phrase("screen_stock", {"count": str(self.board.stock)})

    def heading(self) -> Phrase:
        if not self.board.pile or self.board.over:
            return super().heading()
        key = "screen_turned_to" if self.board.turned_to else "screen_follow"
        return Phrase(key, {"symbol": str(self.board.suit), "suit": self.board.suit})

    @staticmethod
    def rule_facts(rules: EightsRules) -> dict[str, object]:
        limit = "unlimited" if rules.draws >= DECK_SIZE else "limited"
        return asdict(rules) | {
            "drawing": Phrase(f"rules_eights_drawing_{limit}", {"draws": rules.draws}),
            "passing": Phrase(f"rules_eights_passing_{limit}", {"draws": rules.draws}),
            "last_card": Phrase(f"rules_eights_last_{rules.last_eight}"),
            "calling": Phrase(f"rules_eights_calling_{rules.call}"),
            "special": Phrase(
                "rules_eights_special" if _penalties(rules) else "rules_eights_plain"
            ),
        }

    @staticmethod
    def rule_additions(rules: EightsRules, topic: StrEnum | None) -> Iterator[Phrase]:
        about = ExplainRules.Topic
        if rules.call == "on" and topic in (None, about.WINNING):
            yield Phrase("rules_eights_call_on")
        if topic in (None, EightsTopic.DRAWING):
            yield from _penalties(rules)
        if rules.last_eight == "not" and topic == about.ALLOWED:
            yield Phrase("house_rule_last_eight")
        if rules.wins and topic in (None, about.WINNING, about.POINTS):
            yield Phrase("house_rule_wins", {"wins": rules.wins})


def _rule_of_rank(rules: EightsRules, rank: Rank) -> Phrase | None:
    if rank == Rank.TWO and rules.twos == "draw":
        return Phrase("rules_eights_twos")
    return Phrase("rules_eights_queen") if rank == Rank.QUEEN and rules.queen == "draw" else None


def _penalties(rules: EightsRules) -> list[Phrase]:
    return [rule for rank in Rank if (rule := _rule_of_rank(rules, rank))]


def announce_game_won(turn: Turn, board: Board, winners: Iterable[Seat]) -> None:
    """Announce a game that does not decide the match."""
    turn.say("eights_won_game", winners=[*map(turn.person, winners)])
    announce_match_score(turn, board)


def announce_match_score(turn: Turn, board: Board) -> None:
    ranked = sorted(board.seats, key=lambda seat: -board.scores[seat])
    scores = [
        Phrase("eights_has_wins", {"player": turn.person(seat), "wins": board.scores[seat]})
        for seat in ranked
        if board.scores[seat]
    ]
    for part in ([each] for each in scores) if turn.seats.has_child else [scores]:
        turn.say("eights_match_score", scores=part)


def say_what_lies(turn: Turn, board: EightsBoard) -> None:
    key = "eights_lies_turned" if board.turned_to else "eights_lies"
    turn.say(key, card=board.top, suit=board.suit)
