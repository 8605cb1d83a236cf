"""Ending a round of Hopp i havet with real cards.

A book that nobody mentioned leaves no trace, but it lies there to be counted. So the referee has
the table check its result before the cards are gathered.
"""

from collections import Counter
from collections.abc import Sequence

from kortspill.commands.base import CommonSlot
from kortspill.commands.common import Tell
from kortspill.dialogue.hosts import results, rewards
from kortspill.dialogue.hosts.referee import Referee
from kortspill.dialogue.questions.asking import ask, asking
from kortspill.dialogue.questions.kinds import Missing, Reaction, YesOrNo
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Counted, GameOver, RoundEnded, Seat
from kortspill.engine.ledger import Entry
from kortspill.engine.notes import ScoreIs, TurnIs
from kortspill.games.hopp_i_havet.commentator import announce_what_ran_out
from kortspill.games.hopp_i_havet.referee.notes import Book
from kortspill.games.hopp_i_havet.referee.tracker import FishTracker
from kortspill.games.hopp_i_havet.rules import PAIR
from kortspill.games.hopp_i_havet.verbs import FishTopic
from kortspill.lang.nb.phrasebook import Amount


class RoundEnd:
    def __init__(self, referee: Referee[FishTracker]) -> None:
        self.referee, self.turn = referee, referee.turn

    @property
    def tracker(self) -> FishTracker:
        return self.referee.tracker

    def announce(self, entry: Entry) -> None:
        """Announce the end of the round, or what a late book or a correction changed about it."""
        if not entry.led_to(RoundEnded):
            owners = {each.note.player for each in entry.noted if isinstance(each.note, Book)}
            is_rescored = self.tracker.board.over and bool(entry.struck or entry.led_to(Counted))
            self._check(sorted(owners), with_winners=is_rescored or entry.led_to(GameOver))
            return
        announce_what_ran_out(self.turn, self.tracker.round)
        self.check_result()

    def check_result(self) -> None:
        self._check(self.tracker.round.seats, with_winners=self.tracker.board.over)

    def at(self, turn: Turn) -> "RoundEnd":
        return RoundEnd(self.referee.at(turn))

    def ask_if_done(self, on_yes: Reaction) -> None:
        question = YesOrNo(on_yes, lambda no: self.at(no)._ask_what_is_left())
        plays_on = self.tracker.round.rules.plays_on
        ask(self.turn, question, "referee_are_all_down" if plays_on else "referee_is_it_over")

    def _take_dispute(self) -> None:
        if self.tracker.is_called:
            self._ask_for_books(0)
        else:
            self.ask_if_done(lambda yes: self.at(yes)._ask_for_books(0))

    def _check(self, seats: Sequence[Seat], *, with_winners: bool) -> None:
        turn, tracker = self.turn, self.tracker
        for seat in seats:
            player, total = turn.person(seat), results.score_of(tracker.round, seat)
            if earlier := tracker.earlier[seat]:
                gained = Amount(max(total.count - earlier, 0), total.of)
                turn.say("referee_round_score", player=player, gained=gained, total=total)
            elif total.count:
                turn.say("score", player=player, amount=total)
        results.announce_who_has_none(turn, tracker.round, seats)
        # Part of the question, so that it is not said between the scores of one line.
        question = YesOrNo(
            lambda yes: self.at(yes).move_on(), lambda no: self.at(no)._take_dispute()
        )
        with asking(turn, question):
            if with_winners:
                results.announce_winners(turn)
            turn.say("referee_is_that_right")

    def _ask_what_is_left(self) -> None:
        """Ask for the count that was wrongly taken as empty, as the round is not over after all."""
        turn, held = self.turn, self.tracker.round.held
        turn.say("referee_miscounted")
        if 0 in held:
            player = turn.person(held.index(0))
            cards = Tell(topic=Tell.Topic.CARDS, player=player.name)
            ask(turn, Missing(cards, CommonSlot.COUNT), "referee_how_many_cards", player=player)
        else:
            ask(
                turn,
                Missing(Tell(topic=FishTopic.SEA), CommonSlot.COUNT),
                "referee_how_many_in_sea",
            )

    def _ask_for_books(self, seat: Seat) -> None:
        """Ask how many books a player has this round, since only those lie on the table."""
        board, player = self.tracker.round, self.turn.person(seat)
        is_pairs = board.rules.book == PAIR
        if board.round == 1:
            key = "referee_how_many_pairs" if is_pairs else "referee_how_many_books"
        else:
            key = "referee_how_many_pairs_now" if is_pairs else "referee_how_many_books_now"
        # As a score, so that «Petter har to stikk» answers it too.
        books = Tell(topic=Tell.Topic.SCORE, player=player.name)
        recount = Missing(
            books, CommonSlot.COUNT, lambda turn, told: self.at(turn)._recount(seat, told)
        )
        ask(self.turn, recount, key, player=player)

    def _recount(self, seat: Seat, told: Tell) -> None:
        count = self.referee.said_in(told).count or 0
        self.referee.write(ScoreIs(seat, self.tracker.earlier[seat] + count))
        if seat + 1 in self.tracker.round.seats:
            self._ask_for_books(seat + 1)
        else:
            self.check_result()

    def move_on(self) -> None:
        turn, board = self.turn, self.tracker.board
        if board.turn is not None:
            self.referee.write(TurnIs(board.turn))
            results.announce_deal(turn, board)
            self.referee.announce_turn("referee_begins")
            return
        rewards.reward(turn, [Counter(fish_book=books) for books in board.scores])
        results.offer_another_game(turn)
