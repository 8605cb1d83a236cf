"""Refereeing Svarteper: it says how to make the pack, and notes who is safe and who lost."""

from collections.abc import Mapping
from dataclasses import replace

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import Tell
from kortspill.commands.scores import Points
from kortspill.dialogue.forms import Form
from kortspill.dialogue.hosts.referee import Referee, Said, topic_of
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, YesOrNo
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Entry, Noted
from kortspill.engine.marks import Correction
from kortspill.engine.notes import Amendment
from kortspill.games.svarteper.moves import WentSafe
from kortspill.games.svarteper.tracker import HasLost, IsSafe, MaidTracker
from kortspill.games.svarteper.verbs import MaidTopic
from kortspill.lang.nb.phrasebook import Phrase

LOST = Tell(topic=MaidTopic.LOST)


class MaidReferee(Referee[MaidTracker]):
    own_topics = (*Referee.own_topics, MaidTopic.SAFE, MaidTopic.LOST, MaidTopic.HOLDER)

    def say_how_to_deal(self) -> None:
        turn, board = self.turn, self.tracker.board
        turn.say("maid_referee_pack", pairs=board.rules.pairs)
        turn.say("maid_referee_deal", dealer=turn.person(board.dealer))

    def prompt(self) -> None:
        if not self.ledger.board.over:
            self.turn.script.begin_step()
            self.turn.say("maid_referee_tell")

    def say_whose_turn(self) -> None:
        self.turn.say("answer_turns_unknown")

    def narrate(self, event: Event, noted: Noted) -> None:
        if isinstance(event, WentSafe) and not noted.tracker.board.over:
            self.turn.say("maid_safe", players=[self.turn.person(event.player)])

    def read_back_amended(self, entry: Entry, before: Board) -> None:
        for noted in entry.noted:
            for event in noted.events:
                self.narrate(event, noted)

    def moves(self, seat: Seat) -> list[Offer]:
        if not self.ledger.board.held[seat]:
            return []
        safe = Tell(topic=MaidTopic.SAFE, player=self.turn.seats.name_of(seat))
        return [Offer(safe, Phrase("maid_say_safe"))]

    def forms(self) -> list[Form]:
        board = self.tracker.board
        seats = board.seats if board.over else board.holders
        who_lost = self.blank_for(Phrase("maid_referee_who_lost"), seats)
        if board.over:
            return [Form(LOST, Phrase("maid_form_other_loser"), (who_lost,))]
        who = self.blank_for(Phrase("referee_whose"), board.holders)
        return [
            Form(Tell(topic=MaidTopic.SAFE), Phrase("maid_form_safe"), (who,)),
            Form(LOST, Phrase("maid_form_lost"), (who_lost,)),
        ]

    def may_move(self, seat: Seat, command: Command) -> bool:
        return True

    def make_move(self, command: Command) -> None:
        match command:
            case Tell(topic=Tell.Topic.END | Tell.Topic.ROUND_END) if not self.ledger.board.over:
                self.follow(LOST, Said())
            case Tell(topic=MaidTopic.HOLDER):
                self._ask_if_it_is_the_end(self.with_sender(command))
            case Tell(topic=Tell.Topic.TURN | Tell.Topic.DEALER):
                self.turn.show("answer_turns_unknown")
            case _:
                super().make_move(command)

    def follow(self, verb: Verb, said: Said) -> None:
        """Note who is safe or has lost. The draws are between the players."""
        topic, seat = topic_of(verb), said.player
        is_safe = topic == MaidTopic.SAFE or (topic, said.count) == (Tell.Topic.CARDS, 0)
        if not isinstance(verb, Tell) or not (is_safe or topic == LOST.topic or verb.corrects):
            self.turn.show("answer_cannot_see")
        elif seat is None:
            if topic:
                key = "referee_whose" if is_safe else "maid_referee_who_lost"
                ask(self.turn, Missing(verb, CommonSlot.PLAYER), key)
        elif verb.corrects and topic is None:
            self.mend(Correction(player=seat))
        elif self.ledger.board.over:
            self._after_the_end(seat, has_lost=not is_safe)
        elif not is_safe:
            self.note(HasLost(seat))
        elif verb.corrects and self.ledger.latest(IsSafe):
            self.mend(Correction(player=seat))
        else:
            self._note_safe([*map(self.turn.seats.seat_of, verb.also), seat])

    def _note_safe(self, named: list[Seat | None]) -> None:
        holders = self.tracker.board.holders
        seats = [seat for seat in dict.fromkeys(named) if seat is not None and seat in holders]
        if len(seats) == len(holders):
            self.follow(LOST, Said())  # One of them must have Svarteper.
        elif seats:
            self.note(tuple(map(IsSafe, seats)))
        else:
            self.turn.say("sheet_already_so")

    def _ask_if_it_is_the_end(self, said: Verb) -> None:
        """Take «Ola fikk Svarteper», which may be said of any draw."""
        lost, seat = replace(LOST, player=said.player), self.turn.seats.seat_of(said.player)
        if self.ledger.board.over:
            self.follow(lost, Said(seat))
        else:
            ask(self.turn, YesOrNo(lost), "maid_referee_is_it_over")

    def _after_the_end(self, seat: Seat, *, has_lost: bool) -> None:
        if has_lost == (seat == self.ledger.board.loser):
            self.turn.say("sheet_already_so")
        elif has_lost:
            question = YesOrNo(lambda yes: self.at(yes)._mend_latest(HasLost(seat)))
            ask(self.turn, question, "maid_referee_mend_loser", player=self.turn.person(seat))
        else:
            self.follow(LOST, Said())

    def mend(self, correction: Correction) -> None:
        """Mend whom the latest report was about: «nei, det var Åse»."""
        latest = self.ledger.latest(IsSafe, HasLost)
        if latest is None or correction.player is None:
            self.turn.say("sheet_nothing_fits")
        else:
            kind = IsSafe if isinstance(latest[1].note, IsSafe) else HasLost
            self._mend_latest(kind(correction.player))

    def _mend_latest(self, note: IsSafe | HasLost) -> None:
        if latest := self.ledger.latest(IsSafe, HasLost):
            self.amend((Amendment(latest[0], note),))

    def take_points(self, topic: Points.Topic, numbers: Mapping[Seat, int]) -> None:
        self.turn.say("maid_no_points")
