"""One conversation: an utterance in, a response out. Every shell is a thin layer round this."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from kortspill.dialogue import listening
from kortspill.dialogue.handlers import answers, controls
from kortspill.dialogue.handlers.preferences import carry_on
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.opening import open_table
from kortspill.dialogue.questions.ask_back import ask_back
from kortspill.dialogue.questions.asking import ASIDES, as_answer, ask_again, offer_to_choose
from kortspill.dialogue.questions.kinds import EitherOr, Wanted
from kortspill.dialogue.questions.meanings import confirmed
from kortspill.dialogue.response import Response
from kortspill.dialogue.room import Mode, Room
from kortspill.dialogue.routing import act
from kortspill.engine.cards import Cards
from kortspill.engine.moves import Move
from kortspill.engine.players import Player
from kortspill.intents import LONGEST_UTTERANCE, NOTHING, Heard, Intent, Reading, Situation
from kortspill.lang.nb.parser import read
from kortspill.lang.nb.resources import first_names
from kortspill.storage.archive import Archive
from kortspill.storage.settings import HouseRules

CHILD_SPEED = 0.85
MOST_WORDS_IN_A_NAME = 2

ENDS_A_PAUSE = (Intent.RESUME, Intent.YES, Intent.CHOOSE)
HEEDED_IN_A_PAUSE = (Intent.QUIT, Intent.NEW_GAME, Intent.COME_BACK)


class Dialogue:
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
        self.room = Room(
            replace(mode, repeatable=mode.repeatable or seed is not None),
            archive,
            archive.read_settings(),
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
        open_table(self.room, game, players, resume=resume)
        return self._finish()

    def read(self, text: str, *, addressed: bool = False) -> Response:
        """`addressed` text was surely meant for the game, so it never gets silence."""
        if len(text) > LONGEST_UTTERANCE:
            self.room.say("too_long", limit=LONGEST_UTTERANCE)
            return self.room.take_response()
        if not text.strip():
            return self.press_enter() if self.room.paused or self.room.has_child else Response()
        reading = read(text, self.situation)
        if reading == NOTHING and self.room.wanted is Wanted.NAME:
            reading = _as_a_name(text)
        return self.hear(Heard(text, reading), addressed=addressed)

    def hear(
        self, heard: Heard, *, addressed: bool = False, is_confirmed: bool = False
    ) -> Response:
        """With `is_confirmed`, nobody is asked whether they mean to end a game."""
        room, reading = self.room, heard.reading
        if room.paused:
            return self._in_a_pause(heard, addressed=addressed)
        if reading.intent is Intent.NONE:
            return self._not_understood() if addressed else Response()
        is_sure = heard.sure and not reading.doubtful
        if not is_sure and (reading.intent not in ASIDES or reading.intent is Intent.PAUSE):
            ask_back(room, heard, listening.expected(room))
        elif meant := as_answer(room, reading):
            act(room, confirmed(meant) if is_confirmed else meant)
        response = self._finish()
        return self._not_understood() if addressed and not response.lines else response

    def press_enter(self) -> Response:
        """Go on, wherever that can do no harm."""
        room, question = self.room, self.room.question
        if room.paused or (question and question.takes_enter):
            return self.hear(Heard("", Reading(Intent.YES)))
        if self.awaits_child or (not question and self.forced_move):
            return self.hear(Heard("", Reading(Intent.UNSURE)))
        return Response()

    def after_silence(self) -> Response:
        """For a child: first two choices, then an offer to choose, and then a pause."""
        room, question = self.room, self.room.question
        if question is None and room.in_game:
            if self.forced_move:
                # Whoever has wandered off has forgotten what was asked.
                host_of(room).prompt()
            host_of(room).help_along(NOTHING, after_silence=True)
        elif isinstance(question, EitherOr) and not question.favourite_is_offered:
            offer_to_choose(room, question)
        else:
            room.paused, room.question = True, None
            room.say("paused_by_silence")
        return self._finish()

    def say_goodbye(self) -> Response:
        """For a shell that is being closed. What is on disk stays as it is."""
        controls.say_goodbye(self.room)
        return self.room.take_response()

    def close(self) -> None:
        self.room.archive.leave_game()

    @property
    def situation(self) -> Situation:
        return listening.situation(self.room)

    @property
    def awaits_child(self) -> bool:
        room = self.room
        if room.paused or room.real_cards:
            return False
        seat = host_of(room).speaker if room.in_game else None
        return room.has_child if seat is None else room.players[seat].child

    @property
    def forced_move(self) -> Move | None:
        return host_of(self.room).forced_move if self.room.in_game else None

    @property
    def speech_speed(self) -> float:
        return self.room.settings.speech_speed * (CHILD_SPEED if self.room.has_child else 1)

    def _in_a_pause(self, heard: Heard, *, addressed: bool) -> Response:
        room, intent = self.room, heard.reading.intent
        wakes_child = intent is Intent.UNSURE and room.has_child
        if not heard.sure or not (intent in ENDS_A_PAUSE + HEEDED_IN_A_PAUSE or wakes_child):
            if addressed:
                room.say("still_paused")
            return room.take_response()
        room.paused = False
        if intent in HEEDED_IN_A_PAUSE:
            return self.hear(heard)
        room.say("go_on")
        answers.recall_trick(room)
        if room.question:
            ask_again(room)
        else:
            carry_on(room)
        return self._finish()

    def _not_understood(self) -> Response:
        room = self.room
        room.say("not_understood")
        if room.question:
            ask_again(room)
        elif not (self.awaits_child and room.in_game):
            room.say("help_is_there")
        elif self.forced_move:
            host_of(room).prompt()
        else:
            host_of(room).help_along(NOTHING)
        return room.take_response()

    def _finish(self) -> Response:
        """Nothing is said before it is on disk."""
        room = self.room
        room.archive.write(room.saved if room.tabletop else None, room.settings)
        room.last_said = tuple(room.lines) or room.last_said
        controls.report_notices(room)
        return room.take_response()


def _as_a_name(text: str) -> Reading:
    """One word, or a few that look like a name: not «mer kaffe»."""
    name = text.strip(" .!")
    words = name.split()
    looks_right = len(words) == 1 or name.istitle() or set(name.lower().split()) <= first_names()
    if len(words) > MOST_WORDS_IN_A_NAME or not looks_right:
        return NOTHING
    return Reading.of(Intent.SET_UP, me=(name.title(),))
