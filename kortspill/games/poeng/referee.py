"""Keeping the score of any game: a round is told in one line, or person by person."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kortspill.commands.base import Command, Verb
from kortspill.commands.common import Tell
from kortspill.commands.scores import Points
from kortspill.dialogue.forms import Form
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.referee import Referee, Said, topic_of
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Decline, YesOrNo
from kortspill.engine.events import RoundEnded, Seat
from kortspill.engine.ledger import Entry, Noted
from kortspill.engine.marks import Correction
from kortspill.engine.notes import Note, RoundIsOver
from kortspill.games.poeng.tracker import Got, NextRound, SheetTracker
from kortspill.lang.nb.phrasebook import Phrase


class SheetReferee(Referee[SheetTracker]):
    def begin(self) -> None:
        self.say_set_up()

    def make_move(self, command: Command) -> None:
        match command:
            case Tell(topic=Tell.Topic.TURN | Tell.Topic.DEALER | Tell.Topic.WHO_DEALS):
                self.say_whose_turn()
            case _:
                super().make_move(command)

    def follow(self, verb: Verb, said: Said) -> None:
        if topic_of(verb) is Tell.Topic.ROUND_END:
            if self.tracker.is_open:
                self.note(RoundIsOver())
            else:
                self.prompt()
        elif verb.corrects and (said.player is not None or verb.count or verb.rank):
            self.mend_as(verb)
        elif topic_of(verb) is None and said.player is not None and verb.count is not None:
            self.take_points(Points.Topic.ROUND, {said.player: verb.count})

    def forms(self) -> list[Form]:
        round_end = Form(Tell(topic=Tell.Topic.ROUND_END), Phrase("referee_form_round_end"))
        return [*[round_end] * self.tracker.is_open, *super().forms()]

    def the_rest(self, topic: Points.Topic, named: Sequence[Seat]) -> list[Seat]:
        """Return whom «de andre» are: in an open round, those who still lack a number."""
        lacking = [seat for seat in self.tracker.lacking if seat not in named]
        is_same_round = topic is Points.Topic.ROUND and self._continues_round(named)
        return lacking if is_same_round and lacking else super().the_rest(topic, named)

    def take_points(self, topic: Points.Topic, numbers: Mapping[Seat, int]) -> None:
        if topic not in (Points.Topic.ROUND, Points.Topic.IN_HAND):
            super().take_points(topic, numbers)
        elif self.ledger.board.over:
            self.turn.say("game_is_over")
            results.offer_another_game(self.turn)
        else:
            line = () if self._continues_round(list(numbers)) else (NextRound(),)
            self.note((*line, *(Got(seat, points) for seat, points in numbers.items())))

    def _continues_round(self, seats: Sequence[Seat]) -> bool:
        return self.tracker.is_open and self.tracker.told.isdisjoint(seats)

    def as_meant(self, correction: Correction) -> Correction:
        """Take «åtte» for a number, since there are no cards here."""
        return replace(
            correction,
            rank=None,
            wrong_rank=None,
            count=correction.rank.value if correction.rank else correction.count,
            wrong_count=(
                correction.wrong_rank.value if correction.wrong_rank else correction.wrong_count
            ),
        )

    def own_note(self, seat: Seat, points: int) -> Note:
        return Got(seat, points)

    def read_back(self, noted: Noted) -> None:
        super().read_back(noted)
        if isinstance(note := noted.note, Got):
            key = "sheet_got_and_has" if noted.before.scores[note.player] else "sheet_got"
            total = noted.tracker.board.scores[note.player]
            self.turn.say(
                key, player=self.turn.person(note.player), points=note.points, total=total
            )

    def follow_up(self, entry: Entry) -> None:
        turn, tracker = self.turn, self.tracker
        if tracker.board.over:
            super().follow_up(entry)
        elif tracker.is_open and tracker.round.has_reached_limit:
            turn.say("sheet_lacking", players=[*map(turn.person, tracker.lacking)])
            question = YesOrNo(Tell(topic=Tell.Topic.ROUND_END), Decline())
            ask(turn, question, "sheet_is_round_over")
        elif entry.led_to(RoundEnded) and tracker.is_whole:
            results.announce_leader(turn)
            if tracker.board.is_in_last_round:
                turn.say("sheet_one_round_left")

    def prompt(self) -> None:
        turn, tracker = self.turn, self.tracker
        if tracker.is_open:
            turn.say("sheet_lacking", players=[*map(turn.person, tracker.lacking)])
        elif not tracker.board.over:
            turn.say("sheet_tell_round", round=tracker.board.round)

    def say_whose_turn(self) -> None:
        self.turn.say("sheet_only_points")

    def say_set_up(self) -> None:
        self.turn.say("referee_set_up_poeng", name=self.turn.seats.name_of(0))

    def say_help(self) -> None:
        seats = self.turn.seats
        self.turn.say("referee_help_poeng", name=seats.name_of(0), other=seats.name_of(1))
