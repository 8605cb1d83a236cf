"""All that one conversation knows, and its means of speaking."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from kortspill.dialogue.attempts import Attempts
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.proposal import Proposal
from kortspill.dialogue.questions.kinds import Missing, Question, Wanted
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.script import Line, Script, Step
from kortspill.dialogue.secrecy import Secrecy
from kortspill.engine.cards import Cards
from kortspill.engine.contract import Board
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player, PlayerId
from kortspill.engine.table import Table
from kortspill.intents import Intent
from kortspill.lang.nb.inflection import WORDS
from kortspill.lang.nb.phrasebook import Person, Phrase, render
from kortspill.storage.archive import Archive
from kortspill.storage.household import Household
from kortspill.storage.save_format import SavedGame
from kortspill.storage.settings import HouseRules, Settings

UNNAMED: str = WORDS["unnamed"]
#: In `Room.taught`, for a child who has finished this game before.
EVERY_LESSON = "all"


@dataclass
class Room:
    mode: Mode
    archive: Archive
    settings: Settings
    household: Household
    #: For the next game, as are `decks` and `given_rules`.
    seed: str
    decks: Sequence[Cards] = ()
    given_rules: HouseRules = field(default_factory=dict)
    #: Who was named to begin, in this game or else the next.
    begins: str | None = None
    real_cards: bool = False
    quick: bool = False
    secrecy: Secrecy = field(default_factory=Secrecy)
    screens: Screens = field(default_factory=Screens)
    taught: set[str] = field(default_factory=set)
    #: By game and person, as they stood when each game was last put away.
    scores: dict[str, dict[PlayerId, int]] = field(default_factory=dict)

    tabletop: Table | Ledger | None = None
    #: The version when a game was last put on the table, or taken off it.
    began_at: int = 0
    #: At most one for each person and one for the whole table, oldest first.
    questions: list[Question] = field(default_factory=list)
    _proposal: Proposal | None = None
    proposals_made: int = 0
    attempts: Attempts = field(default_factory=Attempts)
    #: The version that the latest hint was for.
    hinted_at: int | None = None
    paused: bool = False
    has_quit: bool = False
    #: The child's last move was made with a key, so the next one is made ready for a key too.
    child_uses_keys: bool = False
    #: The names that the table has said that it cannot hear.
    unhearable: set[str] = field(default_factory=set)
    _times_said: Counter[str] = field(default_factory=Counter)
    #: In this response.
    has_taught: bool = False
    #: What «hæ?» says again, for each sender.
    last_said: dict[PlayerId | None, list[Line]] = field(default_factory=dict)
    #: And «hva har skjedd?»: what was said when the game last changed, and its version then.
    last_news: dict[PlayerId | None, list[Line]] = field(default_factory=dict)
    _news_at: int = 0

    #: Whose utterance is being answered; None for a shared microphone or keyboard.
    sender: PlayerId | None = None
    script: Script = field(default_factory=Script)
    #: Who was last addressed by name, aloud (None) and in each private part.
    _addressed: dict[PlayerId | None, str] = field(default_factory=dict)

    # The game.

    @property
    def table(self) -> Table | Ledger:
        assert self.tabletop is not None
        return self.tabletop

    @property
    def in_game(self) -> bool:
        return self.tabletop is not None and not self.tabletop.board.over

    @property
    def version(self) -> int:
        return self.tabletop.version if self.tabletop else self.began_at

    def put_on_table(self, table: Table | Ledger | None) -> None:
        """The version goes on growing, so that no move meant for one game fits the next."""
        self.began_at = self.version + 1
        if table:
            table.version = max(table.version, self.began_at)
        if self.tabletop:
            self.script.put_game_away(self.players)
        self.tabletop, self.questions, self.secrecy.secret_until = table, [], {}

    def raise_version(self) -> None:
        """Make all that was meant for the table as it stood come too late."""
        if self.tabletop:
            self.tabletop.version += 1
        else:
            self.began_at += 1

    @property
    def shared_state(self) -> object:
        """A value that changes with all that the people at the table have in common."""
        secrecy, proposal = self.secrecy, self.proposal
        return (
            (self.version, tuple(self.players), repr(self.settings), self.mode, self.begins),
            (self.paused, self.has_quit, self.quick, self.real_cards),
            (secrecy.open_hands, secrecy.children_at_next_deal),
            proposal and (proposal.number, proposal.needs),
        )

    @property
    def saved(self) -> SavedGame | None:
        if self.tabletop is None:
            return None
        question = self.question_for(None)
        partial = question.half_said if question else None
        half_asked = {}
        if partial and partial.intent is Intent.ASK and not self.real_cards:
            half_asked = {key: str(value) for key, value in partial.slots.items()}
        secrecy = self.secrecy
        return SavedGame(
            self.table,
            self.quick,
            secrecy.open_hands,
            self.taught,
            half_asked,
            secrecy.secret_until,
        )

    # The people.

    @property
    def players(self) -> list[Player]:
        return self.tabletop.players if self.tabletop else self.settings.players

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @property
    def has_child(self) -> bool:
        return self.mode.child or any(p.child and p.is_present for p in self.players)

    @property
    def awaited(self) -> Seat | None:
        """The person who is to move; or someone alone, who is always the one to speak."""
        if not self.in_game:
            return None
        actor = self.table.board.actor
        if actor is not None and self.players[actor].is_present:
            return actor
        return self.people[0] if len(self.people) == 1 else None

    @property
    def awaits_child(self) -> bool:
        return self.has_child if (seat := self.awaited) is None else self.players[seat].child

    @property
    def guides_child(self) -> bool:
        return self.awaits_child and not (self.paused or self.real_cards)

    def listen_to(self, name: str | None) -> None:
        """Until the response is taken. Raises `ValueError` unless it is a person at the table."""
        seat = self.seat_of(name)
        if name is not None and seat not in self.people:
            raise ValueError(f"{name!r:.40} is not one of the people at the table")
        self.sender = self.id_of(seat)

    @property
    def sender_seat(self) -> Seat | None:
        return self.seat_with(self.sender)

    @property
    def sender_name(self) -> str | None:
        return self.name_of(self.sender_seat)

    @property
    def speaker(self) -> Seat | None:
        """Who is known, or else taken, to be talking."""
        return self.awaited if self.sender is None else self.sender_seat

    def seat_of(self, name: str | None) -> Seat | None:
        if not name:
            return None
        names = [player.name.casefold() for player in self.players]
        return names.index(name.casefold()) if name.casefold() in names else None

    def seat_with(self, person: PlayerId | None) -> Seat | None:
        return next((seat for seat, each in enumerate(self.players) if each.id == person), None)

    def id_of(self, seat: Seat | None) -> PlayerId | None:
        return None if seat is None else self.players[seat].id

    def change_players(self, change: Callable[[Player], Player]) -> bool:
        """Change them at the table and in the settings. Return whether it made a difference."""
        before = list(self.players)
        if self.tabletop:
            self.tabletop.players[:] = map(change, self.tabletop.players)
        self.settings.players = [change(player) for player in self.settings.players]
        return self.players != before

    def name_of(self, seat: Seat | None) -> str | None:
        return None if seat is None else self.players[seat].name

    def person(self, seat: Seat) -> Person:
        return Person(self.players[seat].name, is_you=self.people == [seat])

    def has_screen(self, seat: Seat) -> bool:
        return self.mode.own_screens or self.players[seat].id in self.screens.owners

    @property
    def _awaits_a_tap(self) -> bool:
        """Where there is a microphone, adults are still told what to say."""
        seat = self.awaited
        is_child = seat is not None and self.players[seat].child and self.has_screen(seat)
        return not self.real_cards and (self.mode.own_screens or is_child)

    def must_hear_hand(self, seat: Seat) -> bool:
        """A child cannot read, and with no pictures to look at has their hand spoken."""
        return self.players[seat].child and not self.has_screen(seat)

    def plays_open(self, seat: Seat) -> bool:
        """Whether the room may see and hear that hand."""
        is_wanted = self.secrecy.open_hands or (self.is_shared and self.must_hear_hand(seat))
        round = self.tabletop.board.round if self.tabletop else 0
        return is_wanted and not self.secrecy.is_secret(seat, round)

    def keep_secrets(self) -> None:
        """See to it that the hands that are secrets now stay so until the next deal."""
        for seat in self.people if self.is_shared and isinstance(self.tabletop, Table) else ():
            if not self.plays_open(seat):
                self.secrecy.keep(seat, self.table.board.round)

    def is_spared_forced_moves(self, seat: Seat) -> bool:
        """At one screen it is passed only when someone must choose."""
        has_secrets = self.is_shared and not self.plays_open(seat)
        is_a_chore = self.child_uses_keys if self.players[seat].child else has_secrets
        return self.quick or (self.mode.one_screen and is_a_chore)

    # The open questions.

    @property
    def question(self) -> Question | None:
        """The one that the sender would be answering."""
        return self.question_for(self.sender)

    @property
    def wanted(self) -> Wanted | None:
        """The one thing that that question is for."""
        return question.wants if isinstance(question := self.question, Missing) else None

    def question_for(self, sender: PlayerId | None) -> Question | None:
        for question in reversed(self.questions):
            is_theirs = question.player in (None, sender or self.id_of(self.awaited))
            if is_theirs and self._stands(question):
                return question
        return None

    def open_question(self, question: Question, player: PlayerId | None) -> None:
        """For that person, or for the whole table. A shared microphone has just one at a time."""
        replaced = {player} if self.sender else {player, None, self.id_of(self.awaited)}
        self.questions = [each for each in self.questions if each.player not in replaced]
        self.questions.append(replace(question, player=player, version=self.version))

    def _stands(self, question: Question) -> bool:
        """Once somebody is to move, their «ja» is about that."""
        if question.version == self.version:
            return True
        return question.outlasts_a_move and question.player not in (
            None,
            self.id_of(self.awaited),
        )

    @property
    def proposal(self) -> Proposal | None:
        """The one that waits for consent. It lapses at the next move."""
        made = self._proposal
        stands = made and (made.version, made.players) == (self.version, tuple(self.players))
        return made if stands else None

    @proposal.setter
    def proposal(self, proposal: Proposal | None) -> None:
        self._proposal = proposal

    # Speaking.

    def happened(self, event: Event, board: Board | None = None) -> None:
        """What is said next goes with it."""
        self.script.begin_step(event, board)

    def say(self, key: str, **facts: object) -> None:
        """To the whole table."""
        self._addressed.clear()
        self._add(key, facts)

    def say_anew(self, key: str) -> None:
        """Like `say`, in the next of its wordings."""
        self._addressed.clear()
        self._add(key, {}, turn=self._times_said[key])
        self._times_said[key] += 1

    def note_aside(self, key: str, **facts: object) -> None:
        """For the screen only: speaking would drown out the players."""
        self._add(key, facts, is_reminder=True)

    def address(self, seat: Seat, key: str, **facts: object) -> None:
        """To one person, for all to hear."""
        self._add(key, facts, to=self._name_first(seat, None))

    def tell(self, seat: Seat, key: str, **facts: object) -> None:
        """To one person only: all that depends on hidden cards goes this way."""
        self._tell(seat, key, facts, is_reminder=False)

    def say_discreetly(self, seat: Seat | None, key: str, **facts: object) -> None:
        """Like `say`, but to that seat alone where there are other people to keep it from."""
        if seat is None or self.real_cards or not self.is_shared or self.plays_open(seat):
            self.say(key, **facts)
        else:
            self.tell(seat, key, **facts)

    def remind(self, seat: Seat, key: str, **facts: object) -> None:
        """Like `tell`, of what a screen would show them anyway."""
        self._tell(seat, key, facts, is_reminder=True)

    def _tell(self, seat: Seat, key: str, facts: dict[str, object], *, is_reminder: bool) -> None:
        is_open = self.plays_open(seat)
        owner = None if is_open else self.players[seat].id
        addressed = dict(self._addressed)
        to = self._name_first(seat, owner) if is_open or self.players[seat].child else None
        if is_reminder:
            # A front end may leave this line out, so the next one needs the name too.
            self._addressed = addressed
        self._add(key, facts, to=to, owner=owner, is_reminder=is_reminder)

    def teach(self, seat: Seat, key: str, **facts: object) -> None:
        """One lesson at a time, and none before the first move."""
        player = self.players[seat]
        is_time = not self.has_taught and (self.real_cards or self.table.has_begun)
        if player.child and player.is_present and is_time and not {key, EVERY_LESSON} & self.taught:
            self.taught.add(key)
            self.has_taught = True
            self._add(key, facts)

    def remember_what_was_said(self, *, is_aside: bool) -> None:
        """For «hæ?». An aside is its sender's alone."""
        is_news, self._news_at = self._news_at != self.version, self.version
        for person in [self.sender] if is_aside else [None, *(p.id for p in self.players)]:
            if theirs := [line for line in self.script.lines if not person or line.reaches(person)]:
                self.last_said[person] = theirs
                if is_news:
                    self.last_news[person] = theirs

    def finish_script(self) -> tuple[Step, ...]:
        """And be ready for the next utterance."""
        steps = self.script.steps
        self.questions = list(filter(self._stands, self.questions))
        self._proposal = self.proposal
        self.sender, self.script, self._addressed = None, Script(), {}
        self.has_taught = False
        return steps

    def _name_first(self, seat: Seat, owner: PlayerId | None) -> str | None:
        player = self.players[seat]
        is_needed = (self.is_shared or player.child) and player.name != UNNAMED
        if not is_needed or player.name in (self._addressed.get(None), self._addressed.get(owner)):
            return None
        self._addressed[owner] = player.name
        return player.name

    def _add(
        self,
        key: str,
        facts: dict[str, object],
        *,
        to: str | None = None,
        owner: PlayerId | None = None,
        is_reminder: bool = False,
        turn: int | None = None,
    ) -> None:
        table = self.tabletop
        # The wording follows from the seed and the public course of the game, and nothing else.
        heard = self.script.public_lines
        seed = f"{table.seed} {len(table.actions)} {heard} {key}" if table else self.seed
        many = {"you": WORDS["all_of_you"], "plural_e": WORDS["plural_ending"]}
        one = {"you": WORDS["you"]["subject"], "plural_e": ""}
        phrase = Phrase(key, {**(many if self.is_shared else one), **facts})
        text = render(
            phrase,
            seed if turn is None else turn,
            for_child=self.has_child,
            for_tapping=self._awaits_a_tap,
            to=to,
        )
        self.script.add(Line(text, owner, is_reminder))
