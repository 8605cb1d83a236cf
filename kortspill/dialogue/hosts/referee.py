"""Hosting a game with real cards: what Hopp i havet and Agurk have in common.

People are playing with each other, so the referee says little. It writes down whatever it is
told, one note an utterance, and then asks if that cannot be true.
"""

from abc import abstractmethod

from kortspill.dialogue.hosts import results, rules_help
from kortspill.dialogue.hosts.host import Host
from kortspill.dialogue.questions.asking import ask, asking
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Request
from kortspill.dialogue.response import Undone
from kortspill.dialogue.room import Room
from kortspill.engine import notes
from kortspill.engine.cards import DECK_SIZE, Rank
from kortspill.engine.events import Dealt, Seat
from kortspill.engine.ledger import Entry, Ledger, Noted
from kortspill.engine.tracker import Doubt
from kortspill.games.agurk.rules import HIGHEST_LIMIT
from kortspill.games.hopp_i_havet.referee.corrections import Said
from kortspill.intents import Intent, Reading, Value
from kortspill.lang.nb.phrasebook import Amount

#: Above any real score, and within what can be said and saved.
HIGHEST_COUNT = 2 * HIGHEST_LIMIT


def telling(topic: str, **details: Value | None) -> Reading:
    """What an answer to one of the referee's own questions amounts to."""
    return Reading.of(Intent.TELL, topic=topic, **details)


class Referee(Host):
    def __init__(self, room: Room, ledger: Ledger) -> None:
        super().__init__(room)
        self.ledger = ledger

    @abstractmethod
    def follow(self, request: Request, said: Said) -> None:
        """Act on what belongs to this game alone."""

    @abstractmethod
    def read_back(self, step: Noted) -> None:
        """Say in passing what was understood."""

    @abstractmethod
    def follow_up(self, entry: Entry) -> None:
        """Say what comes next, if the table needs telling."""

    @property
    def speaker(self) -> Seat | None:
        return self.ledger.board.actor

    def begin(self) -> None:
        room, board = self.room, self.ledger.board
        room.events.append(Dealt(board.dealer))
        room.say("referee_deal", dealer=room.person(board.dealer), hand=board.rules.hand)
        room.say(f"referee_set_up_{self.ledger.game.id}")
        self.announce_turn("referee_begins")

    def go_on(self) -> None:
        self.prompt()

    def prompt(self) -> None:
        self.announce_turn("referee_turn")

    def announce_turn(self, key: str) -> None:
        room, seat = self.room, self.ledger.board.turn
        if seat is None:
            return
        if room.players[seat].child:
            room.address(seat, "your_turn")
            room.teach(seat, self._lesson)
        else:
            room.say(key, player=room.person(seat))

    def make_move(self, request: Request) -> None:
        reading = request.reading
        board, said = self.ledger.board, self.said_in(reading)
        match reading.get("topic"):
            case "turn" if said.player is not None:
                self.note(notes.TurnIs(said.player))
            case "dealer" if said.player is not None:
                self.note(notes.TurnIs(board.left_of(said.player)))
            case "who_deals":
                self.room.say("dealer", dealer=self.room.person(board.dealer))
            case "score" if said.player is None:
                ask(self.room, Missing(reading, Wanted.PLAYER), "referee_whose")
            case "score" if said.player is not None and said.count is not None:
                self.note(notes.ScoreIs(said.player, said.count))
            case "end":
                self.note(notes.GameIsOver())
            case "stands":
                self.room.say("understood")
                self.follow_up(self.ledger.actions[-1])
            case _:
                self.follow(request, said)

    def note(self, note: notes.Written | None) -> None:
        if note is None:
            return
        room, entry = self.room, self.write(note)
        for step in entry.steps:
            self._confirm_count(step.note)
            self.read_back(step)
        if doubt := next((step.doubt for step in entry.steps if step.doubt), None):
            self._raise(doubt)
        elif not room.question:
            self.follow_up(entry)

    def write(self, note: notes.Written) -> Entry:
        """Without a word."""
        entry = self.ledger.write(note)
        before, after = (
            [e for s in steps for e in s.events] for steps in (entry.struck, entry.steps)
        )
        if before != after:
            self.room.events += [Undone(), *after] if before else after
        return entry

    def undo(self) -> bool:
        if not self.ledger.actions:
            return False
        self.ledger.undo()
        self.room.events.append(Undone())
        self.room.say("referee_undone")
        self.prompt()
        return True

    def tell_hand(self, reading: Reading) -> None:
        self.room.say("referee_cannot_see")
        if (seat := self.speaker) is not None:
            cards = Amount(self.ledger.board.held[seat], "cards")
            self.room.say("holds", player=self.room.person(seat), cards=cards)

    def give_hint(self, reading: Reading) -> None:
        self.room.say("referee_cannot_see")
        topic = "allowed" if reading.get("topic") == "options" else "tactics"
        rules_help.explain(self.room, Reading.of(Intent.RULES, topic=topic))

    def help_along(self, reading: Reading, *, after_silence: bool = False) -> None:
        seat = self.speaker
        if reading.intent is Intent.UNSURE and seat is not None and self.room.players[seat].child:
            self.room.address(seat, self._lesson)

    def review(self) -> None:
        self.room.say("referee_cannot_see")

    @property
    def _lesson(self) -> str:
        is_answering = self.speaker != self.ledger.board.turn
        return "lesson_fish_answer" if is_answering else f"lesson_referee_{self.ledger.game.id}"

    def said_in(self, reading: Reading) -> Said:
        player, asker = (
            self.room.seat_of(name) if (name := reading.get(role)) else None
            for role in ("player", "asker")
        )
        code, count = reading.get("rank"), reading.get("count")
        most = HIGHEST_COUNT if reading.get("topic") == "score" else DECK_SIZE
        count = min(count, most) if isinstance(count, int) else None
        # Points and ranks are the same thing in the last trick.
        highest = Rank.ACE if reading.get("topic") == "last_trick" else Rank.TEN
        rank = Rank(count) if count and Rank.TWO <= count <= highest else None
        return Said(player, asker, Rank.from_code(code) if code else rank, count)

    def _confirm_count(self, note: notes.Note) -> None:
        room = self.room
        match note:
            case notes.ScoreIs(seat):
                amount = results.score_of(self.ledger.board, seat)
                room.say("score", player=room.person(seat), amount=amount)
            case notes.Holds(seat, count) if count:
                room.say("holds", player=room.person(seat), cards=Amount(count, "cards"))
            case notes.SeaHolds(count) if count:
                room.say("fish_sea", cards=Amount(count, "cards"))

    def _raise(self, doubt: Doubt) -> None:
        room = self.room
        player = None if doubt.player is None else room.person(doubt.player)
        with asking(room, YesOrNo(on_yes=telling("stands"), on_no=Reading(Intent.UNDO))):
            room.say(f"doubt_{doubt.why}", player=player, rank=doubt.rank)
            room.say("referee_did_i_hear_right")
