"""The part of a referee that keeps the score sheet: points, corrections, and who is playing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from kortspill.commands.base import CommonSlot, Verb
from kortspill.commands.common import Tell
from kortspill.commands.scores import Points
from kortspill.dialogue.hosts.note_taker import NoteTaker, T
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import FEWEST_PLAYERS, HIGHEST_SCORE
from kortspill.engine.events import GameOver, Seat
from kortspill.engine.ledger import Ledger, Noted
from kortspill.engine.marks import Changes, Correction, changes_for, marks_in
from kortspill.engine.notes import (
    Added,
    CameBack,
    EndsAfter,
    Joined,
    Left,
    Note,
    RuleIs,
    ScoreIs,
)
from kortspill.engine.players import Player


class Scorekeeper(NoteTaker[T]):
    """The keeper of a score sheet. A game tells it how its own scores are noted."""

    # What a game may override.

    def take_points(self, topic: Points.Topic, numbers: Mapping[Seat, int]) -> None:
        """Write down each player's number. By default, a round's points are simply added."""
        if topic is Points.Topic.IN_HAND:
            self.turn.say("sheet_hand_does_not_count")
            return
        kind = ScoreIs if topic is Points.Topic.TOTAL else Added
        self.note(tuple(kind(seat, number) for seat, number in numbers.items()))

    def the_rest(self, topic: Points.Topic, named: Sequence[Seat]) -> list[Seat]:
        """Return whom «de andre» are."""
        return [seat for seat in self.ledger.board.present if seat not in named]

    def as_meant(self, correction: Correction) -> Correction:
        """Return the correction in this game's terms, where a card and a number can be the same."""
        return correction

    def summary(self, noted: Noted) -> Note:
        """Return the note to amend for a score, which may have been worked out from moves."""
        return noted.note

    def own_note(self, seat: Seat, points: int) -> Note | None:
        """Return the note for one player's number, in a game where all have one in each round."""
        return None

    @property
    def fair_start(self) -> int:
        """The score that a newcomer starts with, unless another is said."""
        return 0

    # Numbers and corrections.

    def can_write(self, numbers: Iterable[int]) -> bool:
        """Return whether the numbers are within reason, and else say that they are not."""
        if is_too_high := any(abs(number) > HIGHEST_SCORE for number in numbers):
            self.turn.say("referee_score_too_high", most=HIGHEST_SCORE)
        return not is_too_high

    def mend_as(self, verb: Verb) -> None:
        """Mend the latest entry by a short correction: «nei, dame», «nei, det var Åse»."""
        seat = self.turn.seats.seat_of(verb.player)
        if self.can_write([verb.count or 0]):
            self.mend(Correction(player=seat, rank=verb.rank, count=verb.count))

    def mend(self, correction: Correction) -> None:
        """Amend the entry that the correction is about, and work out all that follows again."""
        turn, correction = self.turn, self.as_meant(correction)
        if not correction.says_what_is_right:
            self._ask_what_is_right(correction)
        elif changes := self._changes_in(self.ledger, correction):
            self.amend(changes)
        elif (previous := self.previous_game) and self._changes_in(previous, correction):
            self._go_back_to_previous_game().mend(correction)
        elif correction.round and correction.round > self.ledger.board.round:
            turn.say("sheet_no_such_round", round=correction.round)
        else:
            turn.say("sheet_nothing_fits")

    def _changes_in(self, ledger: Ledger, correction: Correction) -> Changes:
        return changes_for(ledger, marks_in(ledger, self.summary), correction, self.own_note)

    def _ask_what_is_right(self, correction: Correction) -> None:
        def complete(answer: Turn, told: Verb) -> None:
            seat = answer.seats.seat_of(told.player)
            referee = self.at(answer)
            if referee.can_write([told.count or 0]):
                referee.mend(replace(correction, player=seat, rank=told.rank, count=told.count))

        if correction.wrong_rank:
            ask(self.turn, Missing(Tell(), CommonSlot.RANK, complete), "sheet_which_card")
        elif correction.wrong_count is not None:
            ask(self.turn, Missing(Tell(), CommonSlot.COUNT, complete), "sheet_which_number")
        elif correction.wrong_player is not None:
            ask(self.turn, Missing(Tell(), CommonSlot.PLAYER, complete), "sheet_who_was_it")
        else:
            self.turn.say("sheet_what_is_right")

    @property
    def earlier_games(self) -> list[Ledger]:
        """The same people's games of this kind that were played just before, oldest first."""
        ids = [player.id for player in self.ledger.players]
        games: list[Ledger] = []
        for table in (saved.table for saved in self.turn.session.archive.just_played.values()):
            is_alike = table.game is self.ledger.game and ids == [p.id for p in table.players]
            games = [*games, table] if is_alike and isinstance(table, Ledger) else []
        return games

    @property
    def previous_game(self) -> Ledger | None:
        """The game just before, as long as nothing has been told of this one."""
        return None if self.ledger.has_begun else next(reversed(self.earlier_games), None)

    def _go_back_to_previous_game(self) -> Self:
        previous = self.turn.session.archive.take_back_previous_game()
        previous.table.players[:] = self.ledger.players
        self.turn.put_on_table(previous.table)
        return self.at(self.turn)

    # Who plays, and for how long.

    def join(self, player: Player, score: int | None = None) -> None:
        """Seat a newcomer at once. The caller has checked the name, and that there is room."""
        if self.can_write([score or 0]):
            self.ledger.newcomers = [player]
            self.note(Joined(self.fair_start if score is None else score))

    def leave(self, seats: Sequence[Seat]) -> bool:
        """Skip those players, who keep their scores. Return False if too few would be left."""
        turn, board = self.turn, self.ledger.board
        if is_too_few := len(set(board.present) - set(seats)) < FEWEST_PLAYERS:
            turn.say("sheet_waits_for", players=[*map(turn.person, seats)])
        elif (entry := self.write(Left(tuple(seats)), aloud=True)).led_to(GameOver):
            self.follow_up(entry)  # Theirs was the last number that the last round lacked.
        return not is_too_few

    def come_back(self, seats: Sequence[Seat]) -> None:
        """Give those players their turns again. The caller welcomes them."""
        self.write(CameBack(tuple(seats)))

    def end_after(self, last_round: int) -> None:
        self.note(EndsAfter(last_round - self.ledger.board.round))

    def change_rules(self, changes: Mapping[str, Any]) -> None:
        """Change some of the `ENDING_RULES`, and keep the sheet."""
        self.note(tuple(RuleIs(key, value) for key, value in changes.items()))
