"""What is said of the public facts in Hopp i havet, whoever holds the cards."""

from collections.abc import Iterable, Iterator

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.commentator import Commentator, Reason
from kortspill.dialogue.room import Room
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
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase

QUESTIONS_RECALLED = 5


class FishCommentator(Commentator[FishBoard]):
    def describe_table(self, reading: Reading) -> None:
        seat = self.room.seat_of(reading.player)
        if reading.topic == "history":
            self._recall_questions(seat, reading.rank)
            return
        if reading.topic == "books":
            self._describe_books()
            return
        if seat is None:
            self.room.say("fish_sea", cards=Amount(self.board.sea, "cards"))
        if reading.topic != "sea":
            for each in self.board.seats if seat is None else [seat]:
                self._describe_seat(each)

    def reasons_for(self, event: Event) -> Iterator[Reason]:
        yield from super().reasons_for(event)
        room = self.room
        match event:
            case Asked(player, target):
                facts = facts_of_question(room, player, event)
                if event.got:
                    yield "gift", [player, target], Phrase("why_gift", facts)
                    yield "again", [player], Phrase("why_gift", facts)
                else:
                    yield "draw", [player], Phrase(self._why_a_miss, facts)
            case NothingToDraw(player):
                key = "why_dry_asked" if self.board.rules.next == "asked" else "why_dry"
                yield "draw", [player], Phrase(key)
            case Refilled(player):
                yield "draw", [player], Phrase("why_refill", {"player": room.person(player)})
            case SeaRanDry():
                yield "draw", [], Phrase("why_plays_on")
            case Drew(player, lucky=True):
                yield "again", [player], Phrase("why_lucky", {"player": room.person(player)})
            case BookLaid(player, rank):
                counted = Amount(self.board.rules.book, rank)
                reason = Phrase("why_book", {"player": room.person(player), "counted": counted})
                yield from ((topic, [player], reason) for topic in ("trick", "points"))

    @property
    def _why_a_miss(self) -> str:
        rules = self.board.rules
        if rules.next == "asked":
            key = "why_draw_asked"
        else:
            key = "why_draw_pass" if rules.lucky == "pass" else "why_draw"
        return key

    def foresee(self, rank: Rank) -> Phrase:
        return Phrase("what_if_dry" if self.board.is_dry else "what_if_ask", {"rank": rank})

    @staticmethod
    def rule_facts(rules: FishRules) -> dict[str, object]:
        return Commentator.rule_facts(rules) | {
            "ending": Phrase("rules_fish_end_all" if rules.plays_on else "rules_fish_end_first"),
            "dry": Phrase("rules_fish_dry_all" if rules.plays_on else "rules_fish_dry_first"),
            "luck": Phrase("house_rule_lucky" if rules.lucky == "pass" else "rules_fish_luck"),
        }

    @staticmethod
    def rule_additions(rules: FishRules, topic: str | None) -> Iterator[Phrase]:
        if rules.lucky == "pass" and topic is None:
            yield Phrase("house_rule_lucky")
        if rules.next == "asked" and topic in (None, "fishing"):
            yield Phrase("house_rule_next")
        if rules.plays_on and topic == "allowed":
            yield Phrase("rules_fish_allowed_dry")

    def _books_of(self, seat: Seat) -> list[Rank]:
        return sorted({book.rank for book in self.board.books if book.player == seat})

    def _describe_books(self) -> None:
        for seat in self.board.seats:
            if ranks := self._books_of(seat):
                self.room.say("fish_books_of", player=self.room.person(seat), ranks=ranks)
        if not self.board.books:
            self.room.say(f"nobody_has_{self.board.rules.score_unit}")

    def status(self) -> Iterable[Phrase]:
        yield Phrase("screen_sea", {"cards": str(self.board.sea)})
        if self.board.rules.rounds > 1:
            yield from super().status()

    def _describe_seat(self, seat: Seat) -> None:
        room = self.room
        results.announce_cards_held(room, seat)
        if (ranks := self._books_of(seat)) and not room.has_child:
            room.say("fish_books_of", player=room.person(seat), ranks=ranks)

    def _recall_questions(self, seat: Seat | None, rank: Rank | None) -> None:
        room, board = self.room, self.board
        questions = [
            event
            for event in room.table.round_events()
            if isinstance(event, Asked)
            and seat in (None, event.player)
            and rank in (None, event.rank)
        ]
        for asked in questions[-QUESTIONS_RECALLED:]:
            key = "fish_history_hit" if asked.got else "fish_history_miss"
            room.say(key, **facts_of_question(room, asked.player, asked))
        if board.question and board.turn is not None and seat in (None, board.turn):
            room.say("fish_history_now", **facts_of_question(room, board.turn, board.question))
        elif not questions:
            room.say("fish_no_history")


def facts_of_question(room: Room, asker: Seat, question: Ask | Asked) -> dict[str, object]:
    """For a wording: who asks whom for what, and how many they got."""
    facts = {"player": room.person(asker), "target": room.person(question.target)}
    got = question.got if isinstance(question, Asked) else 0
    return {**facts, "rank": question.rank, "counted": Amount(got, question.rank)}


def announce_book(room: Room, book: BookLaid, board: FishBoard) -> None:
    key = "fish_pair" if board.rules.book == PAIR else "fish_book"
    room.say(key, player=room.person(book.player), rank=book.rank)


def announce_refill(room: Room, refill: Refilled) -> None:
    player = room.person(refill.player)
    room.say("fish_refill", player=player, cards=Amount(refill.count, "cards"))


def announce_what_ran_out(room: Room, board: FishBoard) -> None:
    if board.rules.plays_on:
        if board.round_is_done:
            room.say("fish_all_are_down")
    elif board.sea == 0:
        room.say("fish_sea_dry")
    elif 0 in board.held:
        room.say("fish_hand_empty", player=room.person(board.held.index(0)))
