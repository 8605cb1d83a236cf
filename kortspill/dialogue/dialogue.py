"""One conversation: an utterance in, a response out. Every front end is a thin layer round this."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from kortspill.dialogue import consent, listening, turns
from kortspill.dialogue.attempts import Attempt
from kortspill.dialogue.handlers import controls, set_up, small_talk
from kortspill.dialogue.hosts.kit import coach_of, host_of
from kortspill.dialogue.mending import as_correction
from kortspill.dialogue.mode import Mode
from kortspill.dialogue.opening import open_table
from kortspill.dialogue.questions.ask_back import ask_back, ask_before_mending, drop_late_answer
from kortspill.dialogue.questions.asking import as_answer, offer_to_choose
from kortspill.dialogue.questions.kinds import EitherOr
from kortspill.dialogue.questions.meanings import Mend, confirmed
from kortspill.dialogue.response import Response
from kortspill.dialogue.room import Room
from kortspill.dialogue.routing import act
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.setup import resuming
from kortspill.dialogue.snapshot import take_response
from kortspill.engine.cards import Cards
from kortspill.engine.contract import Rules
from kortspill.engine.players import Player, PlayerId
from kortspill.engine.table import Table
from kortspill.intents import LONGEST_UTTERANCE, NOTHING, Heard, Intent, Reading, Situation, Trait
from kortspill.storage.archive import Archive
from kortspill.storage.save_format import SavedGame
from kortspill.storage.settings import HouseRules


class Dialogue:
    """An utterance with a `player` is that person's; one without is from a shared microphone or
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
        settings.players = household.identify(settings.players)
        self._state_before: object = None
        self._room = Room(
            replace(mode, repeatable=mode.repeatable or seed is not None),
            archive,
            settings,
            household,
            seed=str(secrets.randbits(48) if seed is None else seed),
            decks=decks,
            given_rules=dict(rules or {}),
            quick=quick,
            real_cards=real_cards,
        )

    def open(
        self, game: str | None = None, players: Sequence[Player] = (), *, resume: bool = False
    ) -> Response:
        """The first response. Raises `BadName`, `RuleError` or `NoSavedGame`."""
        open_table(self._room, game, self._room.household.identify(players), resume=resume)
        return self._finish()

    @property
    def round(self) -> int:
        """How far the game has come. Another thread may ask while the computer plays."""
        table = self._room.tabletop
        return table.board.round if table else 0

    def open_saved(self, saved: SavedGame) -> Response:
        """In place of `open`, for a game that is not in the archive."""
        resuming.take_up(self._room, saved)
        return self._finish()

    def read(
        self,
        text: str,
        *,
        player: str | None = None,
        version: int | None = None,
        addressed: bool = False,
    ) -> Response:
        room = self._listen_to(player)
        if len(text) > LONGEST_UTTERANCE:
            room.say("too_long", limit=LONGEST_UTTERANCE)
            return self._respond()
        if len(parts := listening.split(room, text)) > 1:
            return self._take_in_turn(parts, version)
        if text.strip():
            reading = listening.read(room, text, addressed=addressed)
        else:
            reading = listening.enter(room) if room.paused or room.has_child else NOTHING
            addressed = False
        return self._take(Heard(text, reading), version, addressed=addressed)

    def hear(
        self,
        heard: Heard,
        *,
        player: str | None = None,
        version: int | None = None,
        addressed: bool = False,
        is_confirmed: bool = False,
    ) -> Response:
        """With `is_confirmed`, nobody is asked whether they mean to end a game."""
        room = self._listen_to(player)
        is_unsure = not heard.sure and heard.reading.intent.has(Trait.ONLY_IF_SURE)
        if is_unsure or (not (player or addressed) and small_talk.is_overheard(room, heard)):
            heard = replace(heard, reading=NOTHING)
        is_plain = heard.sure and heard.reading != NOTHING and not (heard.corrects or is_confirmed)
        if is_plain and len(parts := listening.split(room, heard.text)) > 1:
            return self._take_in_turn(parts, version)
        return self._take(heard, version, addressed=addressed, is_confirmed=is_confirmed)

    def answer_proposal(self, number: int, *, is_yes: bool, player: str | None = None) -> Response:
        """Take a tapped answer, from that person's seat or else from the table's page."""
        room = self._listen_to(player)
        if room.proposal is None or room.proposal.number != number:
            room.say("too_late")
        elif agreed := consent.answer(room, is_yes=is_yes):
            act(room, agreed)
        return self._finish()

    def pass_time(self, seconds: float) -> Response:
        """Let a proposal wait so much longer for those who are away or offline."""
        if agreed := consent.pass_time(self._room, seconds):
            act(self._room, agreed)
        return self._finish()

    def _listen_to(self, player: str | None) -> Room:
        self._room.listen_to(player)
        self._state_before = self._room.shared_state if player else None
        return self._room

    def _take_in_turn(self, parts: Sequence[str], version: int | None) -> Response:
        """Each is read as the one before it left the table, and only the last prompt is said."""
        room = self._room
        version = None if version == room.version else version
        is_missed = False
        for text in parts:
            heard = Heard(text, listening.read(room, text))
            has_left = room.has_quit or (room.sender is not None and room.sender_seat is None)
            if heard.reading == NOTHING or not controls.is_heeded(room, heard) or has_left:
                is_missed = True
                continue
            if room.question or heard.reading.intent.has(Trait.MOVE):
                room.script.cut_prompt()
            self._heed(heard, version, is_confirmed=False)
        if is_missed and room.script.lines:
            room.say("partly_understood")
        return self._finish()

    def _take(
        self, heard: Heard, version: int | None, *, addressed: bool, is_confirmed: bool = False
    ) -> Response:
        room = self._room
        if not controls.is_heeded(room, heard):
            if addressed:
                room.say("still_paused")
            return self._respond()
        if heard.reading.intent is not Intent.NONE and not drop_late_answer(room, heard):
            if room.mode.one_screen and room.guides_child and room.in_game:
                room.child_uses_keys = not heard.text
            self._heed(heard, version, is_confirmed=is_confirmed)
            self._offer_keys()
            if room.script.lines or not addressed:
                return self._finish()
        if addressed:
            controls.not_understood(room, heard, self.situation)
        return self._respond()

    def press_enter(self) -> Response:
        """Go on, wherever that can do no harm."""
        return self.hear(Heard("", listening.enter(self._room)))

    def after_silence(self) -> Response:
        """For a child: first two choices, then an offer to choose, and then a pause."""
        room, question = self._room, self._room.question
        if question is None and room.in_game:
            if host_of(room).forced_move:
                # Whoever has wandered off has forgotten what was asked.
                host_of(room).prompt()
            coach_of(room).help_along(NOTHING, after_silence=True)
        elif isinstance(question, EitherOr) and not question.favourite_is_offered:
            offer_to_choose(room, question)
        else:
            room.paused, room.questions = True, []
            room.say("paused_by_silence")
        return self._finish()

    def look(self) -> Response:
        """How things stand, with nothing said."""
        return take_response(self._room)

    def announce(self, key: str, **facts: object) -> Response:
        """Tell the whole table of something that happened in a front end."""
        self._room.say(key, **facts)
        return take_response(self._room)

    def give_screens(self, screens: Screens) -> None:
        self._room.screens = screens
        self._room.keep_secrets()

    def id_of(self, name: str) -> PlayerId:
        """Return the id of whoever is called so, at the table or not."""
        room = self._room
        return room.id_of(room.seat_of(name)) or room.household.id_of(name)

    def has_hand_in_play(self, person: PlayerId) -> bool:
        """Whether they have moved in the game on the table, or are in another that is half done."""
        room, table = self._room, self._room.tabletop
        seat = room.seat_with(person)
        actions = table.actions if isinstance(table, Table) and room.in_game else []
        return any(action.said and action.seat == seat for action in actions) or any(
            game.has_begun and not game.winners and person in [each.id for each in game.players]
            for game in room.archive.other_games()
        )

    def house_rules(self, game: str, said: Reading = NOTHING) -> Rules:
        """Those that a new game of that kind would be played by. Raises `RuleError`."""
        return set_up.rules_after(self._room, game, said)

    def pause(self) -> None:
        """Without a word, for a table that was paused when its server stopped."""
        self._room.paused = True

    def start_afresh(self) -> None:
        """After a long absence: the game stands, but no question, pause or goodbye does."""
        room = self._room
        room.has_quit, room.paused, room.questions = False, False, []

    def say_goodbye(self) -> Response:
        """For a front end that is being closed. It saves nothing that was not answered."""
        controls.say_goodbye(self._room)
        return take_response(self._room)

    def close(self) -> None:
        self._room.archive.leave_game()

    @property
    def situation(self) -> Situation:
        return listening.situation(self._room)

    @property
    def saved(self) -> SavedGame | None:
        """The game on the table, with everybody's cards."""
        return self._room.saved

    def _heed(self, heard: Heard, version: int | None, *, is_confirmed: bool) -> None:
        room = self._room
        if consent.is_answer(room, heard.reading):
            self._take_consent(heard, version)
            return
        was_paused, room.paused = room.paused, False
        is_sure = heard.sure and not heard.reading.doubtful
        meant = as_correction(room, heard.reading) if heard.corrects else heard.reading
        if not isinstance(meant, Mend):
            room.attempts.add(room.sender, Attempt(meant, room.version))

        if was_paused and not heard.reading.intent.has(Trait.HEEDED_IN_A_PAUSE):
            if room.sender_name and room.is_shared:
                room.say("wish_resume", name=room.sender_name)
            controls.go_on_after_pause(room)
        elif isinstance(meant, Mend):
            # It is about the game as it stood, so it is neither stale nor out of turn.
            if is_sure:
                act(room, meant)
            else:
                ask_before_mending(room, heard.text, meant)
        elif turns.is_stale(room, meant, version):
            room.say("too_late")
        elif turns.is_out_of_turn(room, meant):
            if heard.sure:
                host_of(room).say_whom_we_wait_for()
        elif not (is_sure or meant.intent.has(Trait.HARMLESS) or _asks_anyway(room, heard)):
            ask_back(room, heard.text, meant, listening.expected(room))
        elif meaning := as_answer(room, meant):
            act(room, confirmed(meaning) if is_confirmed else meaning)

    def _take_consent(self, heard: Heard, version: int | None) -> None:
        room = self._room
        if turns.is_stale(room, heard.reading, version):
            room.say("too_late")
        elif not heard.sure:
            room.say("say_it_again")
        elif agreed := consent.answer(room, is_yes=heard.reading.intent is Intent.YES):
            act(room, agreed)

    def _offer_keys(self) -> None:
        room = self._room
        is_to_choose = room.guides_child and room.in_game and not (room.question or room.has_quit)
        if room.child_uses_keys and is_to_choose and not host_of(room).forced_move:
            coach_of(room).help_along(NOTHING)

    def _finish(self) -> Response:
        """Nothing is said before it is on disk."""
        room = self._room
        room.keep_secrets()
        room.archive.write(room.saved, room.settings)
        room.remember_what_was_said(is_aside=self._is_aside)
        resuming.report_notices(room)
        return self._respond()

    def _respond(self) -> Response:
        return take_response(self._room, is_aside=self._is_aside)

    @property
    def _is_aside(self) -> bool:
        room = self._room
        return room.sender is not None and room.shared_state == self._state_before


def _asks_anyway(room: Room, heard: Heard) -> bool:
    """Loose words need no asking back where a confirmation follows, or nothing can be lost."""
    intent = heard.reading.intent
    if not (heard.sure and intent.has(Trait.CONFIRMED)):
        return False
    return not room.question if room.in_game else intent is Intent.NEW_GAME
