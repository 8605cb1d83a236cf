"""The base dealer, which hosts a game with the table's own cards."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from typing import Any, Generic, cast

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import Choose, Skip, Yes
from kortspill.dialogue.hosts import open_hands, opponents, results
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.hosts.lists import in_sentences
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import EitherOr, YesOrNo
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.turn import Turn
from kortspill.engine.bot import Bot
from kortspill.engine.cards import Card, Cards, Rank, Suit, of_rank, ranks_in
from kortspill.engine.contract import B
from kortspill.engine.events import Dealt, Event, GameOver, LastRoundSet, Redone, Seat, Undone
from kortspill.engine.moves import IllegalMove, Move
from kortspill.engine.table import Action, Table
from kortspill.lang.nb.phrasebook import Amount, HandInWords, Phrase
from kortspill.lang.nb.suggestions import examples
from kortspill.utterance import Situation

#: A longer hand is not read to a child as the game opens.
MOST_GROUPS_IN_AN_OPENING = 2


class Dealer(Host, Generic[B]):
    def __init__(self, turn: Turn, commentator: Commentator[Any], table: Table, bot: Bot) -> None:
        super().__init__(turn, commentator)
        self.table, self.bot = table, bot
        self._hands_told: dict[Seat, Cards] = {}
        self._has_named_a_rank = False

    @property
    def board(self) -> B:
        return cast(B, self.table.board)

    # What each game must implement.

    @abstractmethod
    def move_meant(self, seat: Seat, command: Command) -> Move | None:
        """Return the move meant, legal or not; or ask for the rest, or say why there is none."""

    @abstractmethod
    def verb_for(self, move: Move) -> Verb:
        """Return the verb with which the actor makes the move."""

    @abstractmethod
    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None: ...

    @abstractmethod
    def narrate(self, event: Event, action: Action) -> None: ...

    @abstractmethod
    def prompt_person(self, seat: Seat) -> None: ...

    @abstractmethod
    def tell_forced(self, seat: Seat) -> None:
        """Tell someone who has no choice what to say."""

    @abstractmethod
    def tell_options(self, seat: Seat) -> None: ...

    # What a game may override.

    def phrase(self, what: str, decision: Move) -> Phrase:
        """Return a phrase about a move.

        `what` is `move`, `suggestion`, `choices`, `undone`, `review` or `review_better`.
        """
        facts = dict(vars(decision))
        if "target" in facts:
            facts["target"] = self.turn.person(facts["target"])
        return Phrase(f"{what}_{self.table.game.id}", facts)

    def sentence_for(self, move: Move) -> Phrase:
        """Return the sentence that the actor can say to make the move."""
        return self.phrase("move", move)

    def verb_for_card(self, rank: Rank, suit: Suit | None) -> Verb | None:
        """Return the verb that plays that card, in a game where cards are played."""
        return None

    def verb_for_choice(self, choice: Choose) -> Verb | None:
        """Return the move that «den første» is when no choice was offered, if it is one."""
        return None

    def enter_label(self, forced: Move) -> Phrase:
        return Phrase("screen_enter_plays")

    def playable(self, seat: Seat) -> Cards:
        return self.table.view(seat).hand

    def choice_with(self, best: Move) -> tuple[EitherOr, Phrase]:
        """Build a helping choice between the best move and one that differs in rank alone."""
        favourite = self.verb_for(best)
        partial = replace(favourite, rank=None)
        others = [
            each
            for each in map(self.verb_for, self.table.legal_moves())
            if each != favourite and replace(each, rank=None) == partial
        ]
        options = tuple(sorted([favourite, *others[:1]], key=lambda each: each.rank or 0))
        question = EitherOr(
            options, favourite, partial, is_help=True, favourite_is_offered=not others
        )
        phrase, ranks = self.phrase("choices", best), [each.rank for each in options]
        return question, Phrase(phrase.key, {**phrase.facts, "ranks": ranks})

    def hint_for_question(self, seat: Seat) -> Phrase | None:
        """Return a hint for someone who has said half a move, and is asked for the rest."""
        return None

    def cards_for(self, seat: Seat, option: Command) -> Cards:
        """Return the cards that a screen shows for one option of a choice from `choice_with`."""
        rank = option.rank if isinstance(option, Verb) else None
        return of_rank(self.table.view(seat).hand, rank) if rank else ()

    def tell_cards(self, seat: Seat, rank: Rank | None, suit: Suit | None) -> None:
        """Answer «hva har jeg?», which may be about one rank or suit."""
        if rank:
            self.turn.tell(
                seat, "hand_count", counted=Amount(self.table.view(seat).count(rank), rank)
            )
        else:
            self.say_hand(seat)

    def tell_drawn(self, seat: Seat, card: Card) -> None:
        self.turn.tell(seat, "drew", card=card)

    def play_forced(self, seat: Seat, move: Move) -> None:
        """Play a forced move for someone who wanted help with it."""
        self.play(move)

    def sum_up(self, upcoming: Event | None = None) -> None:
        """Say the events that were gathered for one sentence, unless `upcoming` belongs in it."""

    # The course of the game.

    @property
    def forced_move(self) -> Move | None:
        return self.table.forced_move()

    def begin(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        while not self._only_computers_are_left() and (action := self._next_action()):
            self.record(action)
        if self._only_computers_are_left() and self.turn.session.mode.for_program:
            self.skip()
        self.prompt()

    def prompt(self) -> None:
        self.sum_up()
        self.turn.script.begin_step()
        if self.table.actor is not None:
            self.prompt_person(self.table.actor)
        elif self._only_computers_are_left():
            ask(self.turn, YesOrNo(Skip(), Skip(watches_a_round=True), harmless=True), "offer_skip")

    def make_move(self, command: Command, *, may_retry: bool = True) -> None:
        seat = self.table.actor
        if seat is None:
            self.prompt()
            return
        # A child who gets nowhere is offered two choices next, and needs no telling.
        is_child = self.turn.seats.profile(seat).needs_guidance
        is_shrug = is_child and isinstance(command, Yes) and not self.forced_move
        if is_shrug or (move := self.move_meant(seat, command)) is None:
            return
        self._has_named_a_rank = isinstance(command, Verb) and command.rank is not None
        try:
            self.play(move)
        except IllegalMove as refusal:
            self.explain_refusal(seat, move, refusal.reason)
            if may_retry and not is_child:
                # This is all that the others hear of the refusal.
                self.turn.address(seat, "try_again")

    def play(self, move: Move) -> None:
        """Play a move for the person who is to move, and go on. Raises `IllegalMove`."""
        self.record(self.table.play(move, said=True))
        self.go_on()

    def end_after(self, last_round: int) -> None:
        self.record(self.table.end_after(last_round))
        self.go_on()

    def moves(self, seat: Seat) -> list[Offer]:
        legal = self.table.legal_moves() if seat == self.table.actor else []
        return [Offer(self.verb_for(move), self.sentence_for(move)) for move in legal]

    def expected(self) -> list[Command]:
        return [self.verb_for(move) for move in self.table.legal_moves()]

    def undo(self) -> None:
        undone = self.table.undo()
        decision = undone[0]
        assert decision.move is not None
        is_ending = decision.is_agreement
        phrase = Phrase("undone_ending") if is_ending else self.phrase("undone", decision.move)
        self.turn.happened(Undone())
        self.turn.say(phrase.key, player=self.turn.person(decision.seat), **phrase.facts)
        self.hide_what_was_seen(undone)
        self.go_on()

    def redo(self) -> None:
        self.turn.happened(Redone())
        self.turn.say("redone")
        for _ in self.table.to_redo():
            self.record(self.table.redo_action())
        self.sum_up()
        self.hide_what_was_seen(self.table.undone)
        self.go_on()

    def hide_what_was_seen(self, undone: Sequence[Action]) -> None:
        """Shuffle the remaining cards if `undone` showed any, so that nobody can peek by undo."""
        # A blind move needs no shuffle, since it cannot be made otherwise.
        has_seen = any(a.shows_hidden_cards and not (a.move and a.move.is_blind) for a in undone)
        if self.turn.seats.is_shared and has_seen and self.table.shuffle_the_rest():
            self.turn.say("shuffled_again")

    def skip(self, *, watch_a_round: bool = False) -> None:
        if not self._only_computers_are_left():
            self.turn.say("cannot_skip")
        elif watch_a_round:
            self.record(self.table.deal())
            self.go_on()
        else:
            while action := self._next_action():
                self.record(action, silently=True)

    def say_help(self) -> None:
        turn = self.turn
        names = (p.name for s, p in enumerate(turn.seats.players) if s != turn.speaker)
        others = tuple(name for name in names if name != UNNAMED)
        table = Situation(self.table.game.id, others, deck=turn.deck)
        turn.say("help", examples=examples(table))

    def record(self, action: Action, *, silently: bool = False) -> None:
        for event in action.events:
            self.sum_up(event)
            is_shown = not silently or isinstance(event, GameOver)
            self.turn.happened(event, action.board if is_shown else None)
            if isinstance(event, GameOver):
                self.commentator.announce_final_scores()
                results.announce_end(self.turn)
            elif isinstance(event, LastRoundSet):
                results.announce_last_round(self.turn, action.board)
            elif not silently:
                if isinstance(event, Dealt):
                    results.announce_deal(self.turn, action.board)
                    open_hands.settle_at_deal(self.turn)
                self.narrate(event, action)
        if not silently and (moment := opponents.moment_in(self.turn, self.table, action)):
            self.sum_up()
            opponents.remark_on(self.turn, moment)
        if action.move is None and action.events and not action.board.over and not silently:
            for seat in self.turn.seats.people:
                if self.table.players[seat].is_present and seat not in action.board.out:
                    is_short = len(self.groups_of(seat)) <= MOST_GROUPS_IN_AN_OPENING
                    is_read = self.turn.seats.profile(seat).must_hear_hand and (
                        is_short or self.table.has_begun
                    )
                    self.say_hand(seat, is_reminder=self.turn.seats.play_blind or not is_read)

    def goes_without_saying(self, action: Action) -> bool:
        """Return whether it is a card that a child, alone with the computer, has just named."""
        return action.said and self._has_named_a_rank and self.turn.seats.is_child_alone

    def _only_computers_are_left(self) -> bool:
        """Return whether a deal is due, somebody is present, and all who are present are out."""
        if not self.table.board.needs_deal:
            return False
        present = {seat for seat, player in enumerate(self.table.players) if player.is_present}
        return bool(present) and present <= self.table.board.out

    def _next_action(self) -> Action | None:
        actor = self.table.actor
        is_quick = actor is not None and self.turn.seats.is_spared_forced_moves(actor)
        return self.table.next_automatic_action(self.bot, quick=is_quick)

    # What is for one person only.

    def hand_of(self, seat: Seat) -> Cards:
        """Return the hand, in the order in which a player would hold it."""
        return tuple(card for group in self.groups_of(seat) for card in group)

    def groups_of(self, seat: Seat) -> list[Cards]:
        """Return the hand in groups of cards that are named together: «to konger»."""
        hand = self.table.view(seat).hand
        return [of_rank(hand, rank) for rank in ranks_in(hand)]

    def in_words(self, cards: Cards) -> object:
        """Return part of a hand as a wording's fact."""
        return HandInWords(cards)

    def say_hand(self, seat: Seat, *, is_reminder: bool = False) -> None:
        hand = self.table.view(seat).hand
        if self._hands_told.get(seat) == hand and is_reminder:
            return
        seats = self.turn.seats
        if is_reminder and seats.play_blind and seats.profile(seat).must_hear_hand:
            return
        # A secret hand always gets its line, or the lack of one would tell of a forced move.
        if is_reminder and seats.profile(seat).must_hear_hand and not seats.has_secrets(seat):
            # Read it out once, since the opening left it out to stay short.
            if self.table.board.round > 1 or len([*self._decisions_of(seat)]) != 1:
                return
            is_reminder = False
        self._hands_told[seat] = hand

        def sentence(groups: Sequence[Cards], is_first: bool) -> Phrase:
            said = self.in_words(tuple(card for group in groups for card in group))
            return Phrase("hand" if is_first else "hand_goes_on", {"hand": said})

        is_child, name = seats.profile(seat).needs_guidance, seats.name_of(seat)
        for each in in_sentences(self.groups_of(seat), sentence, for_child=is_child, to=name):
            (self.turn.remind if is_reminder else self.turn.tell)(seat, each.key, **each.facts)
        if not hand:
            self.turn.tell(seat, "hand_empty")

    def is_first_decision(self, seat: Seat) -> bool:
        return not any(self._decisions_of(seat))

    def _decisions_of(self, seat: Seat) -> Iterator[Action]:
        return (each for each in self.table.actions if each.is_decision and each.seat == seat)
