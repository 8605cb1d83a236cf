"""Hosting a game with real cards: what every game has in common.

People are playing with each other, so the referee says little. It writes down whatever it is
told, one note an utterance, and then asks if that cannot be true.
"""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar, cast

from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.questions.asking import ask, asking
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.room import Room
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.engine.events import Dealt, Event, Redone, Seat, Undone
from kortspill.engine.ledger import Entry, Ledger, Noted
from kortspill.engine.notes import GameIsOver, Holds, Note, ScoreIs, TurnIs, Written
from kortspill.engine.tracker import Doubt, Tracker
from kortspill.intents import Intent, Reading, Value
from kortspill.lang.nb.phrasebook import Phrase

#: Above any real score, and within what can be said and saved.
HIGHEST_SCORE = 20_000

T = TypeVar("T", bound=Tracker, covariant=True)


@dataclass(frozen=True)
class Said:
    """What an utterance named. A bare number is both a count and a rank."""

    player: Seat | None = None
    #: Named as the one who asks.
    asker: Seat | None = None
    rank: Rank | None = None
    count: int | None = None

    def put_right(self, note: Note) -> Note:
        """For a note with a player and a rank: what was not named stays as it was."""
        named: dict[str, Any] = {"player": self.player, "rank": self.rank}
        return replace(note, **{key: value for key, value in named.items() if value is not None})


def telling(topic: str, **details: Value | None) -> Reading:
    """What an answer to one of the referee's own questions amounts to."""
    return Reading.of(Intent.TELL, topic=topic, **details)


