"""One turn of the dialogue: who said something, and what the table says in answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kortspill.dialogue.mode import Display
from kortspill.dialogue.questions.kinds import Question
from kortspill.dialogue.script import Line, Script
from kortspill.dialogue.seats import UNNAMED, Seats
from kortspill.dialogue.session import Session
from kortspill.engine.cards import Deck
from kortspill.engine.contract import Board, Rules
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import PlayerId
from kortspill.engine.table import Table
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.phrasebook import Person, Phrase, brief_wordings, render

_TO_SEVERAL = {"you": WORDS["all_of_you"], "plural_e": WORDS["plural_ending"]}
_TO_ONE = {"you": WORDS["you"]["subject"], "plural_e": ""}


class Turn:
    """The context that a handler works in. `key` names a wording in lang/nb; `facts` fill it in."""

    def __init__(self, session: Session, sender: PlayerId | None = None) -> None:
        self.session, self.seats, self.script = session, Seats(session), Script()
        #: Whose utterance is being answered; None for a shared microphone or keyboard.
        self.sender = sender
        #: The utterance was heard, and neither typed nor tapped.
        self.is_spoken = False
        #: One lesson is enough for a turn.
        self.has_taught = False
        #: New links have been decided on, for the pages.
        self.renews_links = False
        #: Who was last addressed by name, aloud (None) and in each private part.
        self._addressed: dict[PlayerId | None, str] = {}
        #: A child who is alone with the computer hears its name once in a reply.
        self._has_named_the_child = False
        self._state_before = session.shared_state if sender else None
        self._rules_spoken_of: Rules | None = None

    @property
    def table(self) -> Table | Ledger:
        """The game on the table. There must be one."""
        assert self.session.tabletop is not None
        return self.session.tabletop

    def put_on_table(self, table: Table | Ledger | None) -> None:
        """Replace the game, and keep the steps of the old one apart from the new."""
        self.script.put_game_away(self.seats.players)
        self.session.put_on_table(table)

    @property
    def is_aside(self) -> bool:
        """Whether the turn answers one seat and has changed nothing, so nobody else is told."""
        return self.sender is not None and self.session.shared_state == self._state_before

    # Who is talking.

    @property
    def sender_seat(self) -> Seat | None:
        return self.seats.seat_with(self.sender)

    @property
    def sender_name(self) -> str | None:
        return self.seats.name_of(self.sender_seat)

    @property
    def is_from_a_childs_page(self) -> bool:
        profile = None if self.sender_seat is None else self.seats.profile(self.sender_seat)
        return profile is not None and profile.has_screen and profile.needs_guidance

    @property
    def speaker(self) -> Seat | None:
        """The seat that is known, or else assumed, to be talking."""
        return self.seats.awaited if self.sender is None else self.sender_seat

    @property
    def likely_speaker(self) -> PlayerId | None:
        """The same as an id. Between games too, it is a lone person."""
        seat, people = self.speaker, self.seats.people
        return self.seats.id_of(people[0] if seat is None and len(people) == 1 else seat)

    # The open questions.

    @property
    def question(self) -> Question | None:
        """The question that the sender would be answering."""
        return self.question_for(self.sender)

    @property
    def public_question(self) -> Question | None:
        """The same, unless it is a secret that it was asked. What all hear may follow this only."""
        question = self.question
        seat = self.seats.seat_with(question.player) if question and question.is_private else None
        return None if seat is not None and self.seats.has_secrets(seat) else question

    def question_for(self, sender: PlayerId | None) -> Question | None:
        awaited = self.seats.id_of(self.seats.awaited)
        standing = filter(self.stands, reversed(self.session.questions))
        return next((each for each in standing if each.is_put_to(sender, awaited)), None)

    def open_question(self, question: Question, player: PlayerId | None) -> None:
        """Open a question to that person, or to all. A shared microphone has one at a time."""
        session, awaited = self.session, self.seats.id_of(self.seats.awaited)
        replaced = {player} if self.sender else {player, None, awaited}
        session.questions = [each for each in session.questions if each.player not in replaced]
        session.questions.append(replace(question, player=player, version=session.version))

    def stands(self, question: Question) -> bool:
        """Return whether the question is still open. The «ja» of one who is to move is a move."""
        awaited = self.seats.id_of(self.seats.awaited)
        lasts = question.outlasts_a_move and question.player not in (None, awaited)
        return lasts or question.version == self.session.version

    # Speaking.

    @property
    def deck(self) -> Deck:
        """The deck by which cards are named just now."""
        table = self.session.tabletop
        rules = self._rules_spoken_of or (table.rules if table else None)
        return rules.faces if rules else Deck.USUAL

    @contextmanager
    def speaking_of(self, rules: Rules | None) -> Iterator[None]:
        """Name cards as the game with those rules does, whatever is on the table."""
        before, self._rules_spoken_of = self._rules_spoken_of, rules
        try:
            yield
        finally:
            self._rules_spoken_of = before

    def person(self, seat: Seat) -> Person:
        """Return that player as a wording's fact: «du» for someone alone, and else the name."""
        return Person(self.seats.players[seat].name, is_you=self.seats.people == [seat])

    def happened(self, event: Event, board: Board | None = None) -> None:
        """Report an event. The lines that follow belong to its step."""
        self.script.begin_step(event, board)

    def say(self, key: str, **facts: object) -> None:
        """Say a line to the whole table."""
        self._addressed.clear()
        self._add(key, facts)

    def say_anew(self, key: str) -> None:
        """Say a line to the whole table, in the next variant of its wording."""
        self._addressed.clear()
        # Counted for each sender, or one seat's wording would tell of another's asides.
        times_said = self.session.memory.times_said
        self._add(key, {}, variant=times_said[self.sender, key])
        times_said[self.sender, key] += 1

    def show(self, key: str, **facts: object) -> None:
        """Show a line on the screen only, where speaking would drown out the players."""
        self._add(key, facts, is_reminder=True)

    def address(self, seat: Seat, key: str, **facts: object) -> None:
        """Say a line to one person, for all to hear."""
        self._add(key, facts, to=self._name_first(seat, None))

    def say_also(self, key: str, **facts: object) -> None:
        """Go on talking to whoever was last addressed, for all to hear."""
        self._add(key, facts)

    def tell(self, seat: Seat, key: str, **facts: object) -> None:
        """Say a line to one person only. All that depends on hidden cards goes this way."""
        self._tell(seat, key, facts, is_reminder=False)

    def say_discreetly(self, seat: Seat | None, key: str, **facts: object) -> None:
        """Say a line to that seat alone if it has secrets to keep, and else to the whole table."""
        may_tell_of_a_hand = not (self.session.real_cards or self.seats.play_blind)
        if seat is not None and self.seats.has_secrets(seat) and may_tell_of_a_hand:
            self.tell(seat, key, **facts)
        else:
            self.say(key, **facts)

    def remind(self, seat: Seat, key: str, **facts: object) -> None:
        """Tell one person what a screen would show them anyway."""
        named = dict(self._addressed), self._has_named_the_child
        self._tell(seat, key, facts, is_reminder=True)
        # A front end may leave this line out, so the next one needs the name too.
        self._addressed, self._has_named_the_child = named

    def take_back(self, start: int) -> tuple[Line, ...]:
        """Remove the lines from `start` on, and return them, to be said later."""
        lines = tuple(self.script.lines[start:])
        self.script.cut(start)
        self._addressed, self._has_named_the_child = {}, False
        return lines

    def _tell(self, seat: Seat, key: str, facts: dict[str, object], *, is_reminder: bool) -> None:
        owner = None if self.seats.plays_open(seat) else self.seats.id_of(seat)
        is_named = owner is None or self.seats.profile(seat).needs_guidance
        to = self._name_first(seat, owner) if is_named else None
        self._add(key, facts, to=to, owner=owner, is_reminder=is_reminder)

    def _name_first(self, seat: Seat, owner: PlayerId | None) -> str | None:
        """Return the name to open with, unless it is clear who is meant."""
        name = self.seats.players[seat].name
        is_needed = self.seats.is_shared or self.seats.profile(seat).needs_guidance
        if not is_needed or name in (
            UNNAMED,
            self._addressed.get(None),
            self._addressed.get(owner),
        ):
            return None
        if self._has_named_the_child and self.seats.is_child_alone:
            return None
        self._addressed[owner], self._has_named_the_child = name, True
        return name

    def _add(
        self,
        key: str,
        facts: dict[str, object],
        *,
        to: str | None = None,
        owner: PlayerId | None = None,
        is_reminder: bool = False,
        variant: int | None = None,
    ) -> None:
        if self._goes_without_saying(key):
            if to:
                del self._addressed[owner]  # The next line needs the name.
            return
        table, seats, seed = self.session.tabletop, self.seats, self.session.next_game.seed
        if table:
            # The wording follows from the seed and the public course of the game, and nothing else.
            seed = f"{table.seed} {len(table.actions)} {self.script.public_lines} {key}"
        text = render(
            Phrase(key, {**(_TO_SEVERAL if seats.is_shared else _TO_ONE), **facts}, self.deck),
            seed if variant is None else variant,
            for_child=seats.has_child,
            for_tapping=self._awaits_a_tap,
            is_brief=self.session.settings.brief,
            to=to,
        )
        self.script.add(Line(text, owner, is_reminder))

    def _goes_without_saying(self, key: str) -> bool:
        """Return whether the short mode leaves that wording out. It never leaves a reply empty."""
        if not (self.session.settings.brief and self.script.lines):
            return False
        brief = brief_wordings()
        return key in brief.left_out or (key in brief.on_screen and self.seats.sees_whose_turn)

    @property
    def _awaits_a_tap(self) -> bool:
        """Whether to say where to tap. With a microphone, those who read are told what to say."""
        seat, session = self.seats.awaited, self.session
        profile = None if seat is None else self.seats.profile(seat)
        goes_by_pictures = profile is not None and profile.has_screen and not profile.reads
        return not session.real_cards and (
            session.mode.display is Display.PERSONAL or goes_by_pictures
        )
