"""The commentator of Hopp i havet, for both dealer and referee."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from kortspill.commands.common import ExplainRules, OnTheTable
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.commentator import Commentator, Explanation
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Rank
from kortspill.engine.events import Event, Seat
from kortspill.games.hopp_i_havet.moves import (
    Ask,
    Asked,
    BookLaid,
    Drew,
    NothingToDraw,
    Refilled,
    SeaRanDry,
)
from kortspill.games.hopp_i_havet.rules import PAIR, FishBoard, FishRules
from kortspill.games.hopp_i_havet.verbs import FishTopic
from kortspill.lang.nb.phrasebook import Amount, Phrase

QUESTIONS_RECALLED = 5


class FishCommentator(Commentator[FishBoard]):
    def describe_table(self, asked: OnTheTable) -> None:
        seat = self.turn.seats.seat_of(asked.player)
        if asked.topic == FishTopic.HISTORY:
            self._recall_questions(seat, asked.rank)
            return
        if seat is None:
            self.turn.say("fish_sea", cards=Amount(self.board.sea, "cards"))
        self._describe_seats(self.board.seats if seat is None else [seat])

    def reasons_for(self, event: Event) -> Iterator[Explanation]:
        yield from super().reasons_for(event)
        turn = self.turn
        match event:
            case Asked(player, target):
                facts = facts_of_question(turn, player, event)
                if event.got:
                    yield FishTopic.GIFT, [player, target], Phrase("why_gift", facts)
                    yield FishTopic.AGAIN, [player], Phrase("why_gift", facts)
                else:
                    yield FishTopic.DRAW, [player], Phrase(self._why_a_miss, facts)
            case NothingToDraw(player):
                key = "why_dry_asked" if self.board.rules.next == "asked" else "why_dry"
                yield FishTopic.DRAW, [player], Phrase(key)
            case Refilled(player):
                yield (
                    FishTopic.DRAW,
                    [player],
                    Phrase("why_refill", {"player": turn.person(player)}),
                )
            case SeaRanDry():
                yield FishTopic.DRAW, [], Phrase("why_plays_on")
            case Drew(player, lucky=True):
                yield (
                    FishTopic.AGAIN,
                    [player],
                    Phrase("why_lucky", {"player": turn.person(player)}),
                )
            case BookLaid(player, rank):
                counted = Amount(self.board.rules.book, rank)
                reason = Phrase("why_book", {"player": turn.person(player), "counted": counted})
                yield from (
                    (topic, [player], reason) for topic in (FishTopic.TRICK, FishTopic.POINTS)
                )

    @property
    def _why_a_miss(self) -> str:
        rules = self.board.rules
        if rules.next == "asked":
            key = "why_draw_asked"
        else:
            key = "why_draw_pass" if rules.lucky == "pass" else "why_draw"
        return key

    @staticmethod
    def rule_facts(rules: FishRules) -> dict[str, object]:
        return Commentator.rule_facts(rules) | {
            "ending": Phrase("rules_fish_end_all" if rules.plays_on else "rules_fish_end_first"),
            "luck": Phrase("house_rule_lucky" if rules.lucky == "pass" else "rules_fish_luck"),
        }

    @staticmethod
    def rule_additions(rules: FishRules, topic: StrEnum | None) -> Iterator[Phrase]:
        if rules.lucky == "pass" and topic is None:
            yield Phrase("house_rule_lucky")
        if rules.next == "asked" and topic in (None, FishTopic.FISHING):
            yield Phrase("house_rule_next")
        if rules.plays_on and topic == ExplainRules.Topic.ALLOWED:
            yield Phrase("rules_fish_allowed_dry")

    def _books_of(self, seat: Seat) -> list[Rank]:
        return sorted({book.rank for book in self.board.books if book.player == seat})

    def status(self) -> Iterable[Phrase]:
        yield Phrase("screen_sea", {"cards": str(self.board.sea)})
        if self.board.rules.rounds > 1:
            yield from super().status()

    def _describe_seats(self, seats: Sequence[Seat]) -> None:
        turn = self.turn
        results.announce_hand_sizes(turn, seats)
        for seat in seats:
            if (ranks := self._books_of(seat)) and not turn.seats.has_child:
                turn.say("fish_books_of", player=turn.person(seat), ranks=ranks)

    def _recall_questions(self, seat: Seat | None, rank: Rank | None) -> None:
        turn, board = self.turn, self.board
        questions = [
            event
            for event in turn.table.round_events()
            if isinstance(event, Asked)
            and seat in (None, event.player)
            and rank in (None, event.rank)
        ]
        for asked in questions[-QUESTIONS_RECALLED:]:
            key = "fish_history_hit" if asked.got else "fish_history_miss"
            turn.say(key, **facts_of_question(turn, asked.player, asked))
        if board.question and board.turn is not None and seat in (None, board.turn):
            turn.say("fish_history_now", **facts_of_question(turn, board.turn, board.question))
        elif not questions:
            turn.say("fish_no_history")


def facts_of_question(turn: Turn, asker: Seat, question: Ask | Asked) -> dict[str, object]:
    """Return the facts for a wording: who asks whom for what, and how many they got."""
    facts = {"player": turn.person(asker), "target": turn.person(question.target)}
    got = question.got if isinstance(question, Asked) else 0
    return {**facts, "rank": question.rank, "counted": Amount(got, question.rank)}


def announce_book(turn: Turn, book: BookLaid, board: FishBoard) -> None:
    key = "fish_pair" if board.rules.book == PAIR else "fish_book"
    turn.say(key, player=turn.person(book.player), rank=book.rank)


def announce_refill(turn: Turn, refill: Refilled) -> None:
    player = turn.person(refill.player)
    turn.say("fish_refill", player=player, cards=Amount(refill.count, "cards"))


def announce_what_ran_out(turn: Turn, board: FishBoard) -> None:
    if board.rules.plays_on:
        if board.round_is_done:
            turn.say("fish_all_are_down")
    elif board.sea == 0:
        turn.say("fish_sea_dry")
    elif 0 in board.held:
        turn.say("fish_hand_empty", player=turn.person(board.held.index(0)))
