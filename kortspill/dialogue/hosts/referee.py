"""The base referee, which hosts a game with real cards.

People are playing with each other, so the referee says little. It writes down whatever it is
told, one note an utterance, and then asks if that cannot be true.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import Tell, Undo, Yes
from kortspill.commands.scores import Points
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.hosts.lessons import teach
from kortspill.dialogue.hosts.sheet_changes import announce_changes
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask, asking
from kortspill.dialogue.questions.kinds import Missing, YesOrNo
from kortspill.dialogue.rule_menu import rule_in_words
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.engine.contract import FEWEST_PLAYERS, HIGHEST_SCORE
from kortspill.engine.events import Dealt, Event, Redone, Seat, Undone
from kortspill.engine.ledger import Entry, Ledger, Noted
from kortspill.engine.marks import Changes, Correction, changes_for, marks_in
from kortspill.engine.notes import (
    Added,
    Adjustment,
    Amendment,
    CameBack,
    EndsAfter,
    GameIsOver,
    Holds,
    Joined,
    Left,
    Note,
    RuleIs,
    ScoreIs,
    TurnIs,
    Written,
    parts_of,
)
from kortspill.engine.players import Player
from kortspill.engine.tracker import Doubt, Tracker
from kortspill.lang.nb.phrasebook import Amount, Phrase

T = TypeVar("T", bound=Tracker, covariant=True)


@dataclass(frozen=True)
class Said:
    """A verb's slots as seats, a rank and a count. A bare number is both a count and a rank."""

    player: Seat | None = None
    #: Who was named as doing it to `player`.
    agent: Seat | None = None
    rank: Rank | None = None
    count: int | None = None


def topic_of(verb: Verb) -> StrEnum | None:
    """Return a report's topic; None for a move, or for a name, card or number alone."""
    return verb.topic if isinstance(verb, Tell) else None


