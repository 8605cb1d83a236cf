"""The tutor: private help with the table's own cards, worked out from the legal moves."""

from typing import Any

from kortspill.commands.common import Hand, Hint, Unsure
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.engine.bot import Advice
from kortspill.engine.cards import Rank
from kortspill.engine.events import Seat
from kortspill.engine.moves import Move
from kortspill.lang.nb.phrasebook import Amount, Phrase


class Tutor:
    """The giver of hints and help. It decides what to say, and the dealer words it."""

    def __init__(self, dealer: Dealer[Any]) -> None:
        self.dealer, self.turn, self.table = dealer, dealer.turn, dealer.table

    def tell_hand(self, asked: Hand) -> None:
        if (seat := self._confide()) is None:
            return
        drawn = [a.drawn for a in self.table.actions if a.drawn and a.seat == seat]
        if asked.topic is Hand.Topic.DRAWN and drawn:
            self.dealer.tell_drawn(seat, drawn[-1])
        else:
            self.dealer.tell_cards(seat, asked.rank, asked.suit)

    def give_hint(self, asked: Hint) -> None:
        """Give a hint, but only to the player who is to move, since it is made from their cards."""
        if (seat := self.table.actor) is None:
            self.dealer.prompt()
        elif seat != self.turn.speaker:
            self.dealer.say_whom_we_wait_for()
        else:
            if not self.turn.seats.play_blind:
                self._confide()
            self._hint(seat, asked)

    def _hint(self, seat: Seat, asked: Hint) -> None:
        move = self.dealer.verb_for_card(asked.rank, asked.suit) if asked.rank else None
        if self.dealer.forced_move:
            self.dealer.tell_forced(seat)
        elif asked.topic is Hint.Topic.OPTIONS and move and move in self.dealer.expected():
            # «Kan jeg legge kongen?»
            with asking(self.turn, YesOrNo(move), seat):
                self.turn.tell(seat, "you_may_play", rank=asked.rank)
        elif asked.topic is Hint.Topic.OPTIONS:
            self.dealer.tell_options(seat)
        elif phrase := self.dealer.hint_for_question(seat):
            self.turn.tell(seat, phrase.key, **phrase.facts)
        else:
            advice = self._advice()
            self.turn.session.memory.hinted_at[self.turn.sender] = self.turn.session.version
            for phrase in (self.dealer.phrase("suggestion", advice.move), self._reason(advice)):
                self.turn.tell(seat, phrase.key, **phrase.facts)

    def help_along(self, *, may_choose: bool = False) -> None:
        """Make a forced move, or offer two choices; or with `may_choose`, make the best move."""
        seat, forced = self.table.actor, self.dealer.forced_move
        if seat is None:
            self.dealer.prompt()
        elif forced:
            self.dealer.play_forced(seat, forced)
        elif may_choose:
            self.turn.say_discreetly(seat, "i_choose")
            self.dealer.play(self._advice().move)
        else:
            self._offer_choices(seat)

    def help_when_stuck(self) -> None:
        """Help a child who has not asked for it. Nothing is played without a yes."""
        seat = self.table.actor
        if seat is None or not self.dealer.forced_move:
            self.help_along()
            return
        with asking(self.turn, YesOrNo(Unsure(), harmless=True), seat):
            if self.turn.seats.is_shared and not self.turn.seats.play_blind:
                # That there is no choice follows from the hand.
                self._confide()
                self.turn.tell(seat, "shall_i_help")
            else:
                self.turn.address(seat, "shall_i_help")

    def help_after_silence(self) -> None:
        if self.dealer.forced_move:
            # Whoever has wandered off has forgotten what was asked.
            self.dealer.prompt()
        self.help_when_stuck()

    def offer_keys(self) -> None:
        """Give a child who plays by the keys two choices at once."""
        turn, seat = self.turn, self.table.actor
        is_free = turn.seats.guides_child and not (turn.question or turn.session.has_quit)
        is_to_choose = is_free and not self.dealer.forced_move
        if seat is not None and is_to_choose and turn.seats.profile(seat).uses_keys:
            self._offer_choices(seat)

    def review(self) -> None:
        """Name each person's costliest move, and a better one, after the game."""
        for seat in self.turn.seats.people:
            regrets = [
                (*self._regret(index, action.move), action.move, index)
                for index, action in enumerate(self.table.actions)
                if action.move and action.is_decision and action.seat == seat
            ]
            worst = max(regrets, key=lambda each: each[0], default=None)
            if not (worst and worst[0]):
                self.turn.address(seat, "review_flawless")
                continue
            _, advice, made, index = worst
            if self.table.board.round > 1:
                board = self.table.view_before(index).board
                self.turn.address(seat, "review_round", round=board.round)
            for phrase in (
                self.dealer.phrase("review", made),
                self.dealer.phrase("review_better", advice.move),
                self._reason(advice),
            ):
                self.turn.address(seat, phrase.key, **phrase.facts)

    def _offer_choices(self, seat: Seat) -> None:
        question, phrase = self.dealer.choice_with(self._advice().move)
        with asking(self.turn, question, seat):
            self._confide()
            self.turn.tell(seat, phrase.key, **phrase.facts)

    def _advice(self) -> Advice:
        self.turn.session.memory.advised.add((self.table.seed, len(self.table.actions)))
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
        """Return the seat that a private answer goes to. A shared screen says that there is one."""
        turn, seat = self.turn, self.turn.speaker
        if seat is None:
            turn.say("not_now")
        elif turn.sender is None and turn.seats.has_secrets(seat):
            turn.say("for_your_eyes", player=turn.person(seat))
        return seat
