"""The dealer of Svarteper.

All that is said aloud follows from the events. The card that changed hands is told to the two who
saw it, in lines that are there whichever card it was.
"""

from enum import Enum

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import Choose, No, Yes
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.lessons import teach
from kortspill.engine.bot import Level
from kortspill.engine.cards import Card, Rank, Suit
from kortspill.engine.events import Event, Seat
from kortspill.engine.moves import Move
from kortspill.engine.table import Action
from kortspill.games.svarteper.moves import Lost, PairLaid, Pull, Pulled, WentSafe
from kortspill.games.svarteper.rules import SVARTEPER, MaidBoard
from kortspill.games.svarteper.verbs import PullCard
from kortspill.lang.nb.phrasebook import Amount, Phrase

MOST_LINES_BEFORE_A_LESSON = 3


class MaidDealer(Dealer[MaidBoard]):
    #: The pairs that computer players have made, for a child to hear of in one sentence.
    _untold_pairs: tuple[PairLaid, ...] = ()
    #: A person has, in this turn. That takes few words, and leaves room for a lesson.
    _has_made_a_pair = False

    # From words to a move.

    @property
    def forced_move(self) -> Move | None:
        """Any card, since none is a better choice than another."""
        if self.table.actor is None:
            return None
        return self.table.computer_move(self.bot, Level.NORMAL)

    def move_meant(self, seat: Seat, command: Command) -> Move | None:
        source, is_child = self.board.source_for(seat), self._is_child(seat)
        if isinstance(command, Yes):
            return self.forced_move
        if not isinstance(command, PullCard):
            if not (is_child and isinstance(command, No)):
                self.tell_options(seat)
            return None
        if self.turn.seats.seat_of(command.player) not in (None, source) and not is_child:
            self.turn.address(seat, "maid_wrong_neighbour", target=self.turn.person(source))
            return None
        cards = self.board.held[source]
        position = command.position_among(cards)
        if position is None:
            return self.forced_move
        # A child who counts too far means the far end.
        return Pull(min(max(position, 1), cards) if is_child else position)

    def verb_for(self, move: Move) -> Verb:
        assert isinstance(move, Pull)
        return PullCard(position=move.position)

    def verb_for_choice(self, choice: Choose) -> Verb:
        return PullCard(position=-1 if choice.topic is Choose.Topic.LAST else choice.option)

    def expected(self) -> list[Command]:
        if self.table.actor is None:
            return []
        others = [PullCard(), PullCard(in_the_middle=True), PullCard(position=-1), Yes()]
        last = Choose(option=2, topic=Choose.Topic.LAST)
        return [*super().expected(), *others, Choose(option=1), Choose(option=2), last]

    def explain_refusal(self, seat: Seat, move: Move, reason: Enum) -> None:
        self.turn.address(seat, "maid_no_such_card", **self._neighbour(seat))

    def tell_options(self, seat: Seat) -> None:
        self.turn.address(seat, "maid_options", **self._neighbour(seat))

    def tell_forced(self, seat: Seat) -> None:
        self.turn.address(seat, "maid_any_will_do", **self._neighbour(seat))

    def enter_label(self, forced: Move) -> Phrase:
        return Phrase("maid_screen_enter")

    def prompt_person(self, seat: Seat) -> None:
        turn, is_child = self.turn, self._is_child(seat)
        self.say_hand(seat, is_reminder=True)
        if self.is_first_decision(seat):
            key = "maid_first_prompt_child" if is_child else "maid_prompt"
            turn.address(seat, key, **self._neighbour(seat))
            if not is_child:
                turn.say_also("maid_example")
            return
        key = "maid_prompt_child" if is_child else "maid_prompt"
        turn.address(seat, key, **self._neighbour(seat))
        if self._has_made_a_pair and turn.script.public_lines <= MOST_LINES_BEFORE_A_LESSON:
            teach(turn, seat, Phrase("lesson_maid_goal"))

    # From events to words.

    def narrate(self, event: Event, action: Action) -> None:
        match event:
            case PairLaid() if action.move is None:
                self._narrate_dealt(event, action)
            case Pulled() if not self._is_unwatched(event, action):
                self._narrate_draw(event, action)
            case WentSafe(player) if self._is_news(event, action):
                self.turn.say("maid_safe", players=[self.turn.person(player)])

    def _narrate_dealt(self, pair: PairLaid, action: Action) -> None:
        """Name each player's dealt pairs, unless a child is waiting to begin."""
        pairs = (each for each in action.events if isinstance(each, PairLaid))
        own = [each.rank for each in pairs if each.player == pair.player]
        if pair.rank == own[0] and not self.turn.seats.has_child:
            self.turn.say("maid_dealt_pairs", player=self.turn.person(pair.player), ranks=own)

    def _narrate_draw(self, draw: Pulled, action: Action) -> None:
        assert action.drawn is not None
        turn, players = self.turn, self.table.players
        pair = next((each for each in action.events if isinstance(each, PairLaid)), None)
        facts = {"player": turn.person(draw.player), "target": turn.person(draw.target)}
        is_person = players[draw.player].is_present
        if pair and is_person:
            self._has_made_a_pair = True
            turn.say("maid_own_pair", rank=pair.rank, **facts)
        elif pair and turn.seats.has_child:
            self._untold_pairs += (pair,)
        elif pair:
            turn.say("maid_pair", rank=pair.rank, **facts)
        elif not turn.seats.has_child:
            turn.say("maid_no_pair", **facts)
        elif is_person and turn.seats.is_shared:
            turn.say("maid_own_no_pair")
        elif players[draw.target].is_present and turn.seats.is_shared:
            turn.say("maid_computer_draws", **facts)
        if pair is None:
            if is_person:
                self.tell_drawn(draw.player, action.drawn)
            self._tell_taken(draw, action.drawn)

    def sum_up(self, upcoming: Event | None = None) -> None:
        is_more = isinstance(upcoming, Pulled | PairLaid | WentSafe)
        if is_more or not self._untold_pairs:
            return
        pairs, self._untold_pairs = self._untold_pairs, ()
        if isinstance(upcoming, Lost) or not self.table.has_begun:
            return  # How it begins or ends is the news.
        if pairs[1:]:
            self.turn.say("maid_computers_pairs", pairs=len(pairs))
        else:
            player = self.turn.person(pairs[0].player)
            self.turn.say("maid_computer_pair", player=player, rank=pairs[0].rank)

    def _is_unwatched(self, draw: Pulled, action: Action) -> bool:
        """Return whether the people are safe, and the computer plays the rest among itself."""
        playing = {draw.player, draw.target, *(s for s, n in enumerate(action.board.held) if n)}
        people = {seat for seat, player in enumerate(self.table.players) if player.is_present}
        return bool(people) and not people & playing

    def _is_news(self, safe: WentSafe, action: Action) -> bool:
        """Return whether to say that a player is safe. A child hears it of people only."""
        draw = action.events[0]
        assert isinstance(draw, Pulled)
        if action.board.over or self._is_unwatched(draw, action):
            return False
        return self.table.players[safe.player].is_present or not self.turn.seats.has_child

    # For one person only.

    def tell_drawn(self, seat: Seat, card: Card) -> None:
        self.turn.tell(seat, "maid_drew", card=card)

    def _tell_taken(self, draw: Pulled, card: Card) -> None:
        """Say which card went. A child who has nobody to keep it from hears only of Svarteper."""
        turn, seat = self.turn, draw.target
        is_spared = self._is_child(seat) and not turn.seats.is_shared and card != SVARTEPER
        if self.table.players[seat].is_present and not is_spared:
            turn.tell(seat, "maid_taken", player=turn.person(draw.player), card=card)

    def tell_cards(self, seat: Seat, rank: Rank | None, suit: Suit | None) -> None:
        if rank is SVARTEPER.rank:
            has_him = SVARTEPER in self.table.view(seat).hand
            self.turn.tell(seat, "maid_you_have_him" if has_him else "maid_you_lack_him")
        else:
            super().tell_cards(seat, rank, suit)

    def _neighbour(self, seat: Seat) -> dict[str, object]:
        source = self.board.source_for(seat)
        cards = Amount(self.board.held[source], "cards")
        return {"target": self.turn.person(source), "cards": cards}

    def _is_child(self, seat: Seat) -> bool:
        return self.turn.seats.profile(seat).needs_guidance
