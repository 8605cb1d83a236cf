"""Hosting Vri åtter."""

from collections import Counter
from enum import Enum
from functools import cached_property

from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import EitherOr, YesOrNo
from kortspill.engine.cards import DECK_SIZE, Card, Cards, Suit, by_suit, without
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move
from kortspill.engine.table import Action
from kortspill.games.vri_atter import naming
from kortspill.games.vri_atter.commentator import say_what_lies
from kortspill.games.vri_atter.moves import (
    Call,
    Draw,
    Drew,
    End,
    Pass,
    Play,
    Played,
    Refusal,
    TurnedUp,
)
from kortspill.games.vri_atter.narrator import Narrator
from kortspill.games.vri_atter.questions import WhichCard, WhichSuit
from kortspill.games.vri_atter.rules import WILD, EightsBoard
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase

REFUSALS: dict[Enum, str] = {
    Refusal.DOES_NOT_FIT: "eights_does_not_fit",
    Refusal.CANNOT_TURN: "eights_cannot_turn",
    Refusal.DRAWN_ENOUGH: "eights_drawn_enough",
    Refusal.NOTHING_TO_DRAW: "eights_nothing_to_draw",
    Refusal.MUST_DRAW: "eights_must_draw",
}
MOST_CARDS_LISTED_FOR_A_CHILD = 3
#: Whoever is helped to a card has «Olsen» said for them.
HELPED = Reading.of(Intent.PLAY, calls=1)


