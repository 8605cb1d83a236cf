"""Private help with the table's own cards: the hand, hints, two choices, and a look back."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import EitherOr, YesOrNo
from kortspill.engine.bot import Advice
from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat
from kortspill.engine.moves import Decision, Move
from kortspill.games.bots import BOTS
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase

if TYPE_CHECKING:
    from kortspill.dialogue.hosts.dealer import Dealer


class Coach:
    """It decides what to say, and the dealer puts that in its game's words."""

    def __init__(self, dealer: "Dealer") -> None:
        self.dealer, self.room, self.table = dealer, dealer.room, dealer.table

    def tell_hand(self, reading: Reading) -> None:
        if (seat := self._confide()) is None:
            return
        drawn = [a.drawn for a in self.table.actions if a.drawn and a.seat == seat]
        if reading.get("topic") == "drawn" and drawn:
            self.room.tell(seat, "fish_drew", card=drawn[-1])
        elif code := reading.get("rank"):
            rank = Rank.from_code(code)
            count = self.table.view(seat).count(rank)
            self.room.tell(seat, "hand_count", counted=Amount(count, rank))
        else:
            self.dealer.say_hand(seat)

    def give_hint(self, reading: Reading) -> None:
        if self.table.actor is None:
            self.dealer.prompt()
        elif (seat := self._confide()) is None:
            return
        elif self.table.forced_move():
            self.dealer.tell_forced(seat)
        elif reading.get("topic") == "options" and (wish := self._legal_play(reading)):
            with asking(self.room, YesOrNo(wish)):
                self.room.tell(seat, "agurk_you_may", rank=Rank.from_code(wish.get("rank")))
        elif reading.get("topic") == "options":
            self.dealer.tell_options(seat)
        else:
            advice = self.table.advice()
            for phrase in (
                self.dealer.phrase("suggestion", _decision(advice.move)),
                self._reason(advice),
            ):
                self.room.tell(seat, phrase.key, **phrase.facts)

    def _legal_play(self, reading: Reading) -> Reading | None:
        """«Kan jeg legge kongen?»"""
        wish = Reading.of(Intent.PLAY, rank=reading.get("rank"))
        return wish if wish.is_move and wish in self.dealer.expected() else None

    def help_along(self, reading: Reading, *, after_silence: bool = False) -> None:
        seat, forced = self.table.actor, self.table.forced_move()
        if seat is None:
            self.dealer.prompt()
        elif forced and after_silence:
            with asking(self.room, YesOrNo(Reading(Intent.UNSURE), harmless=True)):
                self.room.address(seat, "shall_i_help")
        elif forced:
            self.dealer.play_forced(seat, forced)
        elif reading.get("topic") == "choose_for_me":
            self.room.say("i_choose")
            self.dealer.play(self.table.advice().move)
        else:
            self._offer_choices(seat)

    def _offer_choices(self, seat: Seat) -> None:
        """Two legal moves that differ in rank alone, one of them the best."""
        best = _decision(self.table.advice().move)
        others = [
            move
            for move in map(_decision, self.table.legal_moves())
            if move != best and replace(move, rank=best.rank) == best
        ]
        choices = sorted([best, *others[:1]], key=lambda move: move.rank)
        favourite = self.dealer.reading_of(best)
        question = EitherOr(
            tuple(map(self.dealer.reading_of, choices)),
            favourite,
            partial=favourite.but(rank=None),
            is_help=True,
            favourite_is_offered=not others,
        )
        with asking(self.room, question):
            self._confide()
            self.dealer.tell_choices(seat, choices)

    def review(self) -> None:
        for seat in self.room.people:
            regrets = [
                (*self._regret(index), index)
                for index in self.table.decisions()
                if self.table.actions[index].seat == seat
            ]
            regret, advice, index = max(regrets, key=lambda each: each[0], default=(0, None, 0))
            if not (regret and advice):
                self.room.address(seat, "review_flawless")
                continue
            if self.table.board.round > 1:
                board = self.table.view_before(index).board
                self.room.address(seat, "review_round", round=board.round)
            made, better = _decision(self.table.actions[index].move), _decision(advice.move)
            phrases = (
                self.dealer.phrase("review", made),
                self.dealer.phrase("review_better", better),
            )
            for phrase in (*phrases, self._reason(advice)):
                self.room.address(seat, phrase.key, **phrase.facts)

    def _regret(self, index: int) -> tuple[float, Advice]:
        table, move = self.table, _decision(self.table.actions[index].move)
        view, events = table.view_before(index), table.round_events(until=index)
        return BOTS[table.game.id].regret(view, events, move, table.rng(index))

    def _reason(self, advice: Advice) -> Phrase:
        facts = dict(advice.facts)
        match facts:
            case {"count": int(count), "rank": Rank() as rank}:
                facts["counted"] = Amount(count, rank)
        match facts:
            case {"target": int(seat)}:
                facts["target"] = self.table.players[seat].name
        return Phrase(f"advice_{advice.reason}", facts)

    def _confide(self) -> Seat | None:
        """The seat that a private answer goes to. The others hear that there is one."""
        seat = self.dealer.speaker
        if seat is None:
            self.room.say("not_now")
        elif self.room.is_shared and not self.room.plays_open(seat):
            self.room.say("for_your_eyes", player=self.room.person(seat))
        return seat


def _decision(move: Move | None) -> Decision:
    assert isinstance(move, Decision)
    return move
