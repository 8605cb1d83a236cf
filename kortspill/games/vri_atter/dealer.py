"""The dealer of Vri åtter."""

from collections import Counter
from dataclasses import replace
from enum import Enum
from functools import cached_property

from kortspill.commands.base import Command, Pick, Verb
from kortspill.commands.common import Yes
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.lessons import HOW_TO_GET_HELP, teach
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import EitherOr, YesOrNo
from kortspill.engine.cards import DECK_SIZE, Card, Cards, Rank, Suit, by_suit, without
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move
from kortspill.engine.table import Action
from kortspill.games.vri_atter.commentator import say_what_lies
from kortspill.games.vri_atter.moves import (
    Call,
    Draw,
    Drew,
    End,
    Pass,
    Passed,
    Play,
    Played,
    Refusal,
    TurnedUp,
)
from kortspill.games.vri_atter.narrator import Narrator
from kortspill.games.vri_atter.questions import WhichCard, WhichSuit
from kortspill.games.vri_atter.rules import WILD, EightsBoard
from kortspill.games.vri_atter.verbs import CallLastCard, DrawOne, EightsTopic, PassTurn, PlayCard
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
HELPED = PlayCard(calls=True)
#: The moves that name no card.
PLAIN_MOVES: dict[type[Verb], Move] = {DrawOne: Draw(), PassTurn: Pass(), CallLastCard: Call()}