class EightsDealer(Dealer[EightsBoard]):
    #: What was last said of a card, for a refusal to repeat.
    _said = Reading(Intent.PLAY)

    @cached_property
    def _narrator(self) -> Narrator:
        return Narrator(self.room, self.say_hand)

    def _next_action(self) -> Action | None:
        if self.table.forced_move() == End():
            return self.table.play(End())
        return super()._next_action()

    # From words to a move.

    def move_meant(self, seat: Seat, reading: Reading) -> Move | None:
        intent, drawn = reading.intent, self._drawn_card_that_fits(seat)
        if intent is Intent.CALL:
            return self._call(seat)
        if reading.topic == "cannot":
            return self._for_want_of_a_card(seat)
        if intent in naming.PLAIN_MOVES:
            return naming.PLAIN_MOVES[intent]
        if intent is Intent.PLAY and reading.is_move:
            return self._play(seat, reading)
        if intent in (Intent.YES, Intent.PLAY) and drawn:
            return self._play(seat, naming.with_card(drawn, reading))
        if intent is Intent.YES and self.forced_move:
            return self.forced_move
        if self.forced_move:
            self.tell_forced(seat)
        else:
            self.room.tell(seat, "eights_which" if self.board.draws_left else "eights_card_or_pass")
        return None

    def _play(self, seat: Seat, reading: Reading) -> Play | None:
        view, self._said = self.table.view(seat), reading
        held = naming.cards_named(reading, view.hand)
        fitting = self.board.playable(held)
        if reading.pick:
            fitting = naming.picked(reading.pick, fitting)
        if not fitting:
            return Play((held or naming.cards_named(reading))[0])
        if len(fitting) > 1:
            self._ask_which_card(seat, reading, fitting)
            return None
        card, is_last = fitting[0], len(view.hand) == 1
        if card.rank == WILD and not (reading.turn_to or is_last):
            self._ask_which_suit(seat, naming.with_card(card, reading))
            return None
        calls = self.board.is_call_due and self._has_said_call(seat, reading)
        return Play(card, None if is_last else reading.turn_to, calls)

    def _has_said_call(self, seat: Seat, reading: Reading) -> bool:
        """With this card, or with one that was asked about or refused just before."""
        room, senders = self.room, (None, self.room.id_of(seat))
        earlier = (said for each in senders for said in room.attempts.said_at(each, room.version))
        return any(said.get("calls") for said in (reading, *earlier))

    def _call(self, seat: Seat) -> Call | None:
        board = self.board
        if Call() in self.table.legal_moves():
            return Call()
        if board.rules.call == "off":
            self.room.address(seat, "eights_no_call_needed")
        elif board.is_call_due:
            self.tell_forced(seat)
        else:
            self.room.address(seat, "eights_has_called" if board.has_called else "eights_call_when")
        return None

    def _for_want_of_a_card(self, seat: Seat) -> Move | None:
        """«Jeg kan ikke legge» draws or passes, if it is true."""
        # A child is offered two of the cards next.
        if not (self.forced_move or self.table.players[seat].child):
            self.tell_options(seat)
        return self.forced_move

    def _ask_which_card(self, seat: Seat, said: Reading, cards: Cards) -> None:
        options = tuple(naming.with_card(card, said) for card in cards)
        favourite = naming.with_card(naming.picked("highest", cards)[0], said)
        with asking(self.room, WhichCard(options, favourite, said), seat):
            self.room.tell(seat, "choices_vri-atter", cards=list(cards))

    def _ask_which_suit(self, seat: Seat, said: Reading) -> None:
        """A child is offered the suits that they have most of."""
        longest = self._longest_suits(seat) or [Suit.HEARTS]
        is_child = self.table.players[seat].child
        options = tuple(said.but(turn_to=suit) for suit in (longest if is_child else Suit))
        question = WhichSuit(
            options,
            said.but(turn_to=longest[0]),
            said,
            is_help=is_child,
            favourite_is_offered=len(options) == 1,
        )
        with asking(self.room, question, seat):
            if is_child:
                self.room.tell(seat, "eights_which_suit_of", suits=longest)
            else:
                self.room.tell(seat, "eights_which_suit")

    def _longest_suits(self, seat: Seat) -> list[Suit]:
        held = Counter(card.suit for card in self.table.view(seat).hand if card.rank != WILD)
        return [suit for suit, _ in held.most_common(2)]

    def hint_for_question(self, seat: Seat) -> Phrase | None:
        if not isinstance(self.room.question, WhichSuit):
            return None
        if longest := self._longest_suits(seat):
            return Phrase("eights_suit_hint", {"suit": longest[0]})
        return Phrase("eights_any_suit")

    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None:
        board, said = self.board, self._said
        if move == Draw() and self.forced_move:
            self.tell_forced(seat)
        elif reason is Refusal.MUST_DRAW and board.rules.draws >= DECK_SIZE:
            self.room.tell(seat, "eights_must_draw_all")
        elif reason is not Refusal.NOT_HELD:
            left, draws = Amount(board.draws_left, "cards"), Amount(board.rules.draws, "cards")
            facts = {**vars(move), "fitting": self._fitting, "left": left, "draws": draws}
            self.room.tell(seat, REFUSALS[reason], **facts)
        elif (rank := naming.rank_named(said)) and said.suit:
            self.room.tell(seat, "eights_no_such_card", card=Card(rank, said.suit))
        else:
            key = "eights_no_such_rank" if rank else "eights_no_such_suit"
            self.room.tell(seat, key, rank=rank, suit=said.suit)

    def reading_of(self, decision: Move) -> Reading:
        return naming.reading_of(decision)

    def expected(self) -> list[Reading]:
        if (seat := self.table.actor) is None:
            return []
        named = [each for card in self.playable(seat) for each in naming.ways_to_name(card)]
        if isinstance(self.room.question, WhichSuit):
            named += [Reading.of(Intent.PLAY, suit=suit) for suit in Suit]
        takes_yes = self.forced_move or self._drawn_card_that_fits(seat)
        return super().expected() + named + [Reading(Intent.YES)] * bool(takes_yes)

    # From the game to words.

    def narrate(self, event: Event, action: Action) -> None:
        self._narrator.narrate(event, action)

    def sum_up(self, upcoming: Event | None = None) -> None:
        self._narrator.sum_up(upcoming)

    def prompt_person(self, seat: Seat) -> None:
        room, board = self.room, self.board
        is_child = self.table.players[seat].child
        if not (board.is_mid_turn and self._narrator.latest):
            self._open_turn(seat)
        if self.forced_move:
            self.tell_forced(seat)
        elif card := self._drawn_card_that_fits(seat):
            self._offer_drawn_card(seat, card)
        elif board.is_mid_turn:
            room.tell(seat, "eights_which" if board.draws_left else "eights_card_or_pass")
        elif self.is_first_decision(seat) and not (is_child and room.child_uses_keys):
            card = naming.picked("lowest", self.playable(seat))[0]
            room.tell(seat, "eights_example", card=card)
        elif is_child and not room.child_uses_keys:
            room.tell(seat, "eights_follow", fitting=self._fitting)
        if is_child and Call() in self.table.legal_moves() and not room.child_uses_keys:
            room.tell(seat, "eights_remember_to_call")

    def _open_turn(self, seat: Seat) -> None:
        """Also when it is taken up again half way."""
        room = self.room
        if not isinstance(self._narrator.latest, TurnedUp | Played):
            say_what_lies(room, self.board)
        room.address(seat, "your_turn")
        self.say_hand(seat, is_reminder=True)
        room.teach(seat, "lesson_eights_goal")
        room.teach(seat, "lesson_eights_eight")
        room.teach(seat, "lesson_choices")
        if card := self._card_just_drawn():
            self.tell_drawn(seat, card)

    def _offer_drawn_card(self, seat: Seat, card: Card) -> None:
        if not self.table.players[seat].child or self.playable(seat) != (card,):
            self.room.tell(seat, "eights_it_fits", card=card)
            return
        otherwise = self.reading_of(self.table.legal_moves()[-1])
        question = YesOrNo(naming.with_card(card, HELPED), otherwise, harmless=True)
        with asking(self.room, question, seat):
            self.room.tell(seat, "choices_vri-atter", cards=[card])

    def tell_forced(self, seat: Seat) -> None:
        board = self.board
        follows_a_draw = isinstance(self._narrator.latest, Drew) and board.drawn
        self.room.tell(seat, "eights_it_does_not_fit" if follows_a_draw else "eights_none_fits")
        if board.draws_left:
            self.room.tell(seat, "eights_draw_again" if board.drawn else "eights_draw")
        else:
            self.room.tell(seat, "eights_pass" if board.drawable else "eights_pass_with_no_stock")

    def tell_options(self, seat: Seat) -> None:
        most = MOST_CARDS_LISTED_FOR_A_CHILD if self.room.has_child else None
        self.room.tell(seat, "eights_options", cards=[*by_suit(self.playable(seat))][:most])

    def phrase(self, what: str, decision: Move) -> Phrase:
        match decision:
            case Play(_, None):
                return super().phrase(what, decision)
            case Play():
                return Phrase(f"eights_{what}_turn", vars(decision))
        return Phrase(f"eights_{what}_{decision}")

    def enter_label(self, forced: Move) -> Phrase:
        return Phrase("screen_enter_passes" if forced == Pass() else "screen_enter_draws_one")

    def playable(self, seat: Seat) -> Cards:
        return self.board.playable(self.table.view(seat).hand)

    def choice_with(self, best: Move) -> tuple[EitherOr, Phrase]:
        assert self.table.actor is not None
        playable = self.playable(self.table.actor)
        first = best.card if isinstance(best, Play) else naming.picked("highest", playable)[0]
        cards = by_suit([first, *naming.picked("lowest", without(playable, [first]))])
        question = WhichCard(
            tuple(naming.with_card(card, HELPED) for card in cards),
            naming.with_card(first, HELPED),
            HELPED,
            is_help=True,
            favourite_is_offered=len(cards) == 1,
        )
        return question, Phrase("choices_vri-atter", {"cards": list(cards)})

    def cards_for(self, seat: Seat, option: Reading) -> Cards:
        hand = self.table.view(seat).hand
        if option.turn_to:
            return tuple(c for c in hand if c.suit == option.turn_to and c.rank != WILD)
        return naming.cards_named(option, hand)

    def praise(self, seat: Seat) -> Phrase | None:
        events = self.table.round_events()
        played = sum(isinstance(event, Played) and event.player == seat for event in events)
        return Phrase("eights_praise", {"cards": Amount(played, "cards")}) if played else None

    @property
    def _fitting(self) -> Phrase:
        top, facts = self.board.top, {"suit": self.board.suit, "rank": self.board.top.rank}
        return Phrase("eights_suit_or_eight" if top.rank == WILD else "eights_suit_or_rank", facts)

    def _drawn_card_that_fits(self, seat: Seat) -> Card | None:
        card = self._card_just_drawn()
        return card if card in self.playable(seat) else None

    def _card_just_drawn(self) -> Card | None:
        last = self.table.actions[-1]
        return last.drawn if last.move == Draw() else None