class Referee(Host, Generic[T]):
    """As it is, it keeps turn and score by what it is told, and follows no moves."""

    #: With no name in them, these are about whoever says them: «jeg har to poeng».
    own_topics: ClassVar[tuple[str, ...]] = ("score", "cards")

    def __init__(self, room: Room, ledger: Ledger) -> None:
        super().__init__(room)
        self.ledger = ledger

    @property
    def tracker(self) -> T:
        return cast(T, self.ledger.tracker)

    # What a game may add.

    def follow(self, request: Request, said: Said) -> None:
        """Act on what belongs to this game alone."""

    def read_back(self, noted: Noted) -> None:
        """Say in passing what was understood."""
        match noted.note:
            case ScoreIs(seat):
                results.announce_score(self.room, seat)
            case Holds(seat, count) if count:
                results.announce_cards_held(self.room, seat, count)

    def narrate(self, event: Event, noted: Noted) -> None:
        """And what came of it."""

    def follow_up(self, entry: Entry) -> None:
        """Say what comes next, if the table needs telling."""
        if self.ledger.board.over:
            results.announce_end(self.room)
        elif entry.led_to(Dealt):
            results.announce_deal(self.room, self.ledger.board)
            self.prompt()
        elif isinstance(entry.noted[-1].note, TurnIs):
            self.prompt()

    def moves(self, seat: Seat) -> list[Phrase]:
        return []

    def expected(self) -> list[Reading]:
        return [Reading(Intent.TELL)]

    def say_set_up(self) -> None:
        self.room.say(f"referee_set_up_{self.ledger.game.id}")

    def say_help(self) -> None:
        self.room.say(f"referee_help_{self.ledger.game.id}")

    @property
    def lesson(self) -> str:
        """For the child who is to move."""
        return f"lesson_referee_{self.ledger.game.id}"

    # The course of the game.

    def begin(self) -> None:
        room, board = self.room, self.ledger.board
        room.happened(Dealt(board.dealer))
        room.say("referee_deal", dealer=room.person(board.dealer), hand=board.rules.hand)
        self.say_set_up()
        self.announce_turn("referee_begins")

    def go_on(self) -> None:
        self.prompt()

    def prompt(self) -> None:
        self.announce_turn("referee_turn")

    def announce_turn(self, key: str) -> None:
        room, seat = self.room, self.ledger.board.turn
        if seat is None:
            return
        room.script.begin_step()
        if room.players[seat].child:
            room.address(seat, "your_turn")
            room.teach(seat, self.lesson)
        else:
            room.say(key, player=room.person(seat))

    def may_move(self, seat: Seat, reading: Reading) -> bool:
        """Anyone may report what happened, or what somebody else did."""
        mover = reading.asker if reading.intent is Intent.ASK else reading.player
        is_report = reading.intent is Intent.TELL or (reading.is_move and mover is not None)
        return is_report or super().may_move(seat, reading)

    def make_move(self, request: Request) -> None:
        request = replace(request, reading=self.with_sender(request.reading))
        reading = request.reading
        board, said = self.ledger.board, self.said_in(reading)
        match reading.topic:
            case "turn" if said.player is not None:
                self.note(TurnIs(said.player))
            case "dealer" if said.player is not None:
                self.note(TurnIs(board.left_of(said.player)))
            case "who_deals":
                self.room.say("dealer", dealer=self.room.person(board.dealer))
            case "score" if said.count != reading.count:
                self.room.say("referee_score_too_high", most=HIGHEST_SCORE)
            case "score" if said.player is None:
                ask(self.room, Missing(reading, Wanted.PLAYER), "referee_whose")
            case "score" if said.player is not None and said.count is not None:
                self.note(ScoreIs(said.player, said.count))
            case "end":
                self.note(GameIsOver())
            case "stands":
                self.room.say("understood")
                self.follow_up(self.ledger.actions[-1])
            case _:
                self.follow(request, said)

    def with_sender(self, reading: Reading) -> Reading:
        """When it is known who spoke, that need not be guessed."""
        is_own = reading.topic in self.own_topics and not reading.get("corrects")
        return reading.but(player=reading.player or self.room.sender_name) if is_own else reading

    def said_in(self, reading: Reading) -> Said:
        most = HIGHEST_SCORE if reading.topic == "score" else DECK_SIZE
        count = None if reading.count is None else min(reading.count, most)
        rank = Rank(count) if count and Rank.TWO <= count <= Rank.TEN else None
        player, asker = map(self.room.seat_of, (reading.player, reading.asker))
        return Said(player, asker, reading.rank or rank, count)

    def note(self, written: Written | None) -> None:
        if written is None:
            return
        entry = self.write(written, aloud=True)
        if doubt := next((noted.doubt for noted in entry.noted if noted.doubt), None):
            self._raise(doubt)
        elif not self.room.question:
            self.follow_up(entry)

    def write(self, written: Written, *, aloud: bool = False) -> Entry:
        entry = self.ledger.write(written)
        before, after = (
            [event for noted in notes for event in noted.events]
            for notes in (entry.struck, entry.noted)
        )
        if before and before != after:
            self.room.happened(Undone())
        for noted in entry.noted:
            if aloud:
                self.read_back(noted)
            for event in noted.events:
                if before != after:
                    self.room.happened(event)
                if aloud:
                    self.narrate(event, noted)
        return entry

    def undo(self) -> None:
        self.ledger.undo()
        self.room.happened(Undone())
        self.room.say("referee_undone")
        self.prompt()

    def redo(self) -> None:
        written, *rest = self.ledger.undone
        self.room.happened(Redone())
        self.room.say("referee_redone")
        entry = self.write(written, aloud=True)
        self.ledger.undone = tuple(rest)
        self.follow_up(entry)

    def _raise(self, doubt: Doubt) -> None:
        room = self.room
        player = None if doubt.player is None else room.person(doubt.player)
        with asking(room, YesOrNo(on_yes=telling("stands"), on_no=Reading(Intent.UNDO))):
            room.say(f"doubt_{doubt.why}", player=player, rank=doubt.rank)
            room.say("referee_did_i_hear_right")

    # In place of a coach.

    def tell_hand(self, reading: Reading) -> None:
        self.room.say("referee_cannot_see")
        if (seat := self.room.speaker) is not None:
            results.announce_cards_held(self.room, seat)

    def help_along(self, reading: Reading, *, after_silence: bool = False) -> None:
        seat = self.room.awaited
        if reading.intent is Intent.UNSURE and seat is not None and self.room.players[seat].child:
            self.room.address(seat, self.lesson)

    def review(self) -> None:
        self.room.say("referee_cannot_see")
