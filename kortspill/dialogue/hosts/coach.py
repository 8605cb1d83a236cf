"""Private help with the table's own cards: the hand, hints, two choices, and a look back."""

from typing import Any

from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.engine.bot import Advice
from kortspill.engine.cards import Rank, Suit
from kortspill.engine.events import Seat
from kortspill.engine.moves import Move
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase


class Coach:
    """It decides what to say, and the dealer puts that in its game's words."""

    def __init__(self, dealer: Dealer[Any]) -> None:
        self.dealer, self.room, self.table = dealer, dealer.room, dealer.table

    def tell_hand(self, reading: Reading) -> None:
        if (seat := self._confide()) is None:
            return
        drawn = [a.drawn for a in self.table.actions if a.drawn and a.seat == seat]
        if reading.topic == "drawn" and drawn:
            self.dealer.tell_drawn(seat, drawn[-1])
        elif suit := self._suit_in(reading):
            cards = [card for card in self.dealer.hand_of(seat) if card.suit == suit]
            key = "hand" if cards else "hand_lacks_suit"
            self.room.tell(seat, key, hand=cards, suit=suit)
        elif rank := reading.rank:
            count = self.table.view(seat).count(rank)
            self.room.tell(seat, "hand_count", counted=Amount(count, rank))
        else:
            self.dealer.say_hand(seat)

    def give_hint(self, reading: Reading) -> None:
        """Only to the one who is to move, since it is made from their cards."""
        if (seat := self.table.actor) is None:
            self.dealer.prompt()
        elif seat != self.room.speaker:
            self.dealer.say_whom_we_wait_for()
        else:
            self._confide()
            self._hint(seat, reading)

    def _hint(self, seat: Seat, reading: Reading) -> None:
        card = Reading.of(Intent.PLAY, rank=reading.get("rank"), suit=self._suit_in(reading))
        if self.table.forced_move():
            self.dealer.tell_forced(seat)
        elif reading.topic == "options" and card.rank and card in self.dealer.expected():
            # «Kan jeg legge kongen?»
            with asking(self.room, YesOrNo(card), seat):
                self.room.tell(seat, "you_may_play", rank=card.rank)
        elif reading.topic == "options":
            self.dealer.tell_options(seat)
        elif phrase := self.dealer.hint_for_question(seat):
            self.room.tell(seat, phrase.key, **phrase.facts)
        else:
            advice = self._advice()
            self.room.hinted_at = self.room.version
            for phrase in (self.dealer.phrase("suggestion", advice.move), self._reason(advice)):
                self.room.tell(seat, phrase.key, **phrase.facts)

    def help_along(self, reading: Reading, *, after_silence: bool = False) -> None:
        """For someone who does not know what to do."""
        seat, forced = self.table.actor, self.table.forced_move()
        if seat is None:
            self.dealer.prompt()
        elif forced and after_silence:
            with asking(self.room, YesOrNo(Reading(Intent.UNSURE), harmless=True), seat):
                # That there is no choice follows from the hand.
                self._confide()
                tell = self.room.tell if self.room.is_shared else self.room.address
                tell(seat, "shall_i_help")
        elif forced:
            self.dealer.play_forced(seat, forced)
        elif reading.topic == "choose_for_me":
            self.room.say_discreetly(seat, "i_choose")
            self.dealer.play(self._advice().move)
        else:
            self._offer_choices(seat)

    def review(self) -> None:
        """After the game, name the move that mattered most."""
        for seat in self.room.people:
            regrets = [
                (*self._regret(index, action.move), action.move, index)
                for index, action in enumerate(self.table.actions)
                if action.move and action.is_decision and action.seat == seat
            ]
            worst = max(regrets, key=lambda each: each[0], default=None)
            if not (worst and worst[0]):
                self.room.address(seat, "review_flawless")
                continue
            _, advice, made, index = worst
            if self.table.board.round > 1:
                board = self.table.view_before(index).board
                self.room.address(seat, "review_round", round=board.round)
            for phrase in (
                self.dealer.phrase("review", made),
                self.dealer.phrase("review_better", advice.move),
                self._reason(advice),
            ):
                self.room.address(seat, phrase.key, **phrase.facts)

    def _offer_choices(self, seat: Seat) -> None:
        question, phrase = self.dealer.choice_with(self._advice().move)
        with asking(self.room, question, seat):
            self._confide()
            self.room.tell(seat, phrase.key, **phrase.facts)

    def _suit_in(self, reading: Reading) -> Suit | None:
        return reading.suit if self.table.board.suits_matter else None

    def _advice(self) -> Advice:
        return self.table.advice(self.dealer.bot)

    def _regret(self, index: int, move: Move) -> tuple[float, Advice]:
        view, events = self.table.view_before(index), self.table.round_events(until=index)
        return self.dealer.bot.regret(view, events, move, self.table.rng(index))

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
        """Who a private answer goes to. At a shared screen, all hear that there is one."""
        room, seat = self.room, self.room.speaker
        if seat is None:
            room.say("not_now")
        elif room.is_shared and room.sender is None and not room.plays_open(seat):
            room.say("for_your_eyes", player=room.person(seat))
        return seat
