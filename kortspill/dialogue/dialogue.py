"""The dialogue manager: an utterance in, a response out. Every front end drives one."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from kortspill.commands.base import Trait
from kortspill.commands.common import NOTHING, Nothing
from kortspill.commands.voices import Recited
from kortspill.dialogue import consent, learning, parsing, utterances
from kortspill.dialogue.handlers import controls, recital, small_talk
from kortspill.dialogue.hosts import opponents
from kortspill.dialogue.hosts.kit import tutor_of
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.opening import open_table
from kortspill.dialogue.questions.asking import ask_again, offer_to_choose
from kortspill.dialogue.questions.kinds import EitherOr
from kortspill.dialogue.questions.voices import Recital
from kortspill.dialogue.response import Response
from kortspill.dialogue.routing import carry_out
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.seats import Seats
from kortspill.dialogue.session import NextGame, Session
from kortspill.dialogue.setup import resuming
from kortspill.dialogue.snapshot import save, saved_game, take_response
from kortspill.dialogue.turn import Turn
from kortspill.engine.cards import Cards
from kortspill.engine.players import Player, PlayerId
from kortspill.engine.table import Table
from kortspill.storage.archive import Archive
from kortspill.storage.save_format import SavedGame
from kortspill.storage.settings import HouseRules
from kortspill.utterance import LONGEST_UTTERANCE, Heard, Situation


class Dialogue:
    """The conversation at one table.

    An utterance with a `player` is that person's; one without is from a shared microphone or
    keyboard, and is taken to be from whoever is awaited. With a `version`, a move is refused
    unless the game still stands so. `addressed` input was surely meant for the game, so it never
    gets silence.
    """

    def __init__(
        self,
        archive: Archive,
        mode: Mode,
        *,
        seed: int | None = None,
        rules: HouseRules | None = None,
        decks: Sequence[Cards] = (),
        quick: bool = False,
        real_cards: bool = False,
    ) -> None:
        settings, household = archive.read_settings(), archive.read_household()
        household.take_in(settings)
        mode = replace(mode, repeatable=mode.repeatable or seed is not None)
        first_seed = str(secrets.randbits(48) if seed is None else seed)
        next_game = NextGame(first_seed, decks, dict(rules or {}))
        self._session = Session(
            mode, archive, settings, household, next_game, quick=quick, has_own_deck=real_cards
        )
        self._session.last_players = tuple(settings.players)
        learning.follow_names(self._session)
        self._session.results_at_start = len(household.results)

    def open(
        self, game: str | None = None, players: Sequence[Player] = (), *, resume: bool = False
    ) -> Response:
        """Open the table, and greet or deal. Raises `BadName`, `RuleError` or `NoSavedGame`."""
        turn, household = self._begin(), self._session.household
        known = [household.with_own_seat(player) for player in household.identify(players)]
        open_table(turn, game, known, resume=resume)
        return _finish(turn)

    def open_saved(self, saved: SavedGame) -> Response:
        """Open the table with a saved game that is not in the archive, and recap it."""
        resuming.take_up(turn := self._begin(), saved)
        return _finish(turn)

    def close(self) -> None:
        self._session.archive.leave_game()

    # Utterances.

    def read(
        self,
        text: str,
        *,
        player: str | None = None,
        version: int | None = None,
        addressed: bool = False,
        spoken: Heard | None = None,
    ) -> Response:
        """Answer a typed line, or one that was `spoken` and has come as text."""
        turn = self._begin(player)
        turn.is_spoken = spoken is not None
        if len(text) > LONGEST_UTTERANCE:
            turn.say("too_long", limit=LONGEST_UTTERANCE)
            return take_response(turn)
        if len(parts := parsing.split(turn, text)) > 1:
            utterances.take_in_order(turn, parts, version)
            return _finish(turn)
        if text.strip():
            command = parsing.read(turn, text, addressed=addressed)
        else:
            goes_on = self._session.paused or turn.seats.has_child
            command, addressed = parsing.enter(turn) if goes_on else NOTHING, False
        heard = Heard(text, command, examples=spoken.examples if spoken else ())
        return _answer(turn, heard, version, addressed=addressed)

    def hear(
        self,
        heard: Heard,
        *,
        player: str | None = None,
        version: int | None = None,
        addressed: bool = False,
    ) -> Response:
        """Answer a command from speech recognition, or from a button."""
        turn, command = self._begin(player), heard.command
        turn.is_spoken = bool(heard.text or isinstance(command, Nothing | Recited))
        is_unsure = not heard.sure and command.has(Trait.ONLY_IF_SURE)
        if is_unsure or (not (player or addressed) and small_talk.is_overheard(turn, command)):
            heard = replace(heard, command=NOTHING)
        is_plain = (
            heard.sure and heard.command != NOTHING and not (heard.corrects or command.confirmed)
        )
        if is_plain and len(parts := parsing.split(turn, heard.text)) > 1:
            utterances.take_in_order(turn, parts, version)
            return _finish(turn)
        return _answer(turn, heard, version, addressed=addressed)

    def press_enter(self) -> Response:
        """Answer the Enter key: go on, wherever that can do no harm."""
        turn = self._begin()
        return _answer(turn, Heard("", parsing.enter(turn)), None, addressed=False)

    def say_too_late(self, *, player: str | None = None) -> Response:
        """Answer a tap on a button that is no longer offered."""
        controls.say_too_late(turn := self._begin(player))
        return _finish(turn)

    def answer_proposal(self, number: int, *, is_yes: bool, player: str | None = None) -> Response:
        """Answer a proposal by a tap, from that person's seat or else from the table page."""
        turn, proposal = self._begin(player), self._session.proposal
        consent.notice(turn)
        if proposal and proposal.number == number:
            carry_out(turn, consent.answer(turn, is_yes=is_yes))
        else:
            turn.say("too_late")
        return _finish(turn)

    # Time, and what else happens in a front end.

    def pass_time(self, seconds: float) -> Response:
        """Advance the clock of a proposal that waits for those who are away or offline."""
        turn = self._begin()
        carry_out(turn, consent.pass_time(turn, seconds))
        return _finish(turn)

    def after_silence(self) -> Response:
        """Help a silent child: first with two choices, then an offer to choose, then a pause."""
        turn = self._begin()
        question, tutor = turn.question, tutor_of(turn)
        if isinstance(question, Recital):
            recital.miss(turn, question)
        elif question is None and tutor and self._session.in_game:
            tutor.help_after_silence()
        elif isinstance(question, EitherOr) and not question.favourite_is_offered:
            offer_to_choose(turn, question)
        else:
            self._session.paused, self._session.questions = True, []
            turn.say("paused_by_silence")
        return _finish(turn)

    def announce(self, key: str, **facts: object) -> Response:
        """Tell the whole table of something that happened in a front end."""
        (turn := self._begin()).say(key, **facts)
        if turn.seats.has_child and turn.public_question:
            ask_again(turn)  # Or its buttons would seem to answer the announcement.
        return take_response(turn)

    def say_goodbye(self) -> Response:
        """Say goodbye, for a front end that is being closed."""
        controls.say_goodbye(turn := self._begin())
        return take_response(turn)

    def give_screens(self, screens: Screens) -> None:
        self._session.screens = screens
        Seats(self._session).keep_secrets()

    def pause(self) -> None:
        """Pause without a word, for a table that was paused when its server stopped."""
        self._session.paused = True

    def start_afresh(self) -> None:
        """Drop the questions, pause and goodbye after a long absence. The game is kept."""
        session = self._session
        session.has_quit, session.paused, session.questions = False, False, []

    # The current state.

    def look(self) -> Response:
        """Return the current state, as a response in which nothing is said."""
        return take_response(self._begin())

    @property
    def situation(self) -> Situation:
        return parsing.situation(self._begin())

    def situation_for(self, player: str | None) -> Situation:
        """Return the situation of what that person says from their own seat."""
        return parsing.situation(self._begin(player))

    @property
    def saved(self) -> SavedGame | None:
        return saved_game(self._begin())

    @property
    def round(self) -> int:
        """The number of the current round. Another thread may read it while the computer plays."""
        table = self._session.tabletop
        return table.board.round if table else 0

    @property
    def has_quit(self) -> bool:
        return self._session.has_quit

    def name_of(self, person: PlayerId | None) -> str | None:
        """Return a person's name, or None if they are not one of the people at the table."""
        seats = Seats(self._session)
        seat = seats.seat_with(person)
        return seats.name_of(seat) if seat in seats.people else None

    def id_of(self, name: str) -> PlayerId:
        return Seats(self._session).id_by_name(name)

    def has_hand_in_play(self, person: PlayerId) -> bool:
        """Return whether the person has moved in this game, or is in another unfinished one."""
        session, table = self._session, self._session.real_game
        movers = []
        if isinstance(table, Table) and not table.board.over:
            movers = [table.players[action.seat].id for action in table.actions if action.said]
        return person in movers or any(
            game.has_begun and person in [each.id for each in game.players]
            for game in session.archive.unfinished
        )

    def _begin(self, player: str | None = None) -> Turn:
        """Begin a turn. Raises `ValueError` unless `player` is one of the people at the table."""
        learning.end_evening(self._session)
        seats = Seats(self._session)
        seat = seats.seat_of(player)
        if player is not None and seat not in seats.people:
            raise ValueError(f"{player!r:.40} is not one of the people at the table")
        return Turn(self._session, seats.id_of(seat))


def _answer(turn: Turn, heard: Heard, version: int | None, *, addressed: bool) -> Response:
    is_taken = utterances.take(turn, heard, version, addressed=addressed)
    return _finish(turn) if is_taken else take_response(turn)


def _finish(turn: Turn) -> Response:
    """Save, remember the lines for «hæ?», and only then return the response."""
    learning.unlearn_undone(turn.session)
    save(turn)
    learning.follow_names(turn.session)
    session, memory = turn.session, turn.session.memory
    is_news, memory.news_at = memory.news_at != session.version, session.version
    if is_news:
        opponents.note_reply(turn)
    for person in [turn.sender] if turn.is_aside else [None, *(p.id for p in session.players)]:
        if theirs := [line for line in turn.script.lines if not person or line.reaches(person)]:
            memory.last_said[person] = theirs
            if is_news:
                memory.last_news[person] = theirs
    resuming.report_notices(turn)
    return take_response(turn)
