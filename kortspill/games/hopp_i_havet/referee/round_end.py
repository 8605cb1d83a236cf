"""Ending a round of Hopp i havet with real cards.

A book that nobody mentioned leaves no trace, but it lies there to be counted. So the referee has
the table check its result before the cards are gathered.
"""

from collections.abc import Sequence

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.referee import Referee, telling
from kortspill.dialogue.questions.asking import ask, asking
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Mark
from kortspill.engine.events import GameOver, RoundEnded, Seat
from kortspill.engine.ledger import Entry
from kortspill.engine.notes import ScoreIs, TurnIs
from kortspill.games.hopp_i_havet.commentator import announce_what_ran_out
from kortspill.games.hopp_i_havet.referee.notes import Book
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import PAIR
from kortspill.lang.nb.phrasebook import Amount

#: What the answers to its questions amount to.
TOPICS = ("agreed", "disputed", "not_done", "recount")


class RoundEnd:
    def __init__(self, referee: Referee[FishTracker]) -> None:
        self.referee, self.room = referee, referee.room

    @property
    def tracker(self) -> FishTracker:
        return self.referee.tracker

    def announce(self, entry: Entry) -> None:
        """The end of the round, or what a late book or a correction has changed about it."""
        if not entry.led_to(RoundEnded):
            owners = {each.note.player for each in entry.noted if isinstance(each.note, Book)}
            is_rescored = isinstance(entry.noted[-1].note, ScoreIs) and self.tracker.board.over
            self._check(sorted(owners), with_winners=is_rescored or entry.led_to(GameOver))
            return
        announce_what_ran_out(self.room, self.tracker.round)
        self.check_result()

    def check_result(self) -> None:
        self._check(self.tracker.round.seats, with_winners=self.tracker.board.over)

    def ask_if_done(self, *, then: str) -> None:
        question = YesOrNo(on_yes=telling(then), on_no=telling("not_done"))
        plays_on = self.tracker.round.rules.plays_on
        ask(self.room, question, "referee_are_all_down" if plays_on else "referee_is_it_over")

    def take_answer(self, topic: object) -> None:
        match topic:
            case "agreed":
                self._move_on()
            case "disputed" if not self.tracker.is_called:
                self.ask_if_done(then="recount")
            case "disputed" | "recount":
                self._ask_for_books(0)
            case "not_done":
                self._ask_what_is_left()

    def _check(self, seats: Sequence[Seat], *, with_winners: bool) -> None:
        room, tracker = self.room, self.tracker
        for seat in seats:
            player, total = room.person(seat), results.score_of(tracker.round, seat)
            if earlier := tracker.earlier[seat]:
                gained = Amount(max(total.count - earlier, 0), total.of)
                room.say("referee_round_score", player=player, gained=gained, total=total)
            elif total.count:
                room.say("score", player=player, amount=total)
        results.announce_who_has_none(room, tracker.round, seats)
        # Part of the question, so that it is not said between the scores of one line.
        with asking(room, YesOrNo(on_yes=telling("agreed"), on_no=telling("disputed"))):
            if with_winners:
                results.announce_winners(room)
            room.say("referee_is_that_right")

    def _ask_what_is_left(self) -> None:
        """The round is not over after all, so whatever was counted as empty is not."""
        room, held = self.room, self.tracker.round.held
        room.say("referee_miscounted")
        if 0 in held:
            player = room.person(held.index(0))
            cards = telling("cards", player=player.name)
            ask(room, Missing(cards, Wanted.NUMBER), "referee_how_many_cards", player=player)
        else:
            ask(room, Missing(telling("sea"), Wanted.NUMBER), "referee_how_many_in_sea")

    def _ask_for_books(self, seat: Seat) -> None:
        """This round's: they are the ones on the table."""
        board, player = self.tracker.round, self.room.person(seat)
        is_pairs = board.rules.book == PAIR
        if board.round == 1:
            key = "referee_how_many_pairs" if is_pairs else "referee_how_many_books"
        else:
            key = "referee_how_many_pairs_now" if is_pairs else "referee_how_many_books_now"
        # As a score, so that «Petter har to stikk» answers it too.
        books = telling("score", player=player.name)
        ask(self.room, Missing(books, Wanted.NUMBER, Mark.RECOUNT), key, player=player)

    def take_recount(self, seat: Seat, count: int) -> None:
        self.referee.write(ScoreIs(seat, self.tracker.earlier[seat] + count))
        if seat + 1 in self.tracker.round.seats:
            self._ask_for_books(seat + 1)
        else:
            self.check_result()

    def _move_on(self) -> None:
        room, board = self.room, self.tracker.board
        if board.turn is not None:
            self.referee.write(TurnIs(board.turn))
            results.announce_deal(room, board)
            self.referee.announce_turn("referee_begins")
            return
        for seat, player in enumerate(room.players):
            if player.child and seat not in board.winners:
                books = results.score_of(board, seat)
                key = "fish_praise_books" if books.count else "praise_playing"
                room.address(seat, key, amount=books)
        results.offer_another_game(room)
