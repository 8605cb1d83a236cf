"""Hosting a game with the table's own cards: what Hopp i havet and Agurk have in common."""

from abc import abstractmethod

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.coach import Coach
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.questions.meanings import Watch
from kortspill.dialogue.response import Undone
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Cards, Rank, ranks_in
from kortspill.engine.events import Dealt, Event, GameOver, Seat
from kortspill.engine.moves import Decision, IllegalMove, Move, Reason
from kortspill.engine.table import Action, Table
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import Hand, Phrase

RANKS_PER_SENTENCE_FOR_A_CHILD = 3


class Dealer(Host):
    def __init__(self, room: Room, table: Table) -> None:
        super().__init__(room)
        self.table = table
        self._hands_told: dict[Seat, Cards] = {}

    # What differs between the games.

    @abstractmethod
    def narrate(self, event: Event, action: Action) -> None: ...

    @abstractmethod
    def prompt_person(self, seat: Seat) -> None: ...

    @abstractmethod
    def explain_refusal(self, seat: Seat, move: Move, reason: Reason) -> None: ...

    @abstractmethod
    def reading_of(self, move: Move) -> Reading: ...

    @abstractmethod
    def phrase(self, what: str, move: Decision) -> Phrase:
        """The game's wording for a `suggestion`, `undone`, `review` or `review_better`."""

    @abstractmethod
    def tell_forced(self, seat: Seat) -> None:
        """Tell someone who has no choice what to say."""

    @abstractmethod
    def tell_options(self, seat: Seat) -> None: ...

    @abstractmethod
    def tell_choices(self, seat: Seat, choices: list[Decision]) -> None: ...

    @abstractmethod
    def praise(self, seat: Seat) -> Phrase | None:
        """Something true that went well."""

    def play_forced(self, seat: Seat, move: Move) -> None:
        """For someone who wanted help with it."""
        self.play(move)

    def finish_narration(self) -> None:
        """Say whatever was being gathered into one sentence."""

    # The course of the game.

    @property
    def speaker(self) -> Seat | None:
        actor, people = self.table.actor, self.room.people
        if actor is not None and self.table.players[actor].is_present:
            return actor
        return people[0] if len(people) == 1 else None

    @property
    def forced_move(self) -> Move | None:
        return self.table.forced_move()

    def begin(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        while not self._only_computers_are_left():
            if (action := self._next_action()) is None:
                break
            self._record(action)
        if self._only_computers_are_left() and self.room.mode.for_program:
            self.skip()
        self.prompt()

    def prompt(self) -> None:
        self.finish_narration()
        if self.table.actor is not None:
            self.prompt_person(self.table.actor)
        elif self._only_computers_are_left():
            ask(self.room, YesOrNo(Reading(Intent.SKIP), Watch(), harmless=True), "offer_skip")

    def play(self, move: Move) -> None:
        seat = self.table.actor
        assert seat is not None
        try:
            action = self.table.play(move, said=True)
        except IllegalMove as refusal:
            self.explain_refusal(seat, move, refusal.reason)
        else:
            self._record(action)
            self.go_on()

    def ask_to_try_again(self, seat: Seat) -> None:
        """All that the others hear of a refusal. A child gets two choices instead."""
        if not self.table.players[seat].child:
            self.room.address(seat, "try_again")

    def expected(self) -> list[Reading]:
        return [self.reading_of(move) for move in self.table.legal_moves()]

    def undo(self) -> bool:
        action = self.table.undo()
        if action is None:
            return False
        assert isinstance(action.move, Decision)
        undone = self.phrase("undone", action.move)
        self.room.say(undone.key, player=self.room.person(action.seat), **undone.facts)
        self.room.events.append(Undone())
        self.go_on()
        return True

    def _record(self, action: Action, *, silently: bool = False) -> None:
        self.room.events += action.events
        for event in action.events:
            if isinstance(event, GameOver):
                self.finish_narration()
                results.announce_end(self.room, self.praise)
            elif not silently:
                if isinstance(event, Dealt):
                    results.announce_deal(self.room, action.board)
                self.narrate(event, action)
        if action.move is None and action.events and not action.board.over and not silently:
            for seat in self.room.people:
                if self.table.players[seat].is_present and seat not in action.board.out:
                    self.say_hand(seat, is_reminder=not self.table.players[seat].child)

    def _only_computers_are_left(self) -> bool:
        """Between rounds, with someone there to ask."""
        if not self.table.board.needs_deal:
            return False
        present = {seat for seat, player in enumerate(self.table.players) if player.is_present}
        return bool(present) and present <= self.table.board.out

    def skip(self) -> None:
        if not self._only_computers_are_left():
            self.room.say("cannot_skip")
            return
        while action := self._next_action():
            self._record(action, silently=True)

    def watch_a_round(self) -> None:
        self._record(self.table.deal())
        self.go_on()

    def _next_action(self) -> Action | None:
        return self.table.next_automatic_action(quick=self.room.quick)

    # What is for one person only.

    def say_hand(self, seat: Seat, *, is_reminder: bool = False) -> None:
        hand, is_child = self.table.view(seat).hand, self.room.has_child
        if is_reminder and (self._hands_told.get(seat) == hand or self.table.players[seat].child):
            return
        self._hands_told[seat] = hand
        ranks = ranks_in(hand)
        size = RANKS_PER_SENTENCE_FOR_A_CHILD if is_child else len(Rank)
        for start in range(0, len(ranks), size):
            part = tuple(card for card in hand if card.rank in ranks[start : start + size])
            key = "hand_goes_on" if start else "hand"
            (self.room.remind if is_reminder else self.room.tell)(seat, key, hand=Hand(part))
        if not hand:
            self.room.tell(seat, "hand_empty")

    def tell_hand(self, reading: Reading) -> None:
        Coach(self).tell_hand(reading)

    def give_hint(self, reading: Reading) -> None:
        Coach(self).give_hint(reading)

    def help_along(self, reading: Reading, *, after_silence: bool = False) -> None:
        Coach(self).help_along(reading, after_silence=after_silence)

    def review(self) -> None:
        Coach(self).review()

    def is_first_decision(self, seat: Seat) -> bool:
        return not any(
            action.said and action.seat == seat and isinstance(action.move, Decision)
            for action in self.table.actions
        )