class Referee(Host, Generic[T]):
    """The base referee. It keeps turn and score by what it is told, and follows no moves."""

    #: With no name in them, these are about whoever says them: «jeg har to poeng».
    own_topics: ClassVar[tuple[StrEnum, ...]] = (Tell.Topic.SCORE, Tell.Topic.CARDS)

    def __init__(self, turn: Turn, commentator: Commentator[Any], ledger: Ledger) -> None:
        super().__init__(turn, commentator)
        self.ledger = ledger

    def at(self, turn: Turn) -> Self:
        """Return this referee for a later turn, in which one of its questions is answered."""
        assert isinstance(turn.table, Ledger)
        return type(self)(turn, type(self.commentator)(turn), turn.table)

    @property
    def tracker(self) -> T:
        return cast(T, self.ledger.tracker)

    # What a game may override.

    def follow(self, verb: Verb, said: Said) -> None:
        """Act on a move or report that belongs to this game alone."""

    def take_answer(self, *, is_yes: bool) -> None:
        """Act on a «ja» or «nei» that answers no question of the referee's."""

    def read_back(self, noted: Noted) -> None:
        """Read back what was understood of a note, without asking."""
        turn, board = self.turn, noted.tracker.board
        match noted.note:
            case Holds(seat, count) if count:
                results.announce_cards_held(turn, seat, count)
            case Joined(points):
                start = Amount(points, board.rules.score_unit) if points else 0
                turn.say("sheet_joined", player=turn.person(board.seats[-1]), start=start)
            case Left(seats):
                names = [turn.seats.name_of(seat) for seat in seats]
                turn.say("left", deed=Phrase("pass_over", {"names": names}))
            case RuleIs(key, value):
                rule = rule_in_words(key, value)
                turn.say(rule.key, **rule.facts)
            case EndsAfter():
                results.announce_last_round(turn, board)

    def narrate(self, event: Event, noted: Noted) -> None:
        """Announce an event that a note led to."""

    def follow_up(self, entry: Entry) -> None:
        """Say what comes next, if the table needs telling."""
        if self.ledger.board.over:
            self.commentator.announce_final_scores()
            results.announce_end(self.turn)
        elif entry.brought_a_deal:
            results.announce_deal(self.turn, self.ledger.board)
            self.prompt()
        elif isinstance(entry.last_note, TurnIs):
            self.prompt()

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

    def moves(self, seat: Seat) -> list[Offer]:
        return []

    def expected(self) -> list[Command]:
        return [Tell()]

    def say_set_up(self) -> None:
        self.turn.say(f"referee_set_up_{self.ledger.game.id}")

    def say_help(self) -> None:
        self.turn.say(f"referee_help_{self.ledger.game.id}")

    @property
    def lesson(self) -> str:
        """The key of the lesson for the child who is to move."""
        return f"lesson_referee_{self.ledger.game.id}"

    # The course of the game.

    def begin(self) -> None:
        turn, board = self.turn, self.ledger.board
        turn.happened(Dealt(board.dealer))
        turn.say("referee_deal", dealer=turn.person(board.dealer), hand=board.rules.hand)
        self.say_set_up()
        self.announce_turn("referee_begins")

    def go_on(self) -> None:
        self.prompt()

    def prompt(self) -> None:
        self.announce_turn("referee_turn")

    def announce_turn(self, key: str) -> None:
        turn, seat = self.turn, self.ledger.board.turn
        if seat is None:
            return
        turn.script.begin_step()
        if turn.seats.profile(seat).needs_guidance:
            turn.address(seat, "your_turn")
            teach(turn, seat, Phrase(self.lesson))
        else:
            turn.say(key, player=turn.person(seat))

    def may_move(self, seat: Seat, command: Command) -> bool:
        """Return whether that seat may say it. Anyone may report, or tell of another's move."""
        names_the_mover = (
            isinstance(command, Verb) and command.names_a_card and self.mover_in(command)
        )
        return isinstance(command, Tell) or bool(names_the_mover) or super().may_move(seat, command)

    def mover_in(self, verb: Verb) -> str | None:
        """Return who is said to have made that move."""
        return verb.player

    def make_move(self, command: Command) -> None:
        if not isinstance(command, Verb):
            self.take_answer(is_yes=isinstance(command, Yes))
            return
        verb = self.with_sender(command)
        board, said = self.ledger.board, self.said_in(verb)
        match topic_of(verb):
            case Tell.Topic.TURN if said.player is not None:
                self.note(TurnIs(said.player))
            case Tell.Topic.DEALER if said.player is not None:
                self.note(TurnIs(board.left_of(said.player)))
            case Tell.Topic.WHO_DEALS:
                self.turn.say("dealer", dealer=self.turn.person(board.dealer))
            case Tell.Topic.SCORE if not self.can_write([verb.count or 0]):
                pass
            case Tell.Topic.SCORE if said.player is None:
                ask(self.turn, Missing(verb, CommonSlot.PLAYER), "referee_whose")
            case Tell.Topic.SCORE if said.player is not None and said.count is not None:
                self.take_points(Points.Topic.TOTAL, {said.player: said.count})
            case Tell.Topic.END if board.over:
                results.announce_winners(self.turn)
            case Tell.Topic.END:
                self.note(GameIsOver())
            case _:
                self.follow(verb, said)

    def with_sender(self, verb: Verb) -> Verb:
        """Fill in who «jeg» is, where it is known who spoke."""
        is_own = topic_of(verb) in self.own_topics and not verb.corrects
        return replace(verb, player=verb.player or self.turn.sender_name) if is_own else verb

    def said_in(self, verb: Verb) -> Said:
        most = HIGHEST_SCORE if topic_of(verb) is Tell.Topic.SCORE else DECK_SIZE
        count = None if verb.count is None else min(verb.count, most)
        rank = Rank(count) if count and Rank.TWO <= count <= Rank.TEN else None
        player, agent = map(self.turn.seats.seat_of, (verb.player, verb.agent))
        return Said(player, agent, verb.rank or rank, count)

    # The score sheet.

    def can_write(self, numbers: Iterable[int]) -> bool:
        """Return whether the numbers are within reason, and else say that they are not."""
        if is_too_high := any(abs(number) > HIGHEST_SCORE for number in numbers):
            self.turn.say("referee_score_too_high", most=HIGHEST_SCORE)
        return not is_too_high

    def say_it_is_over(self) -> None:
        self.turn.say("game_is_over")
        results.offer_another_game(self.turn)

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

    def amend(self, changes: Changes) -> None:
        standing = self.ledger.standing
        if all(c == Amendment(c.back, standing[-1 - c.back].note) for c in changes):
            self.turn.say("sheet_already_so")
        else:
            self.turn.say("sheet_mended" if any(c.note for c in changes) else "sheet_struck")
            self._follow(self._write_amended(changes))

    def _write_amended(self, changes: Written) -> Entry:
        before = self.ledger.board
        entry = self.write(changes)
        announce_changes(self.turn, before, entry.named)
        return entry

    def _ask_what_is_right(self, correction: Correction) -> None:
        def complete(answer: Turn, told: Verb) -> None:
            seat = answer.seats.seat_of(told.player)
            referee = self.at(answer)
            if referee.can_write([told.count or 0]):
                referee.mend(replace(correction, player=seat, rank=told.rank, count=told.count))

        if correction.wrong_rank:
            wants, key = CommonSlot.RANK, "sheet_which_card"
        elif correction.wrong_count is not None:
            wants, key = CommonSlot.COUNT, "sheet_which_number"
        elif correction.wrong_player is not None:
            wants, key = CommonSlot.PLAYER, "sheet_who_was_it"
        else:
            self.turn.say("sheet_what_is_right")
            return
        ask(self.turn, Missing(Tell(), wants, complete), key)

    @property
    def previous_game(self) -> Ledger | None:
        """The same people's game just before, as long as nothing is told of this one."""
        saved, ledger = self.turn.session.archive.previous_game, self.ledger
        if ledger.has_begun or not (saved and isinstance(previous := saved.table, Ledger)):
            return None
        seatings = {tuple(player.id for player in each.players) for each in (previous, ledger)}
        return previous if previous.game is ledger.game and len(seatings) == 1 else None

    def _go_back_to_previous_game(self) -> Self:
        previous = self.turn.session.archive.take_back_previous_game()
        previous.table.players[:] = self.ledger.players
        self.turn.put_on_table(previous.table)
        return self.at(self.turn)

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
        else:
            self.note(Left(tuple(seats)))
        return not is_too_few

    def come_back(self, seats: Sequence[Seat]) -> None:
        """Give those players their turns again. The caller welcomes them."""
        self.write(CameBack(tuple(seats)))

    def end_after(self, last_round: int) -> None:
        self.note(EndsAfter(last_round - self.ledger.board.round))

    def change_rules(self, changes: Mapping[str, Any]) -> None:
        """Change some of the `ENDING_RULES`, and keep the sheet."""
        self.note(tuple(RuleIs(key, value) for key, value in changes.items()))

    # Writing.

    def note(self, written: Written | None) -> None:
        if written:
            self._follow(self.write(written, aloud=True))

    def _follow(self, entry: Entry) -> None:
        if doubt := next((noted.doubt for noted in entry.noted if noted.doubt), None):
            self._raise(doubt)
        elif not self.turn.question:
            self.follow_up(entry)

    def write(self, written: Written, *, aloud: bool = False) -> Entry:
        board, entry = self.ledger.board, self.ledger.write(written)
        is_adjusted = all(isinstance(noted.note, Adjustment) for noted in entry.noted)
        before, after = (
            [event for noted in notes for event in noted.events]
            for notes in (entry.struck, entry.noted)
        )
        if before and before != after:
            self.turn.happened(Undone())
        for noted in entry.noted:
            if aloud:
                self.read_back(noted)
            for event in noted.events:
                if before != after:
                    self.turn.happened(event)
                if aloud and not is_adjusted:
                    self.narrate(event, noted)
        if aloud and is_adjusted:
            scored = (
                noted.note for noted in entry.noted if isinstance(noted.note, ScoreIs | Added)
            )
            announce_changes(self.turn, board, (note.seats[0] for note in scored))
        return entry

    def undo(self) -> None:
        self.ledger.undo()
        self.turn.happened(Undone())
        self.turn.say("referee_undone")
        self.prompt()

    def redo(self) -> None:
        written, *rest = self.ledger.undone
        self.turn.happened(Redone())
        self.turn.say("referee_redone")
        is_mended = not isinstance(parts_of(written)[0], Note)
        entry = self._write_amended(written) if is_mended else self.write(written, aloud=True)
        self.ledger.undone = tuple(rest)
        self.follow_up(entry)

    def _raise(self, doubt: Doubt) -> None:
        turn = self.turn
        player = None if doubt.player is None else turn.person(doubt.player)
        with asking(turn, YesOrNo(lambda answer: self.at(answer)._let_it_stand(), Undo())):
            turn.say(f"doubt_{doubt.why}", player=player, rank=doubt.rank)
            turn.say("referee_did_i_hear_right")

    def _let_it_stand(self) -> None:
        self.turn.say("understood")
        self.follow_up(self.ledger.actions[-1])

    def help_along(self) -> None:
        """Answer «vet ikke»: a child hears the lesson again."""
        seat = self.turn.seats.awaited
        if seat is not None and self.turn.seats.profile(seat).needs_guidance:
            self.turn.address(seat, self.lesson)