class EightsDealer(Dealer[EightsBoard]):
    #: What was last said of a card, for a refusal to repeat.
    _said = PlayCard()

    @cached_property
    def _narrator(self) -> Narrator:
        return Narrator(self)

    def _next_action(self) -> Action | None:
        if self.table.forced_move() == End():
            return self.table.play(End())
        return super()._next_action()

    # From words to a move.

    def move_meant(self, seat: Seat, command: Command) -> Move | None:
        drawn = self._drawn_card_that_fits(seat)
        match command:
            case CallLastCard():
                return self._call(seat)
            case DrawOne(topic=EightsTopic.CANNOT):
                return self._for_want_of_a_card(seat)
            case DrawOne() | PassTurn():
                return PLAIN_MOVES[type(command)]
            case PlayCard() if command.names_a_card:
                return self._play(seat, command)
            case PlayCard() if drawn:
                return self._play(seat, command.with_card(drawn))
            case Yes() if drawn:
                return self._play(seat, PlayCard().with_card(drawn))
            case Yes() if self.forced_move:
                return self.forced_move
        if self.forced_move:
            self.tell_forced(seat)
        else:
            self.turn.tell(seat, "eights_which" if self.board.draws_left else "eights_card_or_pass")
        return None

    def _play(self, seat: Seat, said: PlayCard) -> Play | None:
        view, self._said = self.table.view(seat), said
        held = said.cards_named(view.hand)
        fitting = tuple(filter(self.board.takes, held))
        if said.pick:
            fitting = _picked(said.pick, fitting)
        if not fitting:
            return Play((held or said.cards_named())[0])
        if len(fitting) > 1:
            self._ask_which_card(seat, said, fitting)
            return None
        card, is_last = fitting[0], len(view.hand) == 1
        if card.rank == WILD and not (said.turn_to or is_last):
            self._ask_which_suit(seat, said.with_card(card))
            return None
        calls = self.board.is_call_due and self._has_said_call(seat, said)
        return Play(card, None if is_last else said.turn_to, calls)

    def _has_said_call(self, seat: Seat, said: PlayCard) -> bool:
        """Return whether «Olsen» came with this card, or one just asked about or refused."""
        session, senders = self.turn.session, (None, self.turn.seats.id_of(seat))
        earlier = (
            one for each in senders for one in session.attempts.said_at(each, session.version)
        )
        return any(isinstance(each, PlayCard) and each.calls for each in (said, *earlier))

    def _call(self, seat: Seat) -> Call | None:
        board = self.board
        if Call() in self.table.legal_moves():
            return Call()
        if board.rules.call == "off":
            self.turn.address(seat, "eights_no_call_needed")
        elif board.is_call_due:
            self.tell_forced(seat)
        else:
            self.turn.address(seat, "eights_has_called" if board.has_called else "eights_call_when")
        return None

    def _for_want_of_a_card(self, seat: Seat) -> Move | None:
        """Return the draw or pass that «jeg kan ikke legge» means, if it is true."""
        # A child is offered two of the cards next.
        if not (self.forced_move or self.turn.seats.profile(seat).needs_guidance):
            self.tell_options(seat)
        return self.forced_move

    def _ask_which_card(self, seat: Seat, said: PlayCard, cards: Cards) -> None:
        options = tuple(said.with_card(card) for card in cards)
        favourite = said.with_card(_picked(Pick.HIGHEST, cards)[0])
        with asking(self.turn, WhichCard(options, favourite, said), seat):
            self.turn.tell(seat, "choices_vri-atter", cards=list(cards))

    def _ask_which_suit(self, seat: Seat, said: PlayCard) -> None:
        """Ask which suit follows an eight. A child is offered those that they have most of."""
        longest = self._longest_suits(seat) or [Suit.HEARTS]
        is_child = self.turn.seats.profile(seat).needs_guidance
        options = tuple(replace(said, turn_to=suit) for suit in (longest if is_child else Suit))
        question = WhichSuit(
            options,
            replace(said, turn_to=longest[0]),
            said,
            is_help=is_child,
            favourite_is_offered=len(options) == 1,
        )
        with asking(self.turn, question, seat):
            if is_child:
                self.turn.tell(seat, "eights_which_suit_of", suits=longest)
            else:
                self.turn.tell(seat, "eights_which_suit")

    def _longest_suits(self, seat: Seat) -> list[Suit]:
        held = Counter(card.suit for card in self.table.view(seat).hand if card.rank != WILD)
        return [suit for suit, _ in held.most_common(2)]

    def hint_for_question(self, seat: Seat) -> Phrase | None:
        if not isinstance(self.turn.question, WhichSuit):
            return None
        if longest := self._longest_suits(seat):
            return Phrase("eights_suit_hint", {"suit": longest[0]})
        return Phrase("eights_any_suit")

    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None:
        board, said = self.board, self._said
        if (move == Draw() or reason is Refusal.LAST_EIGHT) and self.forced_move:
            self.tell_forced(seat)
        elif reason is Refusal.MUST_DRAW and board.rules.draws >= DECK_SIZE:
            self.turn.tell(seat, "eights_must_draw_all")
        elif reason is not Refusal.NOT_HELD:
            left, draws = Amount(board.draws_left, "cards"), Amount(board.rules.draws, "cards")
            facts = {**vars(move), "fitting": self._fitting, "left": left, "draws": draws}
            self.turn.tell(seat, REFUSALS[reason], **facts)
        elif (rank := said.rank_named) and said.suit:
            self.turn.tell(seat, "eights_no_such_card", card=Card(rank, said.suit))
        else:
            key = "eights_no_such_rank" if rank else "eights_no_such_suit"
            self.turn.tell(seat, key, rank=rank, suit=said.suit)

    def verb_for(self, move: Move) -> Verb:
        if isinstance(move, Play):
            return PlayCard(turn_to=move.turn_to).with_card(move.card)
        return next(verb() for verb, each in PLAIN_MOVES.items() if each == move)

    def verb_for_card(self, rank: Rank, suit: Suit | None) -> Verb:
        return PlayCard(rank=rank, suit=suit)

    def expected(self) -> list[Command]:
        if (seat := self.table.actor) is None:
            return []
        named: list[Command] = [
            PlayCard(rank=rank, suit=suit)
            for card in self.playable(seat)
            for rank, suit in (card, (card.rank, None), (None, card.suit))
        ]
        if isinstance(self.turn.question, WhichSuit):
            named += [PlayCard(suit=suit) for suit in Suit]
        takes_yes = self.forced_move or self._drawn_card_that_fits(seat)
        return super().expected() + named + [Yes()] * bool(takes_yes)

    # From the game to words.

    def narrate(self, event: Event, action: Action) -> None:
        self._narrator.narrate(event, action)

    def sum_up(self, upcoming: Event | None = None) -> None:
        self._narrator.sum_up(upcoming)

    def prompt_person(self, seat: Seat) -> None:
        turn, board = self.turn, self.board
        is_child = self.turn.seats.profile(seat).needs_guidance
        if not (board.is_mid_turn and self._narrator.latest):
            self._open_turn(seat)
        if self.forced_move:
            self.tell_forced(seat)
        elif card := self._drawn_card_that_fits(seat):
            self._offer_drawn_card(seat, card)
        elif board.is_mid_turn:
            turn.tell(seat, "eights_which" if board.draws_left else "eights_card_or_pass")
        elif self.is_first_decision(seat) and not (is_child and turn.seats.profile(seat).uses_keys):
            card = _picked(Pick.LOWEST, self.playable(seat))[0]
            turn.tell(seat, "eights_example", card=card)
        elif is_child and not turn.seats.profile(seat).uses_keys:
            turn.tell(seat, "eights_follow", fitting=self._fitting)
        if (
            is_child
            and Call() in self.table.legal_moves()
            and not turn.seats.profile(seat).uses_keys
        ):
            turn.tell(seat, "eights_remember_to_call")

    def _open_turn(self, seat: Seat) -> None:
        """Announce a person's turn, also when it is resumed half way."""
        turn = self.turn
        latest = self._narrator.latest
        is_unchanged = isinstance(latest, Passed) and turn.seats.is_child_alone
        if not (isinstance(latest, TurnedUp | Played) or is_unchanged):
            say_what_lies(turn, self.board)
        # What a child is told to do next says whose turn it is.
        is_told = not (turn.seats.profile(seat).uses_keys or turn.session.settings.brief)
        if not (turn.seats.is_child_alone and is_told):
            turn.address(seat, "your_turn")
        self.say_hand(seat, is_reminder=True)
        rules = Phrase("lesson_eights_goal"), Phrase("lesson_eights_eight")
        teach(turn, seat, *rules, HOW_TO_GET_HELP)
        if card := self._card_just_drawn():
            self.tell_drawn(seat, card)

    def _offer_drawn_card(self, seat: Seat, card: Card) -> None:
        if not self.turn.seats.profile(seat).needs_guidance or self.playable(seat) != (card,):
            self.turn.tell(seat, "eights_it_fits", card=card)
            return
        otherwise = self.verb_for(self.table.legal_moves()[-1])
        question = YesOrNo(HELPED.with_card(card), otherwise, harmless=True)
        with asking(self.turn, question, seat):
            self.turn.tell(seat, "eights_play_it", card=card)

    def tell_forced(self, seat: Seat) -> None:
        board = self.board
        follows_a_draw = isinstance(self._narrator.latest, Drew) and board.drawn
        key = "eights_it_does_not_fit" if follows_a_draw else "eights_none_fits"
        is_barred = board.rules.bars(self.table.view(seat).hand)
        self.turn.tell(seat, "eights_not_last" if is_barred else key)
        if board.draws_left:
            self.turn.tell(seat, "eights_draw_again" if board.drawn else "eights_draw")
        else:
            key = "eights_pass" if board.drawable else "eights_pass_with_no_stock"
            self.turn.tell(seat, key, drawn=Amount(board.drawn, "cards"))

    def tell_options(self, seat: Seat) -> None:
        most = MOST_CARDS_LISTED_FOR_A_CHILD if self.turn.seats.has_child else None
        self.turn.tell(seat, "eights_options", cards=[*by_suit(self.playable(seat))][:most])

    def phrase(self, what: str, decision: Move) -> Phrase:
        match decision:
            case Play(_, None):
                return super().phrase(what, decision)
            case Play(card, suit):
                return Phrase(f"eights_{what}_turn", {"card": card, "chosen_suit": suit})
        return Phrase(f"eights_{what}_{decision}")

    def enter_label(self, forced: Move) -> Phrase:
        return Phrase("screen_enter_passes" if forced == Pass() else "screen_enter_draws_one")

    def playable(self, seat: Seat) -> Cards:
        return self.board.playable(self.table.view(seat).hand)

    def choice_with(self, best: Move) -> tuple[EitherOr, Phrase]:
        assert self.table.actor is not None
        playable = self.playable(self.table.actor)
        first = best.card if isinstance(best, Play) else _picked(Pick.HIGHEST, playable)[0]
        cards = by_suit([first, *_picked(Pick.LOWEST, without(playable, [first]))])
        question = WhichCard(
            tuple(HELPED.with_card(card) for card in cards),
            HELPED.with_card(first),
            HELPED,
            is_help=True,
            favourite_is_offered=len(cards) == 1,
        )
        return question, Phrase("choices_vri-atter", {"cards": list(cards)})

    def cards_for(self, seat: Seat, option: Command) -> Cards:
        assert isinstance(option, PlayCard)
        hand = self.table.view(seat).hand
        if option.turn_to:
            return tuple(c for c in hand if c.suit == option.turn_to and c.rank != WILD)
        return option.cards_named(hand)

    def groups_of(self, seat: Seat) -> list[Cards]:
        return [(card,) for card in by_suit(self.table.view(seat).hand)]

    def in_words(self, cards: Cards) -> object:
        return list(cards)

    def tell_cards(self, seat: Seat, rank: Rank | None, suit: Suit | None) -> None:
        if suit:
            cards = [card for card in self.hand_of(seat) if card.suit == suit]
            self.turn.tell(seat, "hand" if cards else "hand_lacks_suit", hand=cards, suit=suit)
        else:
            super().tell_cards(seat, rank, suit)

    @property
    def _fitting(self) -> Phrase:
        top, facts = self.board.top, {"suit": self.board.suit, "rank": self.board.top.rank}
        return Phrase("eights_suit_or_eight" if top.rank == WILD else "eights_suit_or_rank", facts)

    def _drawn_card_that_fits(self, seat: Seat) -> Card | None:
        card = self._card_just_drawn()
        return card if card in self.playable(seat) else None

    def _card_just_drawn(self) -> Card | None:
        last = self.table.latest_play
        return last.drawn if last.move == Draw() else None


def _picked(pick: Pick, cards: Cards) -> Cards:
    """Return the lowest or the highest card, sparing an eight."""
    plain = [card for card in cards if card.rank != WILD] or [*cards]
    return tuple(plain[:1] if pick is Pick.LOWEST else plain[-1:])
